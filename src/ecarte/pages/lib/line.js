/** The line that brings the views of a table or a club, and what is said while it is down. */

import { explain, hasServer } from "./backend.js";
import { t } from "./i18n.js";
import { h, useEffect, useReducer } from "./ui.js";

/** @import { Refusal, Watcher } from "./backend.js" */
/** @template T @typedef {{view?: T, problem?: Refusal | null, refusal?: Refusal, outages: number}} Line */

/** @param {Line<any>} line @param {Partial<Line<any>>} news @returns {Line<any>} */
const hear = (line, news) => ({
  ...line,
  ...news,
  outages: line.outages + (line.problem && news.problem === null ? 1 : 0),
});

/**
 * @template [T=import("./wire.js").View]
 * @param {(watcher: Watcher<T>) => (() => void) | undefined} connect Gives what hangs up.
 * @returns {Line<T>}
 */
export function useLine(connect) {
  const [line, tell] = useReducer(hear, { outages: 0 });
  useEffect(
    () =>
      connect({
        onView: (view) => tell({ view }),
        onStatus: (problem) => tell({ problem }),
        onRefused: (refusal) => tell({ refusal }),
      }),
    [],
  );
  return line;
}

/** @param {{problem?: Refusal | null, timed?: boolean}} props */
export const LineDown = ({ problem, timed }) =>
  h(
    "p",
    { class: "line-down", role: "status" },
    problem && [
      problem.code !== "offline" && `${explain(problem)} `,
      hasServer && t(timed ? "table-reconnecting-timed" : "table-reconnecting"),
    ],
  );
