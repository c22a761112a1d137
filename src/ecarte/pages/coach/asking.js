/** Putting a question to the coach, who may be busy, or not yet compiled. */

import { ApiError, request } from "../lib/api.js";
import { h, sleep } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";

const t = texts(
  {
    warming_up: "The coach is getting ready. This happens once, and takes about half a minute…",
    busy: "The coach is busy with other players. Waiting for a turn…",
  },
  {
    warming_up: "Le coach se prépare. Cela n’arrive qu’une fois, et dure une demi-minute environ…",
    busy: "Le coach s’occupe d’autres joueurs. Votre tour arrive…",
  },
);

/** @type {import("./types.js").About | undefined} */
let about;

/** Asking also wakes the helper that gives hints. @returns {Promise<import("./types.js").About>} */
export async function aboutCoach() {
  const known = about ?? (await request("coach"));
  about = known;
  return known;
}

/** A line that says what is being waited for. @param {string} words */
export const waitingLine = (words) => h("p", { class: "pending", role: "status" }, words);

/**
 * Repeat a request for as long as the coach says to wait, and say why in `line`.
 * @template T @param {() => Promise<T>} send @param {AbortSignal} signal @param {HTMLElement} [line]
 */
export async function patiently(send, signal, line) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      const code = error instanceof ApiError && error.code;
      if (code !== "warming_up" && code !== "busy") throw error;
      if (line && line.textContent !== t[code]) line.textContent = t[code];
      await sleep(1000);
      if (signal.aborted) throw error;
    }
  }
}
