/** @type {import("../lib/router.js").Route[]} */
export const ROUTES = [
  { path: "drills", label: "nav-drills", load: () => import("./drills.js") },
  { path: "advise", label: "nav-advise", load: () => import("./advise.js") },
  { path: "review", load: () => import("./review.js") },
];
