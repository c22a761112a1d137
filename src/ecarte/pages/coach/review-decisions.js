/** Every decision of a reviewed game, deal by deal. One at a time opens to show its figures. */

import { cardChip, cardFace, sorted } from "../cards/card.js";
import { fill, h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { choice } from "../lib/widgets.js";
import { t as labels } from "../table/board-text.js";
import { ranking } from "./choices.js";
import { margin, shows, signed } from "./figures.js";
import { actionLabel, actionText, markName, markSign, withChips } from "./words.js";

/** @import { Replay } from "../lib/types.js" */
/** @import { Graded, Review } from "./types.js" */

const t = texts(
  {
    decisions: "Decisions",
    all: (count = 0) => `All ${count}`,
    marked: (count = 0) => `${count} marked`,
    best: "Nothing lost",
    instead: (move = "") => `Best: ${move}`,
    hinted: "after a hint",
    led: "Led",
    next: (name = "") => `Next, ${name}: `,
  },
  {
    decisions: "Décisions",
    all: (count) => `Toutes (${count})`,
    marked: (count) => `Signalées (${count})`,
    best: "Aucune perte",
    instead: (move) => `Mieux : ${move}`,
    hinted: "après un conseil",
    led: "Carte jouée",
    next: (name) => `À suivre, ${name} : `,
  },
);

/** A line for the board, about the move that comes next. @param {Graded} decision @param {string[]} players */
export const verdictOn = ({ seat, action, mark, loss }, players) =>
  h(
    "p",
    { class: "outcome verdict" },
    t.next(players[seat]),
    actionLabel(action),
    mark && [" ", markSign(mark), ` ${markName(mark)}`],
    shows(loss) && ` ${signed(-loss)}`,
  );

/** What the player had before him. @param {Graded} decision @param {Replay} replay */
function position({ deal, move, seat, advice }, { frames }) {
  const frame = frames.find((each) => each.deal === deal && each.step === move);
  const { hand, turn_up } = advice.position;
  /** @param {string} label @param {string} card */
  const fact = (label, card) => h("span", {}, `${label} `, cardChip(card));
  return h(
    "div",
    { class: "position" },
    h("div", { class: "card-row" }, sorted(hand, turn_up).map(cardFace)),
    h(
      "p",
      {},
      fact(labels.turnUp, turn_up),
      frame?.lead && fact(t.led, frame.lead),
      frame?.dealer === seat && h("span", {}, labels.dealer),
    ),
  );
}

/** @param {Graded} decision @param {string} name @param {() => void} onclick */
const heading = ({ action, best, loss, loss_error, mark, hinted }, name, onclick) =>
  h(
    "button",
    { class: "graded", "aria-expanded": false, onclick },
    h(
      "span",
      { class: "what" },
      h("span", { class: "name", dir: "auto" }, name),
      " ",
      actionLabel(action),
      hinted && h("span", { role: "img", "aria-label": t.hinted, title: t.hinted }, icon("bulb")),
      shows(loss) && h("small", {}, withChips(t.instead(actionText(best)))),
    ),
    shows(loss)
      ? h(
          "span",
          { class: "lost" },
          mark && [markSign(mark), h("span", { class: "unseen" }, markName(mark))],
          h(mark ? "b" : "span", {}, signed(-loss)),
          h("small", {}, margin(loss_error)),
        )
      : h("span", { class: "lost sound", role: "img", "aria-label": t.best }, icon("check")),
  );

/** @param {Review} review @param {Replay} replay @param {number} near @param {(decision: Graded) => void} onOpen */
export function decisionList({ decisions }, replay, near, onOpen) {
  const detail = h("div", { class: "detail" });
  /** @type {Graded | undefined} */
  let opened;

  /** @param {Graded} decision */
  function toggle(decision) {
    if (opened === decision) return close();
    onOpen(decision);
    open(decision, true);
  }
  const rows = new Map(
    decisions.map((each) => [
      each,
      h(
        "li",
        { class: each.mark ? "marked" : "unmarked" },
        heading(each, replay.players[each.seat], () => toggle(each)),
      ),
    ]),
  );

  function close() {
    detail.previousElementSibling?.setAttribute("aria-expanded", "false");
    detail.remove();
    opened = undefined;
  }

  /** @param {Graded} decision @param {boolean} reveal Whether to scroll to it. */
  function open(decision, reveal) {
    const row = rows.get(decision);
    if (opened !== decision) {
      close();
      opened = decision;
      row?.firstElementChild?.setAttribute("aria-expanded", "true");
      row?.append(
        fill(detail, position(decision, replay), ranking(decision.advice, decision.action)),
      );
    }
    if (reveal) row?.scrollIntoView({ block: "nearest" });
  }

  const deals = replay.deals.map(({ deal, scores_before: scores }) => {
    const own = [...rows].filter(([each]) => each.deal === deal).map(([, row]) => row);
    const title = `${labels.deal(deal)} · ${scores[near]}–${scores[1 - near]}`;
    return (
      own.length > 0 &&
      h("div", { class: "deal" }, h("h2", { class: "eyebrow" }, title), h("ol", {}, own))
    );
  });
  const marked = decisions.filter((each) => each.mark).length;
  const filters = [
    { value: true, label: t.marked(marked) },
    { value: false, label: t.all(decisions.length) },
  ];
  const element = h(
    "section",
    {
      class: `paper decisions ${marked ? "only-marked" : ""}`,
      "aria-label": t.decisions,
      hidden: !decisions.length,
    },
    marked > 0 &&
      choice(t.decisions, true, filters, (only) => element.classList.toggle("only-marked", only)),
    deals,
  );
  return { element, open };
}
