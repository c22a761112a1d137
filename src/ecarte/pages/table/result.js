/** The end of a deal, with its points itemised, and the end of the game. */

import { cardChip, cardFace } from "../cards/card.js";
import { theCard } from "../cards/names.js";
import { atTable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count, texts } from "../lib/i18n.js";
import { playersAt, SOMEONE } from "../lib/players.js";
import { downloadRecord } from "../lib/records.js";
import { address, go } from "../lib/router.js";
import { holdSeat, tokenFor } from "../lib/seats.js";
import { iconButton, toast } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { t as labels } from "./board-text.js";
import { verdictButton } from "./seal.js";

/** @import { Award, SealedDeal, Spread, View } from "../lib/types.js" */

const t = texts(
  {
    takesTricks: (who = SOMEONE, won = 0) =>
      `${who.you ? "You take" : `${who.name} takes`} ${won === 5 ? "the vole" : "the point"}`,
    winsGame: (who = SOMEONE) => `${who.you ? "You win" : `${who.name} wins`} the game`,
    resigned: (who = SOMEONE) => `${who.you ? "You" : who.name} resigned.`,
    onTurnUp: (who = SOMEONE, card = "", target = 0) =>
      `${who.you ? "You" : who.name} dealt and turned up ${card}. That scores 1 for the dealer and makes ${target}, so the hand is not played.`,
    onKing: (target = 0) =>
      `The king of trumps scores 1 at once and makes ${target}, so the hand is not played out.`,
    turn_up: "The turn-up",
    king: "The king of trumps",
    point: (won = 0) => count(won, "trick"),
    vole: "All five tricks",
    double: (won = 0) => `${count(won, "trick")}, doubled`,
    next: "Next deal",
    rematch: "Rematch",
    acceptRematch: "Accept rematch",
    toRematch: "Go to rematch",
    wantsRematch: (name = "") => `${name} asks for a rematch.`,
    tally: (games = "") => `Games won: ${games}`,
  },
  {
    takesTricks: (who, won) =>
      `${who.you ? "Vous faites" : `${who.name} fait`} ${won === 5 ? "la vole" : "le point"}`,
    winsGame: (who) => `${who.you ? "Vous gagnez" : `${who.name} gagne`} la partie`,
    resigned: (who) => `${who.you ? "Vous avez" : `${who.name} a`} abandonné.`,
    onTurnUp: (who, card, target) =>
      `${who.you ? "Vous avez" : `${who.name} a`} retourné ${card}. Le donneur marque 1 point et arrive à ${target} : le coup ne se joue pas.`,
    onKing: (target) =>
      `Le roi d’atout compte aussitôt et porte la marque à ${target} : le coup s’arrête là.`,
    turn_up: "La retourne",
    king: "Le roi d’atout",
    point: (won) => count(won, "levée"),
    vole: "Les cinq levées",
    double: (won) => `${count(won, "levée")}, comptées double`,
    next: "Donne suivante",
    rematch: "Revanche",
    acceptRematch: "Accepter la revanche",
    toRematch: "Voir la revanche",
    wantsRematch: (name) => `${name} demande sa revanche.`,
    tally: (games) => `Parties gagnées : ${games}`,
  },
);

/** What points were for. @param {Spread} deal @param {Award} award */
export function awardTold(deal, { reason, seat }) {
  return reason === "point" || reason === "double" ? t[reason](deal.tricks_won[seat]) : t[reason];
}

/** @param {import("../lib/players.js").Player} winner */
export const winTold = (winner) => t.winsGame(winner);
/** @param {import("../lib/players.js").Player} loser */
export const resignationTold = (loser) => t.resigned(loser);

/** @param {View} view @param {number} seat */
function nameOf(view, seat) {
  const { name, you } = playersAt(view)[seat];
  return you ? labels.you : name;
}

/** @param {View} view @param {SealedDeal} deal */
const itemised = (view, deal) =>
  deal.awards.length > 0 &&
  h(
    "table",
    { class: "awards" },
    h(
      "tbody",
      {},
      deal.awards.map((award) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, nameOf(view, award.seat)),
          h(
            "td",
            {},
            awardTold(deal, award),
            award.reason === "turn_up" && [" ", cardChip(deal.turn_up)],
          ),
          h("td", {}, `+${award.points}`),
        ),
      ),
    ),
  );

/** @param {string} title @param {number[]} scores @param {number} near @param {import("../lib/dom.js").Child[]} content */
const sheet = (title, scores, near, ...content) =>
  h(
    "section",
    { class: "paper result", "aria-label": title },
    h(
      "div",
      { class: "result-head" },
      h("h2", {}, title),
      h("b", {}, `${scores[near]}–${scores[1 - near]}`),
    ),
    ...content,
  );

/** @param {string} name @param {string} label @param {() => unknown} onclick */
const mainButton = (name, label, onclick) =>
  h("button", { class: "button primary", "data-action": name, "data-focus": name, onclick }, label);

/** @param {View} view @param {SealedDeal} deal @param {number} near @param {() => void} onNext */
export function dealResult(view, deal, near, onNext) {
  const { seat } = deal.awards[deal.awards.length - 1];
  return sheet(
    t.takesTricks(playersAt(view)[seat], deal.tricks_won[seat]),
    deal.scores,
    near,
    itemised(view, deal),
    verdictButton(view.table, deal),
    mainButton("next", t.next, onNext),
  );
}

/** Why the game ended with cards unplayed. @param {View} view @param {SealedDeal} deal */
function suddenEnd(view, deal) {
  const players = playersAt(view);
  const { target } = view.rule_fields;
  if (view.resigned !== null) return h("p", {}, t.resigned(players[view.resigned]));
  const reason = deal.awards.at(-1)?.reason;
  if (reason === "king")
    return h(
      "div",
      { class: "why" },
      cardFace(`K${deal.turn_up[1]}`),
      h("p", {}, t.onKing(target)),
    );
  return (
    reason === "turn_up" &&
    h(
      "div",
      { class: "why" },
      cardFace(deal.turn_up),
      h("p", {}, t.onTurnUp(players[deal.dealer], theCard(deal.turn_up), target)),
    )
  );
}

/** @param {string} table */
async function rematch(table) {
  try {
    const next = (await atTable(table, "/rematch", {})).table;
    holdSeat(next, tokenFor(table) ?? "");
    go("table", next);
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {View} view @param {SealedDeal} deal @param {number} near @param {import("../lib/dom.js").Child} extras */
export function gameResult(view, deal, near, extras) {
  const { table, tally } = view;
  const players = playersAt(view);
  const challenged =
    view.opponent === "friend" &&
    view.rematch?.by === 1 - view.seat &&
    !tokenFor(view.rematch.table);
  const games = [near, 1 - near].map((seat) => `${nameOf(view, seat)} ${tally[seat]}`).join(", ");
  const result = sheet(
    t.winsGame(players[view.winner ?? 0]),
    view.scores,
    near,
    suddenEnd(view, deal),
    itemised(view, deal),
    h(
      "div",
      { class: "result-notes" },
      verdictButton(table, deal),
      tally[0] + tally[1] > 1 && h("small", { class: "tally" }, t.tally(games)),
    ),
    challenged && h("p", { class: "callout" }, t.wantsRematch(players[1 - view.seat].name)),
    h(
      "div",
      { class: "buttons" },
      mainButton(
        "rematch",
        challenged ? t.acceptRematch : view.rematch ? t.toRematch : t.rematch,
        () => rematch(table),
      ),
      extras,
      h("a", { class: "button", href: address("replay", table) }, common.stepThrough),
      iconButton("download", common.download, {
        class: "icon-button button",
        onclick: () => downloadRecord(table),
      }),
    ),
  );
  result.classList.add("final");
  return result;
}
