/** What the cards are called. */

import { texts } from "../lib/i18n.js";

/** @typedef {Record<string, string>} Words */

const t = texts(
  {
    index: /** @type {Words} */ ({ K: "K", Q: "Q", J: "J", A: "A", T: "10" }),
    ranks: /** @type {Words} */ ({
      K: "king",
      Q: "queen",
      J: "jack",
      A: "ace",
      T: "ten",
      9: "nine",
      8: "eight",
      7: "seven",
    }),
    suits: /** @type {Words} */ ({ S: "spades", H: "hearts", D: "diamonds", C: "clubs" }),
    of: "of",
    the: (_rank = "") => "the ",
  },
  {
    index: { K: "R", Q: "D", J: "V", A: "A", T: "10" },
    ranks: { K: "roi", Q: "dame", J: "valet", A: "as", T: "dix", 9: "neuf", 8: "huit", 7: "sept" },
    suits: { S: "pique", H: "cœur", D: "carreau", C: "trèfle" },
    of: "de",
    the: (rank) => (rank === "A" ? "l’" : rank === "Q" ? "la " : "le "),
  },
);

/** @param {string} rank */
export const rankIndex = (rank) => t.index[rank] ?? rank;
/** @param {string} suit */
export const suitName = (suit) => t.suits[suit];
/** "king of hearts" @param {string} card */
export const cardName = (card) => `${t.ranks[card[0]]} ${t.of} ${t.suits[card[1]]}`;
/** "the king of hearts" @param {string} card */
export const theCard = (card) => t.the(card[0]) + cardName(card);
