/** The line that brings a table's views, and what is said while it is down. */

import { explain, hasServer } from "../lib/backend.js";
import { t } from "../lib/i18n.js";
import { h, useEffect, useReducer } from "../lib/ui.js";

/** @import { Refusal, Watcher } from "../lib/backend.js" */
/** @import { View } from "../lib/wire.js" */
/** @typedef {{view?: View, problem?: Refusal | null, refusal?: Refusal, outages: number}} Line */

/** @param {Line} line @param {Partial<Line>} news @returns {Line} */
const hear = (line, news) => ({
  ...line,
  ...news,
  outages: line.outages + (line.problem && news.problem === null ? 1 : 0),
});

/** @param {(watcher: Watcher) => (() => void) | undefined} connect Gives what hangs up. */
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

/** @param {{problem?: Refusal | null}} props */
export const LineDown = ({ problem }) =>
  h(
    "p",
    { class: "table-offline", role: "status" },
    problem && [
      problem.code !== "offline" && `${explain(problem)} `,
      hasServer && t("table-reconnecting"),
    ],
  );
