/** The chance of winning from every score, and what the deal is worth. */

import { h } from "../lib/dom.js";
import { language, texts } from "../lib/i18n.js";
import { margin, percent, signed } from "./figures.js";
import { inWords, section } from "./strategy-parts.js";

const t = texts(
  {
    you: "You",
    opponent: "Opponent’s score",
    youHave: (score = 0) => `You have ${score}`,
    heHas: (score = 0) => `Opponent has ${score}`,
    title: "The score, and the deal",
    text: (wins = "", dealer = "", other = "") =>
      `The first dealer wins ${wins} of games. In the first deal he scores ${dealer} points on average, and the non-dealer ${other}. Both tables look at a deal before the card is turned up.`,
    chances: "Your chance, if you deal",
    worth: "What dealing adds to it",
  },
  {
    you: "Vous",
    opponent: "Marque de l’adversaire",
    youHave: (score) => `Vous avez ${score}`,
    heHas: (score) => `L’adversaire a ${score}`,
    title: "La marque et la donne",
    text: (wins, dealer, other) =>
      `Le premier donneur gagne ${wins} des parties. À la première donne, sa marque moyenne est de ${dealer}, et celle de son adversaire de ${other}. Les deux tableaux se placent avant la retourne.`,
    chances: "Vos chances, si vous donnez",
    worth: "Ce que la donne y ajoute",
  },
);

/** Past this depth of shade, light text reads better than dark. */
const DARK = 0.5;

/**
 * A table by your score and the opponent's, shaded so that its slope shows at a glance.
 * @template Cell @param {string} title @param {(Cell | null)[][]} grid
 * @param {(cell: Cell) => [shade: number, figure: string, note: string]} read The shade is -1 to 1.
 */
export function scoreGrid(title, grid, read) {
  /** @param {Cell | null} cell */
  function shaded(cell) {
    if (!cell) return h("td", {}, "–");
    const [shade, figure, note] = read(cell);
    const depth = Math.abs(shade);
    // The middle shades are skipped: no text is easy to read on them.
    const ink = depth > DARK ? 0.46 + 0.54 * depth : 0.9 * depth;
    return h(
      "td",
      {
        class: `${shade < 0 ? "below" : ""} ${depth > DARK ? "dark" : ""}`,
        "--ink": `${100 * ink}%`,
      },
      h("b", {}, figure.replace("\u00a0", "")),
      " ",
      h("small", {}, note),
    );
  }
  /** @param {"row" | "col"} scope @param {number} score */
  const head = (scope, score) =>
    h("th", { scope, "aria-label": (scope === "row" ? t.youHave : t.heHas)(score) }, score);
  return h(
    "table",
    { class: "score-grid" },
    h("caption", {}, h("strong", {}, title), h("small", {}, t.opponent)),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, h("small", {}, t.you)),
        grid.map((_, score) => head("col", score)),
      ),
    ),
    h(
      "tbody",
      {},
      grid.map((row, score) => h("tr", {}, head("row", score), row.map(shaded))),
    ),
  );
}

/** @param {import("./strategy-types.js").Study} study */
export function scoreAndDeal({ chances, deal_worth, points }) {
  const mean = (/** @type {{value: number}} */ { value }) =>
    value.toLocaleString(language(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const most = Math.max(...deal_worth.flat().map(({ value }) => Math.abs(value)));
  return section(
    t.title,
    h("p", {}, t.text(inWords(chances[0][0]), mean(points.dealer), mean(points.non_dealer))),
    h(
      "div",
      { class: "side-by-side" },
      scoreGrid(t.chances, chances, ({ value, error }) => [value, percent(value), margin(error)]),
      scoreGrid(t.worth, deal_worth, ({ value, error }) => [
        value / most,
        signed(value),
        margin(error),
      ]),
    ),
  );
}
