/** Building elements. Strings always become text nodes, so a name can never be read as markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * `onclick` and the like add listeners, and `--name` sets a CSS variable. `false` and `null` leave
 * an attribute out, except that `aria-` attributes spell their booleans.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  return fill(element, ...children);
}

/** Replace an element's children. @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  const leaves = children.flat().filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
  return element;
}

/** Redraw, and give the focus back to the element with the same `data-focus`.
 * @param {Element} root @param {() => void} redraw */
export function keepingFocus(root, redraw) {
  const key =
    root.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  redraw();
  if (key) find(root, `[data-focus="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement | null} */
export const find = (root, selector) => root.querySelector(selector);
/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export const findAll = (root, selector) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

export { sleep, stylesheet, stylesLoaded } from "./ui.js";
