/** Every screen, by the first part of its address. Those with a `label` are in the navigation. */

import { texts } from "../lib/i18n.js";

const t = texts(
  { play: "Play", games: "My games", rules: "Rules" },
  { play: "Jouer", games: "Mes parties", rules: "Règles" },
);

/** @type {import("../lib/router.js").Route[]} */
export const SCREENS = [
  { path: "", label: () => t.play, load: () => import("./start.js") },
  { path: "games", label: () => t.games, load: () => import("./games.js") },
  { path: "rules", label: () => t.rules, load: () => import("./rules.js") },
  { path: "table", load: () => import("./table.js") },
  { path: "join", load: () => import("./join.js") },
  { path: "seat", load: () => import("./seat.js") },
  { path: "replay", load: () => import("./replay.js") },
];
