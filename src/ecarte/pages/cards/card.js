/** Cards as elements. A card is its text from the server: `KH`, `TD`. */

import { h } from "../lib/dom.js";
import { court } from "./courts.js";
import { cardName, rankIndex, suitName } from "./names.js";
import { bothWays, pip, pips } from "./pips.js";

export const RANKS = [..."KQJAT987"];
export const SUITS = [..."SHDC"];

/** @type {Map<string, Node>} */
const drawings = new Map();

/** Only our own artwork passes through here, never anyone's text.
 * @param {string} key @param {string} box @param {() => string} draw */
function drawing(key, box, draw) {
  let svg = drawings.get(key);
  if (!svg) {
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" aria-hidden="true"
      text-anchor="middle">${draw()}</svg>`;
    svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
    drawings.set(key, svg);
  }
  return document.importNode(svg, true);
}

/** @param {string} card */
function face(card) {
  const [rank, suit] = card;
  const index = rankIndex(rank);
  const squeeze = rank === "T" ? 'textLength="54" lengthAdjust="spacingAndGlyphs"' : "";
  const corner = `<text x="34" y="62" font-size="62" fill="currentColor" ${squeeze}>${index}</text>`;
  const middle = () => ("KQJ".includes(rank) ? court(card) : pips(rank, suit));
  return drawing(
    index + suit,
    "0 0 240 336",
    () => middle() + bothWays(corner + pip(suit, 34, 93, 37)),
  );
}

/** A card face up, as wide as `--card` says. @param {string} card */
export function cardFace(card) {
  return h(
    "span",
    { class: `card suit-${card[1]}`, role: "img", "aria-label": cardName(card), "data-card": card },
    face(card),
  );
}

export const cardBack = () => h("span", { class: "card back" });

/** A suit symbol to set in a line of text. @param {string} suit */
export function suitSymbol(suit) {
  const symbol = drawing(suit, "-55 -55 110 110", () => pip(suit, 0, 0, 100));
  return h(
    "span",
    { class: `symbol suit-${suit}`, role: "img", "aria-label": suitName(suit) },
    symbol,
  );
}

/** A card's index alone, to set in a line of text. @param {string} card */
export function cardChip(card) {
  return h(
    "span",
    { class: `chip suit-${card[1]}`, role: "img", "aria-label": cardName(card) },
    rankIndex(card[0]),
    suitSymbol(card[1]),
  );
}

/** Trumps first, then alternating colours, each suit from the king down.
 * @param {readonly string[]} cards @param {string | null} turnUp */
export function sorted(cards, turnUp) {
  const suits = "SHCD";
  const first = turnUp ? suits.indexOf(turnUp[1]) : 0;
  const place = (/** @type {string} */ card) =>
    ((suits.indexOf(card[1]) - first + 4) % 4) * 8 + RANKS.indexOf(card[0]);
  return [...cards].sort((a, b) => place(a) - place(b));
}
