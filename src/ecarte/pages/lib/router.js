/** Screens live in the address's fragment, `#/table/ID`, which a browser never sends to a server. */

import { t } from "../texts/common.js";
import { fill, h } from "./dom.js";

/**
 * @typedef {object} Route
 * @property {string} path The address's first part. The screen gets the others as `params`.
 * @property {string} [label] The message that names it in the navigation.
 * @property {() => Promise<{Screen?: import("preact").FunctionComponent<{params: string[]}>, show?: (visit: Visit) => unknown}>} load
 */

/** @param {(string | number)[]} parts */
export const address = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** @param {(string | number)[]} parts */
export function go(...parts) {
  location.hash = address(...parts);
}

/** Like `go`, but the present address, which may hold a secret, leaves the history.
 * @param {(string | number)[]} parts */
export const redirect = (...parts) => location.replace(address(...parts));

export function currentPath() {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

// OLD
/** @typedef {{root: HTMLElement, params: string[], signal: AbortSignal, setTitle: (title: string) => void}} Visit */
/** A screen with one thing to say.
 * @param {HTMLElement} root @param {string} title @param {string} text @param {Node[]} buttons */
export function showNotice(root, title, text, ...buttons) {
  root.className = "screen";
  const home = h("a", { class: "button primary", href: address() }, t.newGame);
  fill(
    root,
    h(
      "section",
      { class: "paper notice" },
      h("h1", {}, title),
      text && h("p", {}, text),
      h("div", { class: "buttons" }, buttons, home),
    ),
  );
}
