/** A scene is what lies on the table at one moment: the one thing that the board draws. */

import { playersAt } from "../lib/players.js";

/** @import { Deal, Frame, Move, Replay, Spread, View } from "../lib/types.js" */

/**
 * @typedef {object} Staging
 * @property {number} near The seat at the bottom of the screen.
 * @property {import("../lib/players.js").Player[]} players
 * @property {number} target
 * @property {(string | null)[][]} hands Null is a card face down.
 * @property {Move[]} history
 * @property {string | null} lead
 * @property {number | null} turn
 * @property {number} stock_size
 * @property {boolean} gathered False while the latest trick still lies in the middle.
 * @property {boolean[]} [present]
 *
 * @typedef {Spread & Staging} Scene
 */

/** @param {number} size @returns {null[]} */
const faceDown = (size) => Array(size).fill(null);

/** @param {View} view @returns {Scene} */
export const sceneOf = (view) => ({
  ...view,
  near: view.seat,
  players: playersAt(view),
  target: view.rule_fields.target,
  hands: view.hand_sizes.map((size, seat) => (seat === view.seat ? view.hand : faceDown(size))),
  gathered: true,
});

/** Both hands face down, and the table turned to whoever acts next. @param {View} view @returns {Scene} */
export const coveredScene = (view) => ({
  ...sceneOf(view),
  near: view.turn ?? view.seat,
  hands: view.hand_sizes.map(faceDown),
});

/** A finished deal as it ended. @param {View} view @param {Deal} deal @param {number} near @returns {Scene} */
export function endOf(view, deal, near) {
  const played = deal.tricks.length === 5;
  const scene = view.opponent === "local" ? coveredScene(view) : sceneOf(view);
  if (!played) return { ...scene, near };
  const drawn = deal.history.reduce((sum, move) => sum + move.exchanged, 0);
  return {
    ...scene,
    ...deal,
    near,
    hands: [[], []],
    lead: null,
    turn: null,
    stock_size: 21 - drawn,
    gathered: false,
  };
}

/** The moment before `scene`, when its latest trick was complete and not yet gathered.
 * @param {Scene} scene @returns {Scene} */
export function trickLying(scene) {
  const { winner } = scene.tricks[scene.tricks.length - 1];
  const hands = scene.hands.map((hand, seat) =>
    scene.lead && seat === winner
      ? [...hand, hand.includes(null) || !hand.length ? null : scene.lead]
      : hand,
  );
  return { ...scene, hands, lead: null, turn: null, gathered: false };
}

/** @param {Replay} replay @param {Frame} frame @param {number} near @returns {Scene} */
export const sceneOfFrame = (replay, frame, near) => ({
  ...frame,
  near,
  players: replay.players.map((name) => ({ name, you: false })),
  target: replay.rule_fields.target,
  history: replay.deals[frame.deal - 1].history.slice(0, frame.step),
  gathered: frame.lead !== null || frame.move?.kind !== "play",
});
