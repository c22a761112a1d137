/** An invite. Opening it takes nothing: only the button joins. */

import { Fan } from "../cards/card.js";
import { backend } from "../lib/backend.js";
import { Button, Unloaded } from "../lib/controls.js";
import { toast } from "../lib/dialog.js";
import { useAction, useLoad, useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { NameField, storedName } from "../lib/players.js";
import { redirect } from "../lib/router.js";
import { heldSeats, holdSeat } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { describeTerms } from "../lib/terms.js";
import { h, useState } from "../lib/ui.js";
import { RulesDialog } from "./rules.js";

/** With the same nonce, a join whose reply was lost can be repeated. */
const unanswered = () => recall("joining", { table: "", nonce: "" });

/** @param {string} table @param {string} invite */
async function join(table, invite) {
  if (unanswered().table !== table)
    remember("joining", {
      table,
      nonce: crypto.getRandomValues(new Uint32Array(6)).join("-").padEnd(22, "-"),
    });
  const { token } = await backend.join(table, {
    name: storedName("name", 1),
    invite,
    nonce: unanswered().nonce,
  });
  const { key } = holdSeat(table, token);
  remember("joining", null);
  redirect("table", key);
}

/** Nothing, if there is no need to ask. @param {string} table @param {string} invite */
async function invitationTo(table, invite) {
  const held = heldSeats().find((seat) => seat.table === table);
  if (held) {
    toast(t("join-seated"));
    return redirect("table", held.key);
  }
  try {
    return await Promise.all([backend.invitation(table, invite), backend.info()]);
  } catch (error) {
    // Whoever took the seat may be this browser.
    if (unanswered().table === table) return join(table, invite);
    throw error;
  }
}

/** @param {{params: string[]}} props */
export function Screen({ params: [table = "", invite = ""] }) {
  useTitle(t("join-sit"));
  const load = useLoad(() => invitationTo(table, invite), []);
  const [sit, busy] = useAction(() => join(table, invite));
  const [reading, setReading] = useState(false);
  if (!load.value) return h(Unloaded, { load, title: t("join-cannot") });
  const [invitation, { limits }] = load.value;
  const { name, rule_fields: rules } = invitation;
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    sit();
  }
  return h(
    "form",
    { class: "paper notice", onSubmit },
    h(Fan, { class: "emblem", cards: ["JC", "QD", "KS"] }),
    h("h1", {}, t("join-title", { name })),
    h("p", { class: "muted" }, `${describeTerms(invitation)}.`),
    h(NameField, { label: t("ui-your-name"), stored: "name", seat: 1, longest: limits.name }),
    h(Button, { type: "submit", look: "primary large", "aria-disabled": busy }, t("join-sit")),
    h(Button, { onClick: () => setReading(true) }, t("lessons-title")),
    reading && h(RulesDialog, { rules, onClose: () => setReading(false) }),
  );
}
