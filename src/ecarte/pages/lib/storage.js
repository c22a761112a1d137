/** What this browser remembers. Where storage is blocked or full, it lasts as long as the page. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    return (
      JSON.parse(unsaved.get(key) ?? localStorage.getItem(`ecarte.${key}`) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`ecarte.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
