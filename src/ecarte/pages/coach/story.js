/** A position that belongs to no table, made to look like one, and told in sentences. */

import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { chosenRules, describeRules, rulesPicker } from "../lib/rules.js";
import { openDialog } from "../lib/widgets.js";
import { t as labels } from "../table/board-text.js";
import { dealTold, moveTold } from "../table/narration.js";
import { sceneOf } from "../table/scene.js";
import { t as common } from "./texts.js";
import { chipped, withChips } from "./words.js";

/** @import { PositionView } from "./types.js" */

const t = texts(
  {
    soFar: "So far",
    exchanged: (thrown = "", drawn = "") => `You change ${thrown} for ${drawn}.`,
    leads: (you = false, card = "") => `${you ? "You lead" : "Opponent leads"} ${card}.`,
    trick: (you = false, lead = "", reply = "", won = false) =>
      you
        ? `You lead ${lead}, and ${won ? "take" : "lose it to"} ${reply}.`
        : `Opponent leads ${lead}, and you ${won ? "win with" : "throw"} ${reply}.`,
    rules: "Change the rules",
    done: "Done",
  },
  {
    soFar: "Jusqu’ici",
    exchanged: (thrown, drawn) => `Vous écartez ${thrown} et tirez ${drawn}.`,
    leads: (you, card) => `${you ? "Vous jouez" : "L’adversaire joue"} ${card}.`,
    trick: (you, lead, reply, won) =>
      you
        ? `Vous jouez ${lead} ; il ${won ? "jette" : "prend avec"} ${reply}.`
        : `L’adversaire joue ${lead} ; vous ${won ? "prenez avec" : "jetez"} ${reply}.`,
    rules: "Changer les règles",
    done: "Terminé",
  },
);

/** @param {PositionView} view @param {number} deal Another number makes the board deal afresh.
 * @returns {PositionView} */
export const seated = (view, deal = 1) => ({
  ...view,
  deal,
  players: [labels.you, common.opponent],
  opponent: "",
  present: [true, true],
});

/** @param {PositionView} view */
export function story(view) {
  const scene = sceneOf(view);
  // A trick is one sentence, told at its second card.
  const moves = view.history.map((move) => {
    const cards = chipped(move.cards);
    if (move.drawn.length) return t.exchanged(cards, chipped(move.drawn));
    if (move.kind !== "play") return moveTold(scene, move);
    const you = move.seat === view.seat;
    if (move.cards[0] === view.lead) return t.leads(you, cards);
    const trick = view.tricks.find(({ reply }) => reply === move.cards[0]);
    return trick ? t.trick(!you, chipped([trick.lead]), cards, trick.winner === view.seat) : "";
  });
  return h(
    "div",
    { class: "story" },
    h("h2", { class: "eyebrow" }, t.soFar),
    h(
      "ol",
      {},
      [dealTold(scene), ...moves].map((told) => told && h("li", {}, withChips(told))),
    ),
  );
}

/** The chosen rules in a line, which opens their picker. @param {() => void} onChange */
export function rulesButton(onChange) {
  function open() {
    const before = JSON.stringify(chosenRules());
    const done = h("button", { class: "button primary", onclick: () => dialog.close() }, t.done);
    const dialog = openDialog(t.rules, rulesPicker(), done);
    dialog.addEventListener("close", () => {
      button.textContent = describeRules(chosenRules());
      if (JSON.stringify(chosenRules()) !== before) onChange();
    });
  }
  const button = h(
    "button",
    { class: "link", title: t.rules, "aria-haspopup": "dialog", onclick: open },
    describeRules(chosenRules()),
  );
  return button;
}
