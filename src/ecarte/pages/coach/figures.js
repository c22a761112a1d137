/** Numbers as the coach writes them. Each is a chance, from 0 to 1. */

import { h } from "../lib/dom.js";
import { language } from "../lib/i18n.js";

/** @param {number} value @param {number} digits @param {Intl.NumberFormatOptions} options */
const written = (value, digits, options = {}) =>
  value
    .toLocaleString(language(), {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: "negative",
      ...options,
    })
    .replace("-", "−")
    .replace("\u202f", "\u00a0");

/** "52.4%" @param {number} chance */
export const percent = (chance, digits = 1) => written(chance, digits, { style: "percent" });

/** "+3.1%", "−0.4%" @param {number} change */
export const signed = (change, digits = 1) =>
  written(change, digits, { style: "percent", signDisplay: "exceptZero" });

/** "± 0.3", never rounded to nothing, lest an estimate pass for exact. @param {number} error */
export const margin = (error, digits = 1) =>
  `±\u00a0${written(error && Math.max(100 * error, 10 ** -digits), digits)}`;

/** Whether a loss is large enough to be written. @param {number} loss */
export const shows = (loss) => loss >= 0.0005;

/** A figure with its error beside it. @param {string} figure @param {number} error */
export const withError = (figure, error, digits = 1) =>
  h("span", { class: "figure" }, h("b", {}, figure), " ", h("small", {}, margin(error, digits)));
