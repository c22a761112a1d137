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

/** "± 0.3", rounded up so that an estimate never passes for exact. @param {number} error */
export function margin(error, digits = 1) {
  const scale = 10 ** digits;
  return `±\u00a0${written(Math.ceil(100 * error * scale - 1e-6) / scale, digits)}`;
}

/** A figure with its error beside it. @param {string} figure @param {number} error */
export const withError = (figure, error, digits = 1) =>
  h("span", { class: "figure" }, h("b", {}, figure), " ", h("small", {}, margin(error, digits)));
