/** Every screen, by the first part of its address. Those with a `label` are in the navigation. */

import { ROUTES as coach } from "../coach/routes.js";
import { ROUTES as strategy } from "../strategy/routes.js";
import { ROUTES as table } from "../table/routes.js";

/** @type {import("../lib/router.js").Route[]} */
export const ROUTES = [
  { path: "", label: "nav-play", load: () => import("./start.js") },
  { path: "games", label: "nav-games", load: () => import("./games.js") },
  { path: "rules", label: "nav-rules", load: () => import("./rules.js") },
  { path: "join", load: () => import("./join.js") },
  ...table,
  ...coach,
  ...strategy,
];
