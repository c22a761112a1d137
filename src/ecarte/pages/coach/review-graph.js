/** A player's chance of winning through the game, as far as he could know it. */

import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { choice } from "../lib/widgets.js";
import { t as labels } from "../table/board-text.js";
import { chart } from "./chart.js";
import { percent } from "./figures.js";
import { markName, markSign } from "./words.js";

/** @import { Point } from "./chart.js" */

const t = texts(
  {
    title: "Chance of winning for",
    told: (name = "", before = "", end = "") =>
      `The chance of winning for ${name}. Before each deal: ${before}. At the end: ${end}.`,
  },
  {
    title: "Chances de gain",
    told: (name, before, end) =>
      `Chances de gain : ${name}. Avant chaque donne : ${before}. À la fin : ${end}.`,
  },
);

/** How near a marked decision a tap must be to mean it, as a share of the graph's width. */
const REACH = 0.035;

/**
 * @param {import("./types.js").Review} review @param {import("../lib/types.js").Replay} replay
 * @param {number} near @param {(place: {deal: number, move: number}) => number} frameOf
 * @param {(frame: number) => void} onPick
 */
export function chanceGraph(review, replay, near, frameOf, onPick) {
  const holder = h("div");
  const cursor = h("span", { class: "cursor" });
  const last = replay.frames.length - 1;
  let at = 0;
  /** @type {ReturnType<typeof chart>} */
  let drawn;

  /** @param {number} seat */
  function draw(seat) {
    const graph = review.graphs[seat];
    /** @type {Point[]} */
    const points = graph.map(({ deal, move, chance }) => [
      frameOf({ deal, move: move ?? -1 }),
      chance,
    ]);
    const before = graph
      .filter(({ move }) => move === null)
      .map(({ chance }) => percent(chance, 0));
    const end = review.accounts[seat].end[0];
    const starts = replay.deals.map(({ deal }) => frameOf({ deal, move: -1 }));
    drawn = chart({
      label: t.told(replay.players[seat], before.join(", "), percent(end, 0)),
      x: [-1, last],
      y: [0, 1],
      xTicks: starts.map((start, place) => [start, place ? `${place + 1}` : labels.deal(1)]),
      yTicks: [0, 0.5, 1].map((value) => [value, percent(value, 0)]),
    });
    drawn.area([[-1, 0], ...points, [points[points.length - 1][0], 0]]);
    drawn.line(points);
    drawn.pin(cursor, [at, 1]);

    const marked = review.decisions.filter((each) => each.seat === seat && each.mark);
    for (const each of marked) {
      if (!each.mark) continue;
      const sign = markSign(each.mark);
      sign.title = markName(each.mark);
      drawn.pin(sign, [frameOf(each), each.advice.choices[0].chance]);
    }
    drawn.element.addEventListener("click", (event) => {
      const x = drawn.valueAt(event);
      const [nearest] = marked.map(frameOf).sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
      onPick(Math.abs(nearest - x) <= REACH * last ? nearest : Math.round(x));
    });
    fill(holder, drawn.element);
  }

  draw(near);
  const seats = [near, 1 - near].map((value) => ({ value, label: replay.players[value] }));
  return {
    element: h("section", { class: "chances" }, choice(t.title, near, seats, draw), holder),
    /** Move the cursor to a frame. @param {number} frame */
    point(frame) {
      at = frame;
      drawn.pin(cursor, [at, 1]);
    },
  };
}
