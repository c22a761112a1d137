/** What the server keeps up to date, and the way in for a screen that only members may see. */

import { explain, Refusal } from "../lib/backend.js";
import { keyAt } from "../lib/clubs.js";
import { Button, Notice } from "../lib/controls.js";
import { useElapsed } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { LineDown, useLine } from "../lib/line.js";
import { address } from "../lib/router.js";
import { useStorage } from "../lib/storage.js";
import { h } from "../lib/ui.js";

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
  const { view, problem, refusal } = useLine((/** @type {Watcher<T>} */ watcher) =>
    key ? watch({ club, key }, watcher) : undefined,
  );
  if (!key || refusal)
    return h(
      Notice,
      { title: t("ui-cannot-open"), text: explain(refusal ?? new Refusal({ code: "no_key" })) },
      key && refusal?.code === "no_such_tournament"
        ? h(Button, { href: address("club", club) }, t("club-return"))
        : h(Button, { href: address("clubs") }, t("nav-clubs")),
    );
  return [h(LineDown, { problem }), view && draw(view, { club, key })];
}

/** Counts down to 0, afresh whenever `seconds` changes. @param {number | null} seconds */
export function useCountdown(seconds) {
  const elapsed = useElapsed(seconds, seconds !== null);
  return seconds === null ? null : Math.max(0, Math.round(seconds - elapsed));
}
