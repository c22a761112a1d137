/** Moves, marks and reasons in words. A card written `[KH]` in a text is drawn as a chip. */

import { cardChip, sorted } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { capitalised, texts } from "../lib/i18n.js";
import { t as buttons } from "../table/decision-text.js";
import { margin, percent } from "./figures.js";

/** @import { Advice, Mark, Pair, Reason } from "./types.js" */
/** @typedef {Record<string, string>} Words */

const t = texts(
  {
    marks: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
    play: "Play",
    stand: "Stand",
    doing: /** @type {Words} */ ({
      propose: "proposing",
      stand: "standing",
      accept: "accepting",
      refuse: "refusing",
      announce: "announcing",
      play: "playing",
      discard: "discarding",
      keep: "keeping all five",
    }),
    facts: /** @type {Words} */ ({
      point: "takes the point",
      vole: "makes the vole",
      vole_against: "concedes the vole",
      king_drawn: "draws the king of trumps",
      game_won: "wins the game in this deal",
      game_lost: "loses the game in this deal",
      chance: "wins the game",
    }),
    compared: (best = "", fact = "", ours = "", rival = "", theirs = "") =>
      `${best} ${fact} ${ours} of the time, against ${theirs} for ${rival}`,
    comparedAgain: (fact = "", ours = "", theirs = "") =>
      `it ${fact} ${ours} of the time, against ${theirs}`,
    price: (sentence = "") => `the price: ${sentence}`,
    forced: "there is no other choice",
    equal: (best = "", rival = "") => `${best} and ${rival} came to the same in every deal tried`,
    close: (best = "", rival = "") => `${best} and ${rival} are too close to call`,
    scores_king: (best = "", rival = "") =>
      `${best} scores 1 for the king, which ${rival} gives up`,
    hides_king: (best = "", _rival = "") =>
      `${best} keeps the king hidden, which is worth more here than its point`,
    doubles_you: (move = "") => `after ${move}, three tricks score 2`,
    doubles_opponent: (move = "") => `after ${move}, three tricks score 2 for the opponent`,
    opponent_king: (chance = "") => `the opponent holds the king of trumps ${chance} of the time`,
  },
  {
    marks: { inaccuracy: "Imprécision", mistake: "Erreur", blunder: "Gaffe" },
    play: "Jouer",
    stand: "Jouer d’autorité",
    doing: {
      propose: "proposer",
      stand: "jouer d’autorité",
      accept: "accepter",
      refuse: "refuser",
      announce: "annoncer",
      play: "jouer",
      discard: "écarter",
      keep: "tout garder",
    },
    facts: {
      point: "fait le point",
      vole: "fait la vole",
      vole_against: "concède la vole",
      king_drawn: "fait rentrer le roi d’atout",
      game_won: "gagne la partie sur cette donne",
      game_lost: "perd la partie sur cette donne",
      chance: "gagne la partie",
    },
    compared: (best, fact, ours, rival, theirs) =>
      `${best} ${fact} dans ${ours} des cas ; ${rival}, dans ${theirs}`,
    comparedAgain: (fact, ours, theirs) =>
      `ce choix ${fact} dans ${ours} des cas, contre ${theirs}`,
    price: (sentence) => `en contrepartie, ${sentence}`,
    forced: "il n’y a pas d’autre choix",
    equal: (best, rival) => `${best} ou ${rival} revient au même dans toutes les donnes essayées`,
    close: (best, rival) =>
      `entre ${best} et ${rival}, la différence est trop faible pour trancher`,
    scores_king: (best, rival) => `${best} marque le point du roi, que ${rival} laisse perdre`,
    hides_king: (best, _rival) => `${best} tient le roi secret, ce qui vaut ici plus que son point`,
    doubles_you: (move) => `${move} fait compter double ses trois levées`,
    doubles_opponent: (move) => `${move} fait compter double trois levées de l’adversaire`,
    opponent_king: (chance) => `l’adversaire a le roi d’atout dans ${chance} des cas`,
  },
);

/** Never give it a player's text. @param {string} text */
export const withChips = (text) =>
  text.split(/\[(\w\w)\]/).map((part, place) => (place % 2 ? cardChip(part) : part));

/** @param {string[]} cards */
export const chipped = (cards) =>
  sorted(cards, null)
    .map((card) => `[${card}]`)
    .join(" ");

/** A move as on a button: "Discard [7C] [8D]". @param {string} action */
export function actionText(action) {
  if (action === "discard") return buttons.keep;
  const [kind, ...cards] = action.split(" ");
  const { propose, accept, refuse, announce, choose: discard } = buttons;
  /** @type {Words} */
  const words = { propose, accept, refuse, announce, discard, stand: t.stand, play: t.play };
  return `${words[kind]} ${chipped(cards)}`.trim();
}

/** @param {string} action */
export const actionLabel = (action) => h("span", { class: "move" }, withChips(actionText(action)));

/** A move as the subject of a sentence. @param {string} action */
export function doing(action) {
  const [kind, ...cards] = action.split(" ");
  return `${t.doing[action === "discard" ? "keep" : kind]} ${chipped(cards)}`.trim();
}

export const MARKS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Mark} mark */
export const markName = (mark) => t.marks[mark];

/** The sign that chess players use. It needs the mark's name beside it. @param {Mark} mark */
export const markSign = (mark) =>
  h("span", { class: `sign ${mark}`, "aria-hidden": true }, SIGNS[mark]);

/** @param {Mark} mark */
export const markBadge = (mark) =>
  h("span", { class: `badge ${mark}` }, markSign(mark), markName(mark));

/** @param {Pair} figure */
const roughly = ([value, error]) => percent(value, 0) + (error ? `\u00a0${margin(error, 0)}` : "");

/** @param {Reason} reason @param {string} best @param {string} rival @param {boolean} again */
function sentence({ code, favours, best: ours, rival: theirs }, best, rival, again) {
  if (ours && theirs && code in t.facts)
    return again
      ? t.comparedAgain(t.facts[code], roughly(ours), roughly(theirs))
      : t.compared(best, t.facts[code], roughly(ours), rival, roughly(theirs));
  switch (code) {
    case "forced":
      return t.forced;
    case "equal":
    case "close":
    case "scores_king":
    case "hides_king":
      return t[code](best, rival);
    case "doubles_you":
      return t.doubles_you(favours ? best : rival);
    case "doubles_opponent":
      return t.doubles_opponent(favours ? rival : best);
    case "opponent_king":
      return ours ? t.opponent_king(roughly(ours)) : "";
    default:
      return "";
  }
}

/** Errors are set small, so that the figures stand out. @param {string} text */
const withFigures = (text) =>
  text
    .split(/(\d+\s?%)(\s±\s\d+)?/)
    .flatMap(
      (part, place) =>
        part && (place % 3 ? h(place % 3 === 1 ? "b" : "small", {}, part) : withChips(part)),
    );

/** Why the best choice beats this one, or its nearest rival. @param {Advice} advice */
export function reasonsFor(advice, action = advice.best) {
  const { reasons, rival } =
    advice.choices.find((each) => each.action === action) ?? advice.choices[0];
  const first = reasons.findIndex((reason) => reason.rival);
  const sentences = reasons.flatMap((reason, place) => {
    const told = sentence(reason, doing(advice.best), doing(rival), place > first);
    return told ? `${capitalised(reason.favours ? told : t.price(told))}.` : [];
  });
  return h(
    "ul",
    { class: "reasons" },
    sentences.map((told) => h("li", {}, withFigures(told))),
  );
}
