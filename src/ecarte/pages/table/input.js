/** The keyboard at the table, and the guard against a double click pressing the next button. */

import { find, findAll } from "../lib/dom.js";

const CONTROLS = ".sheet [data-action], .actions button, .hand .pick";
const STEPS = /** @type {Record<string, number>} */ ({
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
});

/** Put the focus on the first thing to do, unless the player has taken it elsewhere. @param {HTMLElement} stage */
export function focusFirst(stage) {
  const active = document.activeElement;
  if (active && !active.matches(`body, main, ${CONTROLS}`)) return;
  const first =
    find(stage, ".sheet [data-action]") ??
    find(stage, ".pick[aria-pressed]") ??
    find(stage, ".actions button") ??
    find(stage, ".pick.usable");
  first?.focus({ preventScroll: true });
}

/** @param {HTMLElement} stage @param {AbortSignal} signal @param {() => void} readAloud */
export function listenToKeys(stage, signal, readAloud) {
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || find(document, "dialog[open]")) return;
      // By position, because a French keyboard has its digits on the shifted keys.
      const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code);
      if (event.repeat && (digit || event.key === "Enter")) event.preventDefault();
      else if (digit) {
        const card = findAll(stage, ".hand .pick")[Number(digit[1]) - 1];
        card?.focus();
        card?.click();
      } else if (event.key in STEPS) {
        const controls = findAll(stage, CONTROLS);
        const place = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
        controls.at(place < 0 ? 0 : (place + STEPS[event.key]) % controls.length)?.focus();
        event.preventDefault();
      } else if (event.key.toLowerCase() === "s") readAloud();
    },
    { signal },
  );
}

/** A move redraws the table under the pointer, so the second half of a double click or tap is dropped.
 * @param {HTMLElement} stage @param {AbortSignal} signal */
export function ignoreDoubleClicks(stage, signal) {
  let last = { time: -Infinity, x: 0, y: 0, toggled: false };
  document.addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) return;
      const target = /** @type {Element} */ (event.target);
      // Not every phone counts its taps.
      const tappedAgain =
        "pointerType" in event &&
        event.pointerType === "touch" &&
        event.timeStamp - last.time < 350 &&
        Math.hypot(event.x - last.x, event.y - last.y) < 24;
      if ((event.detail > 1 || tappedAgain) && !last.toggled && stage.contains(target)) {
        event.stopPropagation();
        event.preventDefault();
      } else
        last = {
          time: event.timeStamp,
          x: event.x,
          y: event.y,
          toggled: Boolean(target.closest("[aria-pressed]")),
        };
    },
    { capture: true, signal },
  );
}
