/** Stepping through a table's game, `#/replay/TABLE`, or the record last uploaded, `#/replay`. */

import { reviewLink } from "../coach/review-link.js";
import { atTable } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { playersAt } from "../lib/players.js";
import { downloadRecord, uploaded, uploadRecord } from "../lib/records.js";
import { redirect, showNotice } from "../lib/router.js";
import { iconButton } from "../lib/widgets.js";
import { stepThrough } from "../table/step-through.js";
import { t as common } from "../texts/common.js";

const t = texts(
  {
    empty: "Nothing to step through",
    emptyText: "No deal of this game has been played yet.",
    which: "Game in this file",
    game: (number = 0, games = 0) => `Game ${number} of ${games}`,
  },
  {
    empty: "Rien à revoir",
    emptyText: "Aucune donne de cette partie n’a encore été jouée.",
    which: "Partie de ce fichier",
    game: (number, games) => `Partie ${number} sur ${games}`,
  },
);

/** A table's finished deals, seen from this browser's seat and with the players as the table names them.
 * @param {string} table @returns {Promise<{replay: import("../lib/types.js").Replay, near: number}>} */
export async function replayOfTable(table) {
  const [replay, view] = await Promise.all([atTable(table, "/replay"), atTable(table)]);
  return {
    replay: { ...replay, players: playersAt(view).map(({ name }) => name) },
    near: view.seat,
  };
}

/** @param {number} chosen @param {number} games */
function gameChooser(chosen, games) {
  const numbers = Array.from({ length: games }, (_, before) => before + 1);
  const chooser = h(
    "select",
    {
      class: "button",
      "aria-label": t.which,
      onchange: () => redirect("replay", "", chooser.value),
    },
    numbers.map((number) =>
      h("option", { value: number, selected: number === chosen }, t.game(number, games)),
    ),
  );
  return chooser;
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, params: [table, game], signal, setTitle }) {
  setTitle(common.stepThrough);
  if (!table && uploaded && game) await uploadRecord(uploaded.file, Number(game));
  const source = table ? await replayOfTable(table) : uploaded && { ...uploaded, near: 0 };
  if (!source) return redirect("games");
  const { replay, near } = source;
  if (!replay.frames.length) return showNotice(root, t.empty, t.emptyText);

  const { board, goTo } = stepThrough(replay, { near, signal });
  fill(
    board.tools,
    reviewLink(table, "button"),
    table &&
      iconButton("download", common.download, {
        class: "icon-button button",
        onclick: () => downloadRecord(table),
      }),
    replay.games > 1 && gameChooser(uploaded?.game ?? 1, replay.games),
  );
  fill(root, h("h1", { class: "sr-only" }, common.stepThrough), board.element);
  goTo(0);
}
