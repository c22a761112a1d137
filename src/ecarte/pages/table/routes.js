/** @type {import("../lib/router.js").Route[]} */
export const ROUTES = [
  { path: "table", load: () => import("../screens/table.js") },
  { path: "seat", load: () => import("../screens/seat.js") },
  { path: "replay", load: () => import("../screens/replay.js") },
];
