/** The choices in a position, ranked by their chance of winning the game. */

import { h, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { margin, percent, shows, signed, withError } from "./figures.js";
import { actionLabel, markBadge, reasonsFor } from "./words.js";

stylesheet(new URL("coach.css", import.meta.url));

/** @import { Advice, Choice } from "./types.js" */

const t = texts(
  {
    choice: "Choice",
    chance: "Wins the game",
    best: "Best",
    asGood: "As good",
    chosen: "chosen",
    all: (choices = 0) => `Show all ${choices} choices`,
  },
  {
    choice: "Choix",
    chance: "Gagne la partie",
    best: "Meilleur",
    asGood: "Aussi bon",
    chosen: "choisi",
    all: (choices) => `Voir les ${choices} choix`,
  },
);

const SHOWN = 4;

/** @param {Choice} choice @param {boolean} best @param {boolean} chosen */
function row({ action, chance, chance_error, loss, loss_error, mark }, best, chosen) {
  const cost = shows(loss) ? `${signed(-loss)} ${margin(loss_error)}` : t.asGood;
  return h(
    "tr",
    { class: `${best ? "best" : ""} ${chosen ? "chosen" : ""}`, "--chance": `${100 * chance}%` },
    h(
      "th",
      { scope: "row" },
      actionLabel(action),
      " ",
      best && h("span", { class: "badge best" }, icon("check"), t.best),
      mark && markBadge(mark),
      chosen && h("span", { class: "badge taken" }, t.chosen),
    ),
    h(
      "td",
      {},
      withError(percent(chance), chance_error),
      !best && h("small", { class: "cost" }, cost),
    ),
  );
}

/** The ranking and its reasons. @param {Advice} advice @param {string} [chosen] What was played. */
export function ranking(advice, chosen) {
  const { choices } = advice;
  const rows = choices.map((choice, place) => row(choice, !place, choice.action === chosen));
  const long = rows.length > SHOWN + 2;
  for (const [place, each] of rows.entries())
    each.hidden = long && place >= SHOWN && choices[place].action !== chosen;
  function showAll() {
    for (const each of rows) each.hidden = false;
    table.focus({ preventScroll: true });
    more.remove();
  }
  const more = h("button", { class: "link", type: "button", onclick: showAll }, t.all(rows.length));
  const table = h(
    "table",
    { class: "choices", tabindex: -1 },
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, t.choice), h("th", { scope: "col" }, t.chance)),
    ),
    h("tbody", {}, rows),
  );
  return h("div", { class: "advice" }, table, long && more, reasonsFor(advice, chosen));
}
