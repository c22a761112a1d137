/** How well each side played, and how much of the result was luck. */

import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { percent, signed, withError } from "./figures.js";
import { t as common } from "./texts.js";
import { MARKS, markSign } from "./words.js";

/** @import { Account, Mark, Pair } from "./types.js" */

const t = texts(
  {
    title: "Review",
    measure: "Measure",
    decisions: "Decisions",
    marks: { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" },
    luck: "Luck",
    ownLoss: "Own play",
    given: "Opponent’s play",
    start: "Chance at the start",
    end: "At the end",
    more: "How the result came about",
    about: (inaccuracy = "", mistake = "", blunder = "") =>
      `Every figure is a chance of winning the game, judged only on what the player could know; ± is its standard error. A loss of ${inaccuracy} is an inaccuracy, ${mistake} a mistake and ${blunder} a blunder, unless it lies within the noise. Luck is whatever the decisions do not explain.`,
    practise: "Practise my mistakes",
    practiseAs: (name = "") => `Practise as ${name}`,
  },
  {
    title: "Analyse",
    measure: "Mesure",
    decisions: "Décisions",
    marks: { inaccuracy: "Imprécisions", mistake: "Erreurs", blunder: "Gaffes" },
    luck: "Hasard",
    ownLoss: "Son propre jeu",
    given: "Le jeu adverse",
    start: "Chances au départ",
    end: "À la fin",
    more: "D’où vient le résultat",
    about: (inaccuracy, mistake, blunder) =>
      `Chaque chiffre est une chance de gagner la partie, jugée sur ce que le joueur pouvait savoir ; ± en donne l’erreur type. Une perte de ${inaccuracy} est une imprécision, de ${mistake} une erreur et de ${blunder} une gaffe, sauf si elle reste dans la marge d’erreur. Le hasard est tout ce que les décisions n’expliquent pas.`,
    practise: "Travailler mes erreurs",
    practiseAs: (name) => `S’exercer comme ${name}`,
  },
);

/**
 * @param {object} parts
 * @param {import("./types.js").Review} parts.review
 * @param {import("../lib/types.js").Replay} parts.replay
 * @param {number} parts.near
 * @param {number | null} parts.own
 * @param {Record<Mark, number>} parts.marks
 * @param {(seat: number) => unknown} parts.practise
 */
export function summary({ review: { accounts }, replay, near, own, marks, practise }) {
  const seats = [near, 1 - near];

  /** @param {import("../lib/dom.js").Child} label
   * @param {(account: Account, other: Account) => import("../lib/dom.js").Child} cell */
  const row = (label, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", {}, cell(accounts[seat], accounts[1 - seat]))),
    );
  /** @param {HTMLElement[]} rows */
  const table = (...rows) =>
    h(
      "table",
      { class: "figures" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, h("span", { class: "unseen" }, t.measure)),
          seats.map((seat) => h("th", { scope: "col", dir: "auto" }, replay.players[seat])),
        ),
      ),
      h("tbody", {}, rows),
    );
  const change = (/** @type {Pair} */ [value, error], sign = 1) =>
    withError(signed(sign * value), error);
  const level = (/** @type {Pair} */ [value, error]) =>
    error ? withError(percent(value), error) : h("b", {}, percent(value));

  const learners = seats.filter(
    (seat) => (own ?? seat) === seat && MARKS.some((mark) => accounts[seat].marks[mark]),
  );
  return [
    h(
      "div",
      { class: "result-head" },
      h("h1", {}, t.title),
      h("b", {}, `${replay.scores[near]}–${replay.scores[1 - near]}`),
    ),
    table(
      row(common.perDecision, ({ decisions, loss_per_decision: [value, error] }) =>
        decisions ? withError(percent(value, 2), error, 2) : "–",
      ),
      ...MARKS.map((mark) => row([markSign(mark), t.marks[mark]], (each) => each.marks[mark])),
      row(t.luck, ({ luck }) => change(luck)),
    ),
    h(
      "details",
      {},
      h("summary", {}, t.more),
      table(
        row(t.decisions, ({ decisions }) => decisions),
        row(t.start, ({ start }) => level(start)),
        row(t.luck, ({ luck }) => change(luck)),
        row(t.ownLoss, ({ loss }) => change(loss, -1)),
        row(t.given, (_, { loss }) => change(loss)),
        row(t.end, ({ end }) => level(end)),
      ),
      h(
        "p",
        { class: "footnote" },
        t.about(percent(marks.inaccuracy), percent(marks.mistake), percent(marks.blunder)),
      ),
    ),
    learners.length > 0 &&
      h(
        "div",
        { class: "buttons" },
        learners.map((seat) =>
          h(
            "button",
            { class: "button", onclick: () => practise(seat) },
            own === null ? t.practiseAs(replay.players[seat]) : t.practise,
          ),
        ),
      ),
  ];
}
