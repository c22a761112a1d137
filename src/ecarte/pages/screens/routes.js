/** Every screen, by the first part of its address. Those with a `label` are in the navigation. */

import { texts } from "../lib/i18n.js";

const t = texts(
  {
    play: "Play",
    games: "My games",
    rules: "Rules",
    drills: "Drills",
    advise: "Advise",
    strategy: "Strategy",
  },
  {
    play: "Jouer",
    games: "Mes parties",
    rules: "Règles",
    drills: "Exercices",
    advise: "Conseil",
    strategy: "Stratégie",
  },
);

/** @type {import("../lib/router.js").Route[]} */
export const SCREENS = [
  { path: "", label: () => t.play, load: () => import("./start.js") },
  { path: "games", label: () => t.games, load: () => import("./games.js") },
  { path: "rules", label: () => t.rules, load: () => import("./rules.js") },
  { path: "drills", label: () => t.drills, load: () => import("../coach/drills.js") },
  { path: "advise", label: () => t.advise, load: () => import("../coach/advise.js") },
  { path: "strategy", label: () => t.strategy, load: () => import("../coach/strategy.js") },
  { path: "review", load: () => import("../coach/review.js") },
  { path: "table", load: () => import("./table.js") },
  { path: "join", load: () => import("./join.js") },
  { path: "seat", load: () => import("./seat.js") },
  { path: "replay", load: () => import("./replay.js") },
];
