/** @type {import("../lib/router.js").Route[]} */
export const ROUTES = [
  { path: "strategy", label: "nav-strategy", load: () => import("./strategy.js") },
];
