/** Dialogs, messages and form controls that every screen shares. */

import { t } from "../texts/common.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {import("./icons.js").IconName} name @param {string} label @param {import("./dom.js").Attributes} attributes */
export const iconButton = (name, label, attributes) =>
  h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, ...attributes },
    icon(name),
  );

/** A modal dialog. It closes on Escape, on a click outside, and when the player leaves the screen.
 * @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  /** @type {() => void} */
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: "paper", "aria-label": title },
    h(
      "div",
      { class: "dialog-body" },
      h(
        "div",
        { class: "dialog-head" },
        h("h2", {}, title),
        iconButton("close", t.close, { onclick: close }),
      ),
      ...content,
    ),
  );
  // The second half of a double click belongs to whatever opened the dialog.
  dialog.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && !clicked) {
        event.stopPropagation();
        event.preventDefault();
      } else {
        clicked = true;
        if (event.target === dialog) close();
      }
    },
    { capture: true },
  );
  let clicked = false;
  addEventListener("hashchange", close);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask a question. The answer is the chosen button's value, or null if the dialog is dismissed.
 * @template T @param {string} title @param {Child} content
 * @param {{label: string, value: T, style?: "primary" | "danger"}[]} answers @returns {Promise<T | null>}
 */
export function ask(title, content, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map(({ label, value, style }) =>
      h(
        "button",
        {
          class: `button ${style ?? ""}`,
          autofocus: style === "primary",
          onclick: () => {
            dialog.close();
            resolve(value);
          },
        },
        label,
      ),
    );
    const dialog = openDialog(title, content, h("div", { class: "buttons" }, buttons));
    dialog.addEventListener("close", () => resolve(null));
  });
}

export { forgetSpoken, speak, toast } from "./dialog.js";

/**
 * One choice among a few, as radio buttons: side by side (`segments`) or as larger `tiles`.
 * @template T @param {string} legend @param {T} chosen
 * @param {{value: T, label: string, note?: string, icon?: import("./icons.js").IconName}[]} options
 * @param {(value: T) => void} onChoose @param {"segments" | "tiles"} look
 */
export function choice(legend, chosen, options, onChoose, look = "segments") {
  const radios = options.map((option) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: legend,
        value: String(option.value),
        checked: option.value === chosen,
        "data-focus": `${legend}=${option.value}`,
        onchange: () => onChoose(option.value),
      }),
      option.icon && icon(option.icon),
      h("span", { class: "option" }, option.label),
      option.note && h("small", {}, option.note),
    ),
  );
  return h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, legend),
    h("div", { class: look }, radios),
  );
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** A link in a box, with a button that copies it. @param {string} label @param {string} link */
export function copyField(label, link) {
  const box = h("input", {
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: () => box.select(),
  });
  const note = h("small", { role: "status" });
  async function copy() {
    box.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A plain-HTTP address on a home network has no clipboard API.
      copied = document.execCommand("copy");
    }
    note.textContent = copied ? t.copied : t.copyByHand;
  }
  return h(
    "div",
    { class: "copy-field" },
    box,
    h("button", { class: "button primary", onclick: copy }, t.copy),
    note,
  );
}

/** Hand a text to the browser as a file. @param {string} name @param {string} text */
export function saveFile(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
