/** The review of a table's finished deals, `#/review/TABLE`, or of the record last uploaded. */

import { atTable, request } from "../lib/api.js";
import { fill, h, sleep, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { uploaded } from "../lib/records.js";
import { go, redirect, showNotice } from "../lib/router.js";
import { remember } from "../lib/storage.js";
import { toast } from "../lib/widgets.js";
import { replayOfTable } from "../screens/replay.js";
import { stepThrough } from "../table/step-through.js";
import { explain } from "../texts/errors.js";
import { aboutCoach, patiently, waitingLine } from "./asking.js";
import { learner } from "./learner.js";
import { decisionList, verdictOn } from "./review-decisions.js";
import { chanceGraph } from "./review-graph.js";
import { summary } from "./review-summary.js";

stylesheet(new URL("study.css", import.meta.url));

/** @import { Replay } from "../lib/types.js" */
/** @import { Review } from "./types.js" */

const t = texts(
  {
    title: "Review",
    working: "Reviewing the game",
    queued: "Waiting for the coach…",
    progress: (done = 0, total = 0) => `${done} of ${total} decisions weighed`,
    empty: "Nothing to review",
    emptyText: "No deal of this game has been played yet. A deal still in play is never reviewed.",
  },
  {
    title: "Analyse",
    working: "Analyse de la partie",
    queued: "En attente du coach…",
    progress: (done, total) => `Décisions pesées : ${done} sur ${total}`,
    empty: "Rien à analyser",
    emptyText:
      "Aucune donne de cette partie n’a encore été jouée. Une donne en cours n’est jamais analysée.",
  },
);

const WIDE = "(min-width: 62rem) and (min-height: 36rem)";

/**
 * @typedef {object} Source
 * @property {Blob} file
 * @property {number} game
 * @property {Replay} replay
 * @property {number} near
 * @property {number | null} own The seat known to be this browser's player's.
 */

/** @param {string} table @returns {Promise<Source | undefined>} */
async function sourceOf(table) {
  if (!table) return uploaded && { ...uploaded, near: 0, own: null };
  // The replay is asked for last, so that it holds every deal that the record does.
  const [text, { opponent }] = await Promise.all([atTable(table, "/record"), atTable(table)]);
  const { replay, near } = await replayOfTable(table);
  return { file: new Blob([text]), game: 1, replay, near, own: opponent === "local" ? null : near };
}

/** Given a seat, its play joins this browser's record and its mistakes join the drills.
 * @param {Source} source @param {number | null} seat @param {AbortSignal} signal
 * @returns {Promise<{review: Review | null, progress: [number, number] | null}>} */
const askFor = ({ file, game }, seat, signal) =>
  request(`reviews?game=${game}${seat === null ? "" : `&seat=${seat}`}`, {
    body: file,
    token: learner(),
    signal,
  });

/** @param {HTMLElement} root @param {Source} source @param {AbortSignal} signal */
async function awaitReview(root, source, signal) {
  const line = waitingLine(t.queued);
  const bar = h("progress", { "aria-label": t.working });
  const counted = h("small");
  const notice = h(
    "section",
    { class: "paper notice" },
    h("h1", {}, t.working),
    bar,
    line,
    counted,
  );
  while (!signal.aborted) {
    const asked = performance.now();
    const shown = setTimeout(() => notice.isConnected || fill(root, notice), 300);
    const { review, progress } = await patiently(
      () => askFor(source, source.own, signal),
      signal,
      line,
    ).finally(() => clearTimeout(shown));
    if (review) return review;
    if (!notice.isConnected) fill(root, notice);
    if (progress?.[1]) {
      [bar.max, bar.value] = [progress[1], progress[0]];
      line.remove();
      counted.textContent = t.progress(...progress);
    }
    // A large file is slow to send and to read, so it is sent less often.
    await sleep(Math.max(400, Math.min(3000, 2 * (performance.now() - asked))));
  }
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, params: [table = ""], signal, setTitle }) {
  setTitle(t.title);
  const source = await sourceOf(table);
  if (!source) return redirect("games");
  const { replay, near, own } = source;
  if (!replay.frames.length) return showNotice(root, t.empty, t.emptyText);
  const review = await awaitReview(root, source, signal);
  if (!review) return;
  const { marks } = await aboutCoach();

  /** @param {{deal: number, move: number}} place */
  const frameOf = ({ deal, move }) =>
    replay.frames.findIndex((frame) => frame.deal === deal) + move;

  /** @param {number} seat */
  const practise = (seat) =>
    askFor(source, seat, signal).then(
      () => {
        remember("drill", "mistakes");
        go("drills");
      },
      (error) => toast(explain(error)),
    );

  /** @param {number} index */
  function onFrame(index) {
    const decision = review?.decisions.find((each) => frameOf(each) === index);
    graph.point(index);
    if (decision) board.prompt.append(verdictOn(decision, replay.players));
    // In one column the list is above the board, which would jump as rows open and close.
    if (decision && matchMedia(WIDE).matches) list.open(decision, true);
  }

  const { board, goTo } = stepThrough(replay, { near, signal, onFrame });
  const list = decisionList(review, replay, near, (decision) => goTo(frameOf(decision)));
  const graph = chanceGraph(review, replay, near, frameOf, (index) => {
    goTo(index);
    const decision = review.decisions.find((each) => frameOf(each) === index);
    if (decision?.mark) list.open(decision, true);
  });
  const account = summary({ review, replay, near, own, marks, practise });
  fill(
    root,
    h(
      "div",
      { class: "study review" },
      h(
        "div",
        { class: "study-side" },
        h("div", { class: "paper account" }, account),
        list.element,
      ),
      h("div", { class: "study-main" }, graph.element, board.element),
    ),
  );

  const [costliest] = review.decisions
    .filter((each) => each.mark && each.seat === near)
    .sort((a, b) => b.loss - a.loss);
  goTo(costliest ? frameOf(costliest) : 0);
  if (costliest) list.open(costliest, false);
  root.querySelector(".study-side")?.scrollTo(0, 0);
}
