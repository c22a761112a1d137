/** There are no accounts: a random key, kept in this browser, stands for whoever practises here. */

import { recall, remember } from "../lib/storage.js";

export function learner() {
  const known = recall("learner", "");
  if (known) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("learner", key);
  return key;
}
