/** Screens live in the address's fragment, `#/table/ID`, which a browser never sends to a server. */

import { t } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { fill, h, stylesLoaded } from "./dom.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root The screen's own element, already in the page.
 * @property {string[]} params The address's parts after the first.
 * @property {AbortSignal} signal Aborts when the player leaves, or changes language.
 * @property {(title: string) => void} setTitle
 *
 * @typedef {object} Route
 * @property {string} path
 * @property {() => string} [label]
 * @property {() => Promise<{show: (visit: Visit) => unknown}>} load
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

/** @type {AbortController | undefined} */
let visit;

/** @param {Route[]} routes */
export async function showScreen(routes) {
  const first = !visit;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, ...params] = currentPath();
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const root = h("div", { class: "screen" });
  const setTitle = (/** @type {string} */ title) => {
    if (!signal.aborted) document.title = title ? `${title} · Écarté` : "Écarté";
  };
  fill(main, root);
  setTitle("");
  scrollTo(0, 0);
  if (!first && !document.querySelector("#masthead .language:focus"))
    main.focus({ preventScroll: true });
  try {
    const screen = await routes.find((route) => route.path === path)?.load();
    await stylesLoaded();
    if (signal.aborted) return;
    if (screen) await screen.show({ root, params, signal, setTitle });
    else showNotice(root, t.noSuchPage, "");
  } catch (error) {
    showNotice(
      root,
      t.cannotOpen,
      explain(error),
      h("button", { class: "button", onclick: () => location.reload() }, t.retry),
    );
  }
}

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
