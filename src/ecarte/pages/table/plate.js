/** A player's name plate: score, tricks, cards taken and the marks of this deal. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "./board-text.js";

/** The name that a seat gets when its player gave none. */
const UNNAMED = /^(Player|Joueur) [12]$/;

/** @param {import("./scene.js").Scene} scene @param {number} seat */
export function plate(scene, seat) {
  const { name, you } = scene.players[seat];
  const points = scene.scores[seat];
  const taken = scene.history
    .filter((move) => move.seat === seat && move.kind === "discard")
    .map((move) => move.exchanged);
  const announced = scene.awards.some((award) => award.seat === seat && award.reason === "king");
  const pegs = Array.from({ length: scene.target }, (_, peg) =>
    h("i", { class: peg < points ? "scored" : null }),
  );
  return h(
    "div",
    { class: `plate ${scene.turn === seat ? "to-act" : ""}` },
    h(
      "div",
      { class: "score", role: "img", "aria-label": t.score(points, scene.target) },
      h("b", {}, points),
      h("span", { class: "pegs" }, pegs),
    ),
    h(
      "div",
      { class: "who" },
      h("h2", { dir: "auto" }, you && UNNAMED.test(name) ? t.you : name),
      scene.turn === seat && h("span", { class: "sr-only" }, t.toAct),
      h(
        "p",
        { class: "counts" },
        t.tricks(scene.tricks_won[seat]),
        taken.length > 0 && ` · ${t.took(taken.join("+"))}`,
      ),
    ),
    h(
      "p",
      { class: "marks" },
      scene.dealer === seat && h("span", { class: "mark dealer" }, t.dealer),
      scene.doubled === seat &&
        h("span", { class: "mark doubled", title: t.doubledMeans }, `${t.doubled} ×2`),
      announced &&
        h(
          "span",
          { class: "mark", role: "img", "aria-label": t.king, title: t.king },
          icon("crown"),
          "+1",
        ),
      scene.present?.[seat] === false &&
        seat !== scene.near &&
        h("span", { class: "mark away" }, t.away),
    ),
  );
}
