/** Reviews. Each is worked out while its screen asks again and again, and some are kept. */

import { ask } from "./calls.js";
import { read, remove, swap } from "./shelves.js";

/** @import { Reviewing } from "../lib/wire.js" */

const KEPT = 30;

/** @type {Map<string, Reviewing & {error?: unknown}>} */
const inHand = new Map();

/** Storing a review only saves time, so trouble with it is nobody's concern.
 * @param {Blob} file @param {number} game @returns {Promise<Reviewing>} */
export async function reviewOf(file, game) {
  // This file's address names the app's version, on whose coach the figures depend.
  const id = `${import.meta.url} ${await ask("review_key", { game }, { file })}`;
  const stored = await read("reviews", id).catch(() => undefined);
  if (stored) {
    inHand.delete(id);
    return { review: JSON.parse(stored.saved), progress: null };
  }
  const { error, ...reviewing } = inHand.get(id) ?? begin(id, file, game);
  if (!error) return reviewing;
  inHand.delete(id);
  throw error;
}

/** @param {string} id @param {Blob} file @param {number} game */
function begin(id, file, game) {
  /** @type {Reviewing & {error?: unknown}} */
  const state = { review: null, progress: null };
  const onProgress = (/** @type {[number, number]} */ progress) =>
    Object.assign(state, { progress });
  ask("review", { game }, { file, onProgress }).then(
    async (review) => {
      await keep(id, review).catch(() => {});
      Object.assign(state, { review, progress: null });
    },
    (error) => Object.assign(state, { error }),
  );
  inHand.set(id, state);
  return state;
}

/** Their ids are hashes, so those that make room are as good as picked by lot.
 * @param {string} id @param {object} review */
async function keep(id, review) {
  await remove("reviews", (ids) => {
    const current = ids.filter((each) => each.startsWith(import.meta.url)).slice(1 - KEPT);
    return ids.filter((each) => !current.includes(each));
  });
  await swap("reviews", [], [{ id, saved: JSON.stringify(review) }]);
}
