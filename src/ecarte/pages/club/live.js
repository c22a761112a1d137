/** What the server keeps up to date, and the way in for a screen that only members may see. */

import { explain, Refusal } from "../lib/backend.js";
import { keyAt } from "../lib/clubs.js";
import { Button, Notice } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { address } from "../lib/router.js";
import { useStorage } from "../lib/storage.js";
import { h, useEffect, useState } from "../lib/ui.js";

/**
 * @import { Watcher } from "../lib/backend.js"
 * @import { Pass } from "../lib/clubs.js"
 * @import { Children } from "../lib/ui.js"
 */

/**
 * Draws what `watch` last sent. While the line is down, that stays in sight under a warning.
 * @template T @param {string} club @param {(pass: Pass, watcher: Watcher<T>) => () => void} watch
 * @param {(value: T, pass: Pass) => Children} draw
 */
export function useLive(club, watch, draw) {
  useStorage();
  const key = keyAt(club);
  const [{ value, problem, refusal }, setLine] = useState(
    /** @type {{value?: T, problem?: Refusal | null, refusal?: Refusal}} */ ({}),
  );
  useEffect(() => {
    if (!key) return;
    return watch(
      { club, key },
      {
        onView: (value) => setLine({ value }),
        onStatus: (problem) => setLine((line) => ({ ...line, problem })),
        onRefused: (refusal) => setLine((line) => ({ ...line, refusal })),
      },
    );
  }, [key]);

  if (!key || refusal)
    return h(
      Notice,
      { title: t("ui-cannot-open"), text: explain(refusal ?? new Refusal({ code: "no_key" })) },
      key && refusal?.code === "no_such_tournament"
        ? h(Button, { href: address("club", club) }, t("club-return"))
        : h(Button, { href: address("clubs") }, t("nav-clubs")),
    );
  return [
    h("p", { class: "club-offline", role: "status" }, problem && t("table-reconnecting")),
    value && draw(value, { club, key }),
  ];
}

/** Counts down to 0, afresh whenever `seconds` changes. @param {number | null} seconds */
export function useCountdown(seconds) {
  const [count, setCount] = useState({ from: seconds, left: seconds });
  useEffect(() => {
    if (seconds === null) return;
    const end = Date.now() + 1000 * seconds;
    const tick = () => setCount({ from: seconds, left: Math.max(0, (end - Date.now()) / 1000) });
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  const left = count.from === seconds ? count.left : seconds;
  return left === null ? null : Math.round(left);
}
