/** The seats that this browser holds, and what it has noted at each. */

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {number} [seen] How many deals' results the player has dismissed.
 * @property {Record<number, string>} [hashes] Of the latest packs, as sent while they were in play.
 */

/** Oldest first. @returns {Map<string, Seat>} */
export const heldSeats = () => new Map(recall("seats", []));

/** @param {string} table */
export const tokenFor = (table) => heldSeats().get(table)?.token;

/** @param {string} table @param {string} token */
export function holdSeat(table, token) {
  if (tokenFor(table) !== token) remember("seats", [...heldSeats().set(table, { token })]);
}

/** @param {string} table @param {Partial<Seat>} notes */
export function noteAtSeat(table, notes) {
  const seats = heldSeats();
  const seat = seats.get(table);
  if (seat) remember("seats", [...seats.set(table, { ...seat, ...notes })]);
}

/** @param {string} table */
export function forgetSeat(table) {
  remember(
    "seats",
    [...heldSeats()].filter(([held]) => held !== table),
  );
}
