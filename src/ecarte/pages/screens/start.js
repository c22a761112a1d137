/** The first screen: choose an opponent and the rules. One click deals. */

import { cardFace } from "../cards/card.js";
import { request, serverInfo } from "../lib/api.js";
import { fill, h, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { nameField, storedName } from "../lib/players.js";
import { address, go } from "../lib/router.js";
import { chosenRules, rulesPicker, spell } from "../lib/rules.js";
import { holdSeat } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { choice, toast } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { gameList, summaries } from "./game-list.js";

stylesheet(new URL("../css/start.css", import.meta.url));

const t = texts(
  {
    tagline: "Five cards, one king, and the nerve to play what you were dealt.",
    learn: "Learn it in two minutes",
    against: "Play against",
    computer: "The computer",
    friend: "A friend, by link",
    local: "Two on this device",
    level: "Level",
    first: "First player",
    second: "Second player",
    deal: "Deal the cards",
    invite: "Get an invite link",
    unfinished: "Carry on",
  },
  {
    tagline: "Cinq cartes, un roi, et l’audace de jouer d’autorité.",
    learn: "Apprendre en deux minutes",
    against: "Jouer contre",
    computer: "L’ordinateur",
    friend: "Un ami, par lien",
    local: "À deux sur cet appareil",
    level: "Niveau",
    first: "Premier joueur",
    second: "Second joueur",
    deal: "Donner les cartes",
    invite: "Créer une invitation",
    unfinished: "Reprendre",
  },
);

const hero = () =>
  h(
    "div",
    { class: "hero" },
    h(
      "div",
      { class: "fan", "aria-hidden": true },
      ["TS", "AD", "JC", "QS", "KH"].map((card, place) =>
        h("div", { "--place": place - 2 }, cardFace(card)),
      ),
    ),
    h(
      "div",
      {},
      h("h1", {}, "Écarté"),
      h("p", {}, t.tagline),
      h("a", { href: address("rules") }, t.learn),
    ),
  );

/** @param {import("../lib/types.js").Info} info */
function form(info) {
  let kind = recall("opponent", "computer");
  let level = recall("level", "");
  if (!info.levels.includes(level)) level = info.default_level;
  const details = h("div", { class: "opponent-details" });
  const submit = h("button", { class: "button primary large" });

  function drawDetails() {
    const levels = info.levels.map((value) => ({ value, label: common.levels[value] ?? value }));
    fill(
      details,
      kind === "computer" &&
        choice(t.level, level, levels, (chosen) => {
          level = chosen;
          remember("level", level);
        }),
      nameField(kind === "local" ? t.first : common.yourName, "name", 0, info.limits.name),
      kind === "local" && nameField(t.second, "secondName", 1, info.limits.name),
    );
    submit.textContent = kind === "friend" ? t.invite : t.deal;
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    submit.disabled = true;
    const body = {
      name: storedName("name", 0),
      rules: spell(chosenRules()),
      opponent: kind === "computer" ? level : kind,
      ...(kind === "local" && { opponent_name: storedName("secondName", 1) }),
    };
    try {
      const { table, token } = await request("tables", { body });
      holdSeat(table, token);
      go("table", table);
    } catch (error) {
      toast(explain(error));
      submit.disabled = false;
    }
  }

  drawDetails();
  const opponents = choice(
    t.against,
    kind,
    [
      { value: "computer", label: t.computer, icon: "computer" },
      { value: "friend", label: t.friend, icon: "link" },
      { value: "local", label: t.local, icon: "people" },
    ],
    (chosen) => {
      kind = chosen;
      remember("opponent", kind);
      drawDetails();
    },
    "tiles",
  );
  return h(
    "form",
    { class: "paper stack", onsubmit: start },
    opponents,
    details,
    rulesPicker(),
    submit,
  );
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root }) {
  const info = await serverInfo();
  const page = h("div", { class: "start" }, hero(), form(info));
  // The list is a convenience here; "My games" reports any failure to load it.
  const games = await summaries().catch(() => []);
  const unfinished = games.filter((game) => game.winner === null).slice(0, 2);
  if (unfinished.length)
    page.append(
      h(
        "section",
        { class: "carry-on" },
        h("h2", { class: "eyebrow" }, t.unfinished),
        gameList(unfinished),
      ),
    );
  fill(root, page);
}
