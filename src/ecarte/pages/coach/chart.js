/** Line charts. The lines stretch to any width; the labels and points are text laid over them. */

import { h } from "../lib/dom.js";
import { outlineSvg } from "../lib/icons.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[value: number, label: string]} Tick */

/**
 * @param {{label: string, x: Point, y: Point, xTicks: Tick[], yTicks: Tick[]}} frame
 *   `x` and `y` are the least and the greatest values. `label` stands for the picture.
 */
export function chart({ label, x, y, xTicks, yTicks }) {
  const across = (/** @type {number} */ value) => (100 * (value - x[0])) / (x[1] - x[0] || 1);
  const down = (/** @type {number} */ value) => (100 * (y[1] - value)) / (y[1] - y[0] || 1);
  const plot = h(
    "div",
    { class: "plot" },
    yTicks.map(([value, text]) => h("span", { class: "y-tick", "--y": `${down(value)}%` }, text)),
    xTicks.map(([value, text]) => h("span", { class: "x-tick", "--x": `${across(value)}%` }, text)),
  );

  /** @param {Point[]} points @param {string} look */
  function trace(points, look) {
    const corners = points.map(([at, value]) => `${across(at)} ${down(value)}`);
    const svg = outlineSvg(`M${corners.join("L")}`, "0 0 100 100", look);
    svg.setAttribute("preserveAspectRatio", "none");
    plot.append(svg);
  }

  return {
    element: h("div", { class: "chart", role: "img", "aria-label": label }, plot),
    /** @param {Point[]} points */
    line: (points, look = "") => trace(points, `line ${look}`),
    /** Shade the inside of an outline. @param {Point[]} points */
    area: (points, look = "") => trace(points, `area ${look}`),
    /** Set an element at a point, or move it there. @param {HTMLElement} element @param {Point} point */
    pin(element, [at, value]) {
      element.classList.add("pinned");
      element.style.setProperty("--x", `${across(at)}%`);
      element.style.setProperty("--y", `${down(value)}%`);
      plot.append(element);
    },
    /** The value of x under a pointer. @param {MouseEvent} event */
    valueAt({ clientX }) {
      const { left, width } = plot.getBoundingClientRect();
      return x[0] + ((x[1] - x[0]) * (clientX - left)) / width;
    },
  };
}

/** Round values from zero to `most` or just past it, four steps at the most. @param {number} most */
export function stepsUpTo(most) {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  const step = power * ([1, 2, 5].find((times) => times * power * 4 >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, count) => count * step);
}
