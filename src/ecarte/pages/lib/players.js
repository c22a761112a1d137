/** Who the players are to the person at this screen. */

import { t } from "../texts/common.js";
import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { field } from "./widgets.js";

/** @typedef {{name: string, you: boolean}} Player `you` is spoken to in the second person. */

/** An example for a text's argument, which gives it its type. @type {Player} */
export const SOMEONE = { name: "", you: false };

/** @param {{players: string[], opponent: string, seat: number}} table @returns {Player[]} */
export const playersAt = ({ players, opponent, seat }) =>
  players.map((name, place) => ({
    name: (place === 1 && t.levels[opponent]) || name || "…",
    you: place === seat && opponent !== "local",
  }));

/** @param {string} key @param {number} seat */
export const storedName = (key, seat) => recall(key, "").trim() || t.player(seat + 1);

/** A name, remembered under `key` as it is typed.
 * @param {string} label @param {string} key @param {number} seat @param {number} longest */
export function nameField(label, key, seat, longest) {
  const box = h("input", {
    value: recall(key, ""),
    placeholder: t.player(seat + 1),
    maxlength: longest,
    autocomplete: key === "name" ? "nickname" : "off",
    oninput: () => remember(key, box.value),
  });
  return field(label, box);
}
