/** The bar at the top: navigation, language and settings. */

import { cardFace } from "../cards/card.js";
import { fill, h, keepingFocus } from "../lib/dom.js";
import { language, texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { address, currentPath } from "../lib/router.js";
import { changeSettings, settings } from "../lib/settings.js";
import { choice, iconButton, openDialog } from "../lib/widgets.js";
import { SCREENS } from "./routes.js";

const t = texts(
  {
    menu: "Menu",
    settings: "Settings",
    speed: "Speed of play",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    pack: "Pack",
    twoColours: "Two colours",
    fourColours: "Four colours",
    keys: "Keyboard",
    keyHelp: [
      ["1 – 5", "Play or select a card"],
      ["← →", "Move among cards and buttons"],
      ["Enter", "Press"],
      ["S", "Read the state of the table aloud"],
    ],
  },
  {
    menu: "Menu",
    settings: "Réglages",
    speed: "Vitesse du jeu",
    speeds: { slow: "Lente", normal: "Normale", fast: "Rapide", instant: "Immédiate" },
    pack: "Jeu de cartes",
    twoColours: "Deux couleurs",
    fourColours: "Quatre couleurs",
    keys: "Clavier",
    keyHelp: [
      ["1 – 5", "Jouer ou choisir une carte"],
      ["← →", "Parcourir les cartes et les boutons"],
      ["Entrée", "Valider"],
      ["S", "Faire lire l’état de la table"],
    ],
  },
);

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "instant"]);

async function openSettings() {
  const { tutorSwitch } = await import("../coach/tutor-switch.js");
  const packs = [
    { value: false, label: t.twoColours },
    { value: true, label: t.fourColours },
  ];
  openDialog(
    t.settings,
    choice(
      t.speed,
      settings.speed,
      SPEEDS.map((value) => ({ value, label: t.speeds[value] })),
      (speed) => changeSettings({ speed }),
    ),
    choice(t.pack, settings.fourColours, packs, (fourColours) => changeSettings({ fourColours })),
    h("div", { class: "card-row sample" }, ["KS", "QH", "TD", "AC"].map(cardFace)),
    tutorSwitch(),
    h(
      "section",
      { class: "keys" },
      h("h3", {}, t.keys),
      h(
        "dl",
        {},
        t.keyHelp.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
      ),
    ),
  );
}

const links = () =>
  SCREENS.map(
    ({ path, label }) =>
      label &&
      h(
        "a",
        { href: address(path), "aria-current": path === currentPath()[0] ? "page" : null },
        label(),
      ),
  );

function openMenu() {
  const dialog = openDialog(
    t.menu,
    h("nav", { class: "menu", "aria-label": t.menu, onclick: () => dialog.close() }, links()),
  );
}

export function drawMasthead() {
  const bar = /** @type {HTMLElement} */ (document.getElementById("masthead"));
  const other = language() === "fr" ? "en" : "fr";
  keepingFocus(bar, () =>
    fill(
      bar,
      h("a", { class: "brand", href: address() }, icon("crown"), "Écarté"),
      h("nav", {}, links()),
      h(
        "button",
        {
          class: "language",
          lang: other,
          "data-focus": "language",
          onclick: () => changeSettings({ language: other }),
        },
        other === "fr" ? "Français" : "English",
      ),
      iconButton("settings", t.settings, { onclick: openSettings }),
      iconButton("menu", t.menu, { class: "icon-button menu-button", onclick: openMenu }),
    ),
  );
}
