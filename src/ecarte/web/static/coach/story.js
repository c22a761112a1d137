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
    rules: "Change the rules",
    done: "Done",
  },
  {
    soFar: "Jusqu’ici",
    exchanged: (thrown, drawn) => `Vous écartez ${thrown} et tirez ${drawn}.`,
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
  const moves = view.history.map((move) =>
    move.drawn.length
      ? withChips(t.exchanged(chipped(move.cards), chipped(move.drawn)))
      : moveTold(scene, move),
  );
  return h(
    "div",
    { class: "story" },
    h("h2", { class: "eyebrow" }, t.soFar),
    h(
      "ol",
      {},
      [dealTold(scene), ...moves].map((told) => h("li", {}, told)),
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
