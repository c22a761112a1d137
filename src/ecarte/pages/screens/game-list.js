/** The games whose seats this browser holds. */

import { request, serverInfo } from "../lib/api.js";
import { h, stylesheet } from "../lib/dom.js";
import { language, texts } from "../lib/i18n.js";
import { playersAt, SOMEONE } from "../lib/players.js";
import { address } from "../lib/router.js";
import { heldSeats } from "../lib/seats.js";
import { t as common } from "../texts/common.js";

stylesheet(new URL("../css/games.css", import.meta.url));

/** @typedef {import("../lib/types.js").Summary} Summary */

const t = texts(
  {
    against: (name = "") => `Against ${name}`,
    between: (first = "", second = "") => `${first} and ${second}`,
    invite: "An open invite",
    waiting: "Waiting",
    yourTurn: "Your turn",
    inPlay: "In play",
    won: (who = SOMEONE) => (who.you ? "Won" : `${who.name} won`),
    lost: "Lost",
    resigned: "by resignation",
  },
  {
    against: (name) => `Contre ${name}`,
    between: (first, second) => `${first} et ${second}`,
    invite: "Invitation ouverte",
    waiting: "En attente",
    yourTurn: "À vous",
    inPlay: "En cours",
    won: (who) => (who.you ? "Gagnée" : `${who.name} a gagné`),
    lost: "Perdue",
    resigned: "par abandon",
  },
);

/** The last played first. @returns {Promise<Summary[]>} */
export async function summaries() {
  const held = [...heldSeats()].map(([table, { token }]) => ({ table, token }));
  /** @type {Summary[]} */
  const games = [];
  while (held.length) {
    const tables = held.splice(0, (await serverInfo()).limits.list);
    games.push(...(await request("summaries", { body: { tables } })).tables);
  }
  return games.sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
}

/** The time for today, the day for anything earlier. @param {Date} date */
function dated(date) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {Summary} game */
function stateOf(game) {
  const players = playersAt(game);
  if (game.version === 0) return t.waiting;
  if (game.winner === null)
    return game.turn !== null && players[game.turn].you ? t.yourTurn : t.inPlay;
  const outcome = players[1 - game.winner].you ? t.lost : t.won(players[game.winner]);
  return game.resigned === null ? outcome : `${outcome} ${t.resigned}`;
}

/** @param {Summary} game @param {import("../lib/dom.js").Child} buttons */
function row(game, buttons) {
  const names = playersAt(game).map((player) => player.name);
  const local = game.opponent === "local";
  const near = local ? 0 : game.seat;
  const title = local
    ? t.between(names[0], names[1])
    : game.players[1]
      ? t.against(names[1 - near])
      : t.invite;
  const when = dated(new Date(game.updated));
  const rules = common.presets[game.rules.replace(/ target=\d+/, "")] ?? common.presets.custom;
  return h(
    "li",
    {},
    h(
      "a",
      { href: address("table", game.table) },
      h("span", { class: "game-score" }, `${game.scores[near]}–${game.scores[1 - near]}`),
      h(
        "span",
        { class: "game-name" },
        h("strong", {}, title),
        h("small", {}, `${stateOf(game)} · ${rules} · ${when}`),
      ),
    ),
    buttons,
  );
}

/** @param {Summary[]} games @param {(game: Summary) => import("../lib/dom.js").Child} [buttonsFor] */
export const gameList = (games, buttonsFor) =>
  h(
    "ul",
    { class: "games" },
    games.map((game) => row(game, buttonsFor?.(game))),
  );
