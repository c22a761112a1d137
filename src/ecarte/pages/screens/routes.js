/** Every screen, by the first part of its address. Those with a `label` are in the navigation. */

import { hasServer } from "../lib/backend.js";
import { inClubGame } from "../lib/clubs.js";

/** @import { Route } from "../lib/router.js" */

/** @type {Route[]} */
const CLUBS = [
  { path: "clubs", label: "nav-clubs", load: () => import("../club/clubs.js") },
  { path: "club-invite", load: () => import("../club/invite.js") },
  { path: "club-key", load: () => import("../club/private-link.js") },
  { path: "club", load: () => import("../club/club.js") },
  { path: "tournament", load: () => import("../club/tournament.js") },
  { path: "projector", load: () => import("../club/projector.js") },
];

/** @type {Route[]} */
export const ROUTES = [
  { path: "", label: "nav-play", load: () => import("./start.js") },
  { path: "games", label: "nav-games", load: () => import("./games.js") },
  ...(hasServer ? CLUBS : []),
  { path: "rules", label: "nav-rules", load: () => import("./rules.js") },
  { path: "new", load: () => import("./new-game.js") },
  { path: "lesson", load: () => import("../lesson/lesson.js") },
  { path: "join", load: () => import("./join.js") },
  { path: "table", load: () => import("./table.js") },
  { path: "watch", load: () => import("./watch.js") },
  { path: "seat", load: () => import("./seat.js") },
  { path: "replay", load: () => import("./replay.js") },
  { path: "drills", label: "nav-drills", load: () => import("../coach/drills.js") },
  {
    path: "advise",
    label: "nav-advise",
    hidden: inClubGame,
    load: () => import("../coach/advise.js"),
  },
  { path: "review", load: () => import("../coach/review.js") },
  { path: "strategy", label: "nav-strategy", load: () => import("../strategy/strategy.js") },
];
