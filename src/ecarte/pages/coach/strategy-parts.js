/** The pieces from which the strategy page's sections are made. */

import { rankIndex } from "../cards/names.js";
import { h } from "../lib/dom.js";
import { margin, percent, signed, withError } from "./figures.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Estimate } from "./strategy-types.js" */

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) =>
  h("section", { class: "paper stack" }, h("h2", {}, title), ...content);

/** The first cell of each row heads it. @param {Child[]} columns @param {Child[][]} rows */
export const table = (columns, rows, look = "") =>
  h(
    "table",
    { class: `figures ${look}` },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([head, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, head),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {Estimate} estimate */
export const inWords = ({ value, error }, digits = 1) =>
  `${percent(value, digits)}\u00a0${margin(error, digits)}`;

/** A gain or a loss, over a bar that runs right or left. @param {Estimate} gain @param {number} most */
export const gainBar = ({ value, error }, most, digits = 1) =>
  h(
    "span",
    { class: `gain ${value < 0 ? "below" : ""}`, "--size": Math.abs(value) / (most || 1) },
    withError(signed(value, digits), error, digits),
  );

/** The cards of one suit, whichever it is. @param {string} ranks */
export const suitOf = (ranks, look = "") =>
  h("span", { class: `holding ${look}` }, [...ranks].map(rankIndex).join("\u2009"));

/** Several suits, as the books write `Q7 / 7`. @param {string[]} suits */
export const holding = (suits) =>
  h(
    "span",
    { class: "suits" },
    suits.flatMap((ranks, place) => [
      place > 0 && h("span", { class: "unseen" }, " / "),
      suitOf(ranks),
    ]),
  );
