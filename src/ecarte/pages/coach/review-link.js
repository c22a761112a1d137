/** The way to a game's review, from a list or a replay. */

import { h } from "../lib/dom.js";
import { address } from "../lib/router.js";
import { t } from "./texts.js";

/** @param {string | undefined} table None for the record last uploaded. @param {string} look */
export const reviewLink = (table, look = "") =>
  h("a", { class: `review-link ${look}`, href: address("review", table ?? "") }, t.review);
