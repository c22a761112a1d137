/** A seat at a table: the waiting room until both players are there, then the game. */

import { ApiError } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { playersAt } from "../lib/players.js";
import { showNotice } from "../lib/router.js";
import { tokenFor } from "../lib/seats.js";
import { speak, toast } from "../lib/widgets.js";
import { follow } from "../table/connection.js";
import { ignoreDoubleClicks, listenToKeys } from "../table/input.js";
import { waitingRoom } from "../table/links.js";
import { LiveTable } from "../table/live.js";
import { stateTold } from "../table/narration.js";
import { noteSeal } from "../table/seal.js";
import { explain } from "../texts/errors.js";

const t = texts(
  {
    table: "The table",
    yourTurn: "Your turn",
    refused: "This table is closed to you",
    reconnecting: "Reconnecting… Nothing is lost.",
  },
  {
    table: "La table",
    yourTurn: "À vous",
    refused: "Cette table vous est fermée",
    reconnecting: "Reconnexion… Rien n’est perdu.",
  },
);

/** @param {import("../lib/router.js").Visit} visit */
export function show({ root, params: [table = ""], signal, setTitle }) {
  const onRefused = (/** @type {ApiError} */ refusal) =>
    showNotice(root, t.refused, explain(refusal));
  const token = tokenFor(table);
  if (!token) return onRefused(new ApiError(401, { code: "no_token" }));

  const line = h("p", { class: "line-down", role: "status" });
  /** @type {LiveTable | undefined} */
  let live;
  let waiting = false;

  /** @param {import("../lib/types.js").View} view */
  async function wait(view) {
    if (waiting) return;
    waiting = true;
    try {
      const room = await waitingRoom(view);
      if (!live) fill(root, line, room);
    } catch (error) {
      waiting = false;
      toast(explain(error));
    }
  }

  /** @param {import("../lib/types.js").View} view */
  function sitDown(view) {
    const opened = new LiveTable(view, signal);
    const { board } = opened;
    fill(root, h("h1", { class: "sr-only" }, t.table), line, board.element);
    listenToKeys(
      board.element,
      signal,
      () => board.scene && speak(`${stateTold(board.scene)} ${board.prompt.innerText}`),
    );
    ignoreDoubleClicks(board.element, signal);
    return opened;
  }

  fill(root, line);
  follow(table, token, signal, {
    onRefused,
    onStatus(problem) {
      const words = problem
        ? `${problem.code === "offline" ? "" : explain(problem)} ${t.reconnecting}`
        : "";
      if (line.textContent !== words) line.textContent = words;
      // A server that comes back may listen elsewhere, so the invite is fetched afresh.
      if (problem) waiting = false;
    },
    onView(view) {
      setTitle(view.turn !== null && playersAt(view)[view.turn].you ? t.yourTurn : t.table);
      if (view.phase === "waiting") return void wait(view);
      noteSeal(view);
      live ??= sitDown(view);
      live.receive(view);
    },
  });
}
