/** A game, one move at a time, with both hands face up. */

import { fill, find, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { describeRules } from "../lib/rules.js";
import { iconButton } from "../lib/widgets.js";
import { Board } from "./board.js";
import { t as labels } from "./board-text.js";
import { dealTold, moveTold } from "./narration.js";
import { awardTold, resignationTold, winTold } from "./result.js";
import { sceneOfFrame } from "./scene.js";

const t = texts(
  {
    previousDeal: "Previous deal",
    previous: "Previous move",
    next: "Next move",
    nextDeal: "Next deal",
    position: "Position in the game",
    hinted: "(after a hint)",
    stops: "The record stops here.",
  },
  {
    previousDeal: "Donne précédente",
    previous: "Coup précédent",
    next: "Coup suivant",
    nextDeal: "Donne suivante",
    position: "Position dans la partie",
    hinted: "(après un conseil)",
    stops: "Le relevé s’arrête ici.",
  },
);

/** The points just scored, and how the game ended.
 * @param {import("../lib/types.js").Replay} replay @param {number} index @param {import("./scene.js").Scene} scene */
function outcome(replay, index, scene) {
  const { frames, resigned, winner } = replay;
  const earlier = frames[index].step ? frames[index - 1].awards.length : scene.awards.length;
  const told = scene.awards
    .slice(earlier)
    .map(
      (award) => `${scene.players[award.seat].name} +${award.points} · ${awardTold(scene, award)}.`,
    );
  if (index < frames.length - 1) return told.join(" ");
  if (resigned !== null) told.push(resignationTold(scene.players[resigned]));
  return [...told, winner === null ? t.stops : `${winTold(scene.players[winner])}.`].join(" ");
}

/**
 * Put `board.element` in the page, then call `goTo`. A frame is an index into `replay.frames`.
 * @param {import("../lib/types.js").Replay} replay It must have at least one frame.
 * @param {{near?: number, signal: AbortSignal, onFrame?: (index: number) => void}} options
 */
export function stepThrough(replay, { near = 0, signal, onFrame }) {
  const { frames } = replay;
  const board = new Board();
  let index = 0;

  const slider = h("input", {
    type: "range",
    min: 0,
    max: frames.length - 1,
    value: 0,
    "aria-label": t.position,
    oninput: () => goTo(slider.valueAsNumber),
  });
  const previousDeal = () => goTo(frames.findLastIndex((frame, at) => at < index && !frame.step));
  function nextDeal() {
    const start = frames.findIndex((frame, at) => at > index && !frame.step);
    goTo(start < 0 ? frames.length : start);
  }
  const look = { class: "icon-button button" };
  const back = [
    iconButton("first", t.previousDeal, { ...look, onclick: previousDeal }),
    iconButton("previous", t.previous, { ...look, onclick: () => goTo(index - 1) }),
  ];
  const forward = [
    iconButton("next", t.next, {
      class: "icon-button button primary",
      onclick: () => goTo(index + 1),
    }),
    iconButton("last", t.nextDeal, { ...look, onclick: nextDeal }),
  ];

  /** @param {number} wanted */
  function goTo(wanted) {
    index = Math.max(0, Math.min(frames.length - 1, wanted));
    const frame = frames[index];
    const scene = sceneOfFrame(replay, frame, near);
    const told = frame.move ? moveTold(scene, frame.move) : dealTold(scene);
    const ending = outcome(replay, index, scene);
    board.draw(scene);
    fill(
      board.info,
      h(
        "p",
        {},
        h("strong", {}, `${labels.deal(frame.deal)} / ${replay.deals.length}`),
        h("span", {}, describeRules(replay.rule_fields)),
      ),
    );
    fill(
      board.prompt,
      h("p", { class: "news" }, told, frame.hinted && ` ${t.hinted}`),
      ending && h("p", { class: "outcome" }, ending),
    );
    slider.valueAsNumber = index;
    slider.ariaValueText = `${labels.deal(frame.deal)}. ${told}`;
    for (const button of back) button.ariaDisabled = String(index === 0);
    for (const button of forward) button.ariaDisabled = String(index === frames.length - 1);
    onFrame?.(index);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => goTo(index - 1),
    ArrowRight: () => goTo(index + 1),
    PageUp: previousDeal,
    PageDown: nextDeal,
    Home: () => goTo(0),
    End: () => goTo(frames.length),
  };
  document.addEventListener(
    "keydown",
    (event) => {
      const typing = /** @type {Element} */ (event.target).matches("input, select");
      if (
        !(event.key in keys) ||
        typing ||
        event.altKey ||
        event.metaKey ||
        find(document, "dialog[open]")
      )
        return;
      event.preventDefault();
      keys[event.key]();
    },
    { signal },
  );

  board.element.classList.add("replay");
  board.prompt.setAttribute("role", "status");
  fill(board.actions, h("div", { class: "transport" }, back, slider, forward));
  return { board, goTo };
}
