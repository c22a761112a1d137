/** Moves cards from where they were to where a redraw put them. */

import { find, findAll, h, sleep } from "../lib/dom.js";
import { moving } from "../lib/settings.js";

/** @typedef {{x: number, y: number, width: number}} Spot */

/** @param {HTMLElement} element @returns {Spot} */
function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const card = element.matches(".card") ? element : find(element, ".card");
  return { x: left + width / 2, y: top + height / 2, width: card?.offsetWidth ?? 0 };
}

/** The transform that puts something at `to` back at `from`. @param {Spot} from @param {Spot} to */
const offset = (from, to) =>
  `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width || 1})`;

/** A discard slides to the middle of the table and fades.
 * @param {HTMLElement} stage @param {HTMLElement} card @param {Spot} from */
function throwAway(stage, card, from) {
  const ghost = h(
    "div",
    { class: "ghost", "aria-hidden": true, "--card": `${from.width}px` },
    card,
  );
  delete card.dataset.key;
  stage.append(ghost);
  const here = spotOf(card);
  const middle = { ...spotOf(find(stage, ".trick") ?? stage), width: from.width * 0.6 };
  const frames = { transform: [offset(from, here), offset(middle, here)], opacity: [1, 0.9, 0] };
  const flight = card.animate(frames, {
    duration: moving(380),
    easing: "ease-in",
    fill: "forwards",
  });
  flight.onfinish = () => ghost.remove();
}

/**
 * @param {HTMLElement} stage
 * @param {"deal" | "discard" | "move" | "cut"} change A cut is shown at once.
 * @param {() => void} redraw
 */
export async function animated(stage, change, redraw) {
  const duration = moving(320);
  if (!duration || change === "cut" || document.hidden) return redraw();
  const cards = () => findAll(stage, "[data-key]");
  const before = new Map(
    (change === "deal" ? [] : cards()).map((card) => [
      card.dataset.key,
      { card, spot: spotOf(card) },
    ]),
  );
  redraw();

  let delay = change === "discard" ? moving(240) : 0;
  let end = 0;
  for (const card of cards()) {
    const earlier = before.get(card.dataset.key);
    before.delete(card.dataset.key);
    const source = find(stage, card.dataset.from ?? ".stock");
    const to = spotOf(card);
    const from = earlier?.spot ?? (source ? spotOf(source) : to);
    if (Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
    const wait = earlier ? 0 : delay;
    if (!earlier) delay += moving(45);
    end = Math.max(end, wait + duration);
    card.animate(
      { transform: [offset(from, to), "none"], opacity: earlier ? [1, 1] : [0, 1, 1, 1, 1] },
      { duration, delay: wait, easing: "cubic-bezier(.25, .7, .3, 1)", fill: "backwards" },
    );
  }
  if (change === "discard")
    for (const { card, spot } of before.values()) throwAway(stage, card, spot);
  await sleep(end);
}
