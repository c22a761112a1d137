/** English and French. Each module brings its own texts, and the type checker holds them in step. */

import { settings } from "./settings.js";

/** @returns {"en" | "fr"} */
export function language() {
  const wanted = [settings.language ?? "", ...navigator.languages].find((tag) =>
    /^(en|fr)\b/i.test(tag),
  );
  return wanted?.toLowerCase().startsWith("fr") ? "fr" : "en";
}

/** @template T @typedef {{[K in keyof T]: T[K] extends (...parts: infer P) => string ? (...parts: Required<P>) => string : T[K]}} Worded */

/** Every set of texts loaded so far. @type {{en: object, fr: object}[]} */
export const catalogues = [];

/** French sets a no-break space before its tall punctuation, so texts may be typed with a plain one.
 * @param {unknown} value @returns {unknown} */
function typeset(value) {
  if (typeof value === "string")
    return value.replace(/ ([:;?!»%])/g, "\u00a0$1").replace(/(«|\d(?= point)) /g, "$1\u00a0");
  if (typeof value === "function")
    return (/** @type {unknown[]} */ ...parts) => typeset(value(...parts));
  if (Array.isArray(value)) return value.map(typeset);
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, typeset(inner)]));
}

/**
 * Texts that read in the language of the moment: strings, or functions that make them.
 * Default values give the English functions' arguments their types, and the French must match.
 * @template {object} T @param {T} en @param {NoInfer<Worded<T>>} fr @returns {Worded<T>}
 */
export function texts(en, fr) {
  catalogues.push({ en, fr });
  const sets = { en, fr: /** @type {T} */ (typeset(fr)) };
  return new Proxy(fr, { get: (_, key) => Reflect.get(sets[language()], key) });
}

/** "a, b or c" @param {string[]} items @param {"conjunction" | "disjunction"} type */
export const listOf = (items, type = "conjunction") =>
  new Intl.ListFormat(language() === "fr" ? "fr" : "en-GB", { type }).format(items);

/** "1 card", "2 cards" @param {number} number @param {string} noun */
export const count = (number, noun) =>
  `${number} ${noun}${new Intl.PluralRules(language()).select(number) === "one" ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
