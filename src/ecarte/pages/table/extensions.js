/** Where other features attach to a live table. */

import * as coach from "../coach/at-table.js";

/**
 * @typedef {object} Seat What an extension gets.
 * @property {import("../lib/types.js").View} view
 * @property {(...actions: string[]) => Promise<void>} act Make a move, past `beforeMove`.
 * @property {(cards: string[]) => void} choose Raise these cards for the discard.
 *
 * @typedef {object} Extension
 * @property {(seat: Seat) => import("../lib/dom.js").Child} [tools] Buttons beside the player's plate, on his turn.
 * @property {(seat: Seat, action: string) => Promise<boolean>} [beforeMove] False holds the move back.
 * @property {(view: import("../lib/types.js").View) => import("../lib/dom.js").Child} [afterGame] Buttons on the game's result.
 */

/** @type {Extension[]} */
export const EXTENSIONS = [coach];
