/** Two players on one device: a hand is hidden before the device changes hands. */

import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { actionButton } from "./decision.js";

const t = texts(
  {
    passTo: (name = "") => `Pass the device to ${name}`,
    show: "Show my cards",
    drawn: "These are your new cards.",
    hide: "Hide my cards",
  },
  {
    passTo: (name) => `Passez l’appareil à ${name}`,
    show: "Voir mes cartes",
    drawn: "Voici vos nouvelles cartes.",
    hide: "Cacher mes cartes",
  },
);

/** @param {string} name @param {string} news @param {() => unknown} onclick */
export const cover = (name, news, onclick) =>
  h(
    "section",
    { class: "paper cover", "aria-label": t.passTo(name) },
    h("h2", {}, t.passTo(name)),
    h("p", { class: "muted" }, news),
    h(
      "button",
      { class: "button primary large", "data-action": "show", "data-focus": "show", onclick },
      t.show,
    ),
  );

export const lingerPrompt = () => t.drawn;

/** @param {string} name @param {() => unknown} onclick */
export const hideButton = (name, onclick) => actionButton("hide", t.hide, t.passTo(name), onclick);
