/** The baize. It draws scenes, for a live table or a replay, and leaves room for their controls. */

import { cardBack, cardFace, sorted, suitSymbol } from "../cards/card.js";
import { fill, h, keepingFocus, stylesheet } from "../lib/dom.js";
import { t } from "./board-text.js";
import { animated } from "./motion.js";
import { plate } from "./plate.js";

for (const name of ["layout", "plates", "piles", "prompt", "sheets", "sizes"])
  stylesheet(new URL(`../css/table/${name}.css`, import.meta.url));

/** @import { Scene } from "./scene.js" */

/** A card that is followed from one scene to the next, and comes `from` that part of the table.
 * @param {string | null} card @param {string} from */
function tracked(card, from, key = card ?? "") {
  const element = card ? cardFace(card) : cardBack();
  Object.assign(element.dataset, { key, from });
  return element;
}

/** @param {Scene} scene @param {number} seat */
const handOf = (scene, seat) => (seat === scene.near ? ".hand.near" : ".hand.far");

/** @param {Scene} scene @param {number} seat @param {Holder} [hold] */
function hand(scene, seat, hold) {
  const held = scene.hands[seat];
  const hidden = held.includes(null);
  const cards = hidden ? held : sorted(/** @type {string[]} */ (held), scene.turn_up);
  const discards = scene.history.filter((move) => move.seat === seat && move.kind === "discard");
  const slots = cards.map((card, place) => {
    // A card face down is known by its place, and by how often that place was drawn to.
    const key =
      card ?? `${seat}/${place}/${discards.filter((move) => move.exchanged > place).length}`;
    const face = tracked(card, ".stock .back", key);
    return h(
      "div",
      { "--place": place - (cards.length - 1) / 2 },
      card && hold ? hold(card, face) : face,
    );
  });
  const label = hidden ? t.faceDown(cards.length) : t.hand(scene.players[seat]);
  return h("div", { class: "fan", role: hidden ? "img" : "group", "aria-label": label }, slots);
}

/** @param {Scene} scene */
function stock(scene) {
  const scored = scene.awards.some((award) => award.reason === "turn_up");
  return [
    h(
      "div",
      { class: "pile", role: "group", "aria-label": t.turnUp },
      h("div", { class: scene.stock_size ? "talon" : "talon spent" }, cardBack()),
      h(
        "div",
        { class: "turn-up" },
        tracked(scene.turn_up, ".stock .back"),
        scored && h("span", { class: "mark point" }, "+1"),
      ),
    ),
    h(
      "p",
      { class: "caption" },
      h("strong", {}, `${t.trumps} `, h("span", { class: "chip" }, suitSymbol(scene.turn_up[1]))),
      h("span", {}, t.stock(scene.stock_size)),
    ),
  ];
}

/** @param {Scene} scene @param {number} seat @param {string} card @param {boolean} wins */
const laid = (scene, seat, card, wins = false) =>
  h(
    "div",
    { class: `laid ${seat === scene.near ? "near" : "far"} ${wins ? "wins" : ""}` },
    tracked(card, handOf(scene, seat)),
  );

/** @param {Scene} scene @param {import("../lib/types.js").Trick} trick */
const pair = (scene, { leader, lead, reply, winner }) => [
  laid(scene, leader, lead, winner === leader),
  laid(scene, 1 - leader, reply, winner !== leader),
];

/** @param {Scene} scene */
const watermark = (scene) =>
  h("div", { class: "watermark", "aria-hidden": true }, suitSymbol(scene.turn_up[1]));

/** @param {Scene} scene */
function middle(scene) {
  const latest = scene.tricks.at(-1);
  if (latest && !scene.gathered) return pair(scene, latest);
  return scene.lead && laid(scene, latest?.winner ?? 1 - scene.dealer, scene.lead);
}

/** @param {Scene} scene */
function lastTrick(scene) {
  const trick = scene.tricks.at(scene.gathered ? -1 : -2);
  return [
    h("div", { class: trick ? "pile" : "pile vacant" }, trick && pair(scene, trick)),
    h(
      "p",
      { class: "caption" },
      h("strong", {}, t.lastTrick),
      h("span", {}, trick ? t.wonBy(scene.players[trick.winner]) : t.noneYet),
    ),
  ];
}

/** @typedef {(card: string, face: HTMLElement) => HTMLElement} Holder Wraps a card of the near hand. */

export class Board {
  /** The deal, the rules and the pack's seal. */
  info = h("div", { class: "info" });
  /** What happened, and what is asked. */
  prompt = h("div", { class: "prompt" });
  actions = h("div", { class: "actions" });
  /** Small buttons beside the near plate. */
  tools = h("div", { class: "tools" });
  /** A sheet of paper over the near hand: a result, or the cover. */
  sheet = h("div", { class: "sheet" });
  /** @type {Scene | undefined} */
  scene;

  #farPlate = h("div", { class: "seat far" });
  #farHand = h("div", { class: "hand far" });
  #stock = h("div", { class: "stock" });
  #trick = h("div", { class: "trick", role: "group", "aria-label": t.trick });
  #last = h("div", { class: "last" });
  #nearHand = h("div", { class: "hand near" });
  #nearPlate = h("div", { class: "seat near" });

  element = h(
    "div",
    { class: "stage" },
    h(
      "div",
      { class: "felt" },
      this.info,
      this.#farPlate,
      this.#farHand,
      this.#stock,
      this.#trick,
      this.#last,
      this.prompt,
      this.actions,
      this.#nearHand,
      this.sheet,
      this.#nearPlate,
      this.tools,
    ),
  );

  /** Cards glide from where they were. Resolves when they have landed.
   * @param {Scene} scene @param {Holder} [hold] */
  draw(scene, hold) {
    const before = this.scene;
    const { near } = scene;
    this.scene = scene;
    const change =
      before?.deal !== scene.deal
        ? "deal"
        : before.near !== near
          ? "cut"
          : before.stock_size > scene.stock_size
            ? "discard"
            : "move";
    return animated(this.element, change, () =>
      keepingFocus(this.element, () => {
        fill(this.#farPlate, plate(scene, 1 - near));
        fill(this.#nearPlate, plate(scene, near));
        fill(this.#farHand, hand(scene, 1 - near));
        fill(this.#nearHand, hand(scene, near, hold));
        fill(this.#stock, stock(scene));
        fill(this.#trick, watermark(scene), middle(scene));
        fill(this.#last, lastTrick(scene));
      }),
    );
  }
}
