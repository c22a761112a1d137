/** An invite. Opening it takes nothing: only the button joins. */

import { cardFace } from "../cards/card.js";
import { request, serverInfo, tablePath } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { nameField, storedName } from "../lib/players.js";
import { redirect, showNotice } from "../lib/router.js";
import { describeRules } from "../lib/rules.js";
import { holdSeat, tokenFor } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { toast } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { openRules } from "./rules.js";

const t = texts(
  {
    title: (name = "") => `${name} invites you to a game of Écarté`,
    join: "Take your seat",
    rules: "How to play",
    seated: "This browser already has a seat here. To take the other, use a private window.",
    cannot: "You cannot join this table",
  },
  {
    title: (name) => `${name} vous invite à une partie d’écarté`,
    join: "Prendre place",
    rules: "Comment jouer",
    seated: "Ce navigateur a déjà sa place ici. Pour prendre l’autre, ouvrez une fenêtre privée.",
    cannot: "Impossible de rejoindre cette table",
  },
);

/** With the same nonce, a join whose reply was lost can be repeated. @param {string} table */
function nonceFor(table) {
  const earlier = recall("joining", { table: "", nonce: "" });
  if (earlier.table === table) return earlier.nonce;
  const nonce = crypto.getRandomValues(new Uint32Array(6)).join("-").padEnd(22, "-");
  remember("joining", { table, nonce });
  return nonce;
}

/** @param {string} table @param {string} invite */
async function join(table, invite) {
  const body = { name: storedName("name", 1), invite, nonce: nonceFor(table) };
  holdSeat(table, (await request(`${tablePath(table)}/join`, { body })).token);
  remember("joining", null);
  redirect("table", table);
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, params: [table = "", invite = ""], setTitle }) {
  if (tokenFor(table)) {
    toast(t.seated);
    return redirect("table", table);
  }
  let invitation;
  try {
    if (recall("joining", { table: "" }).table === table) await join(table, invite).catch(() => {});
    if (tokenFor(table)) return;
    invitation = await request(`${tablePath(table)}/invitation`, { body: { invite } });
  } catch (error) {
    return showNotice(root, t.cannot, explain(error));
  }
  const { name, rule_fields: rules } = invitation;
  const submit = h("button", { class: "button primary large" }, t.join);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await join(table, invite).catch((error) => toast(explain(error)));
    submit.disabled = false;
  }

  setTitle(t.join);
  fill(
    root,
    h(
      "form",
      { class: "paper notice", onsubmit },
      h(
        "div",
        { class: "fan emblem", "aria-hidden": true },
        ["JC", "QD", "KS"].map((card, place) => h("div", { "--place": place - 1 }, cardFace(card))),
      ),
      h("h1", {}, t.title(name)),
      h("p", { class: "muted" }, `${describeRules(rules)}.`),
      nameField(common.yourName, "name", 1, (await serverInfo()).limits.name),
      submit,
      h("button", { type: "button", class: "button", onclick: () => openRules(rules) }, t.rules),
    ),
  );
}
