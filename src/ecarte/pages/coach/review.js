/** The review of a table's finished deals, `#/review/SEAT`, or of the record last uploaded. */

import { backend } from "../lib/backend.js";
import { Notice, Unloaded } from "../lib/controls.js";
import { useAction, useKept, useLoad, useRemembered, useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { loadRecord } from "../lib/records.js";
import { go } from "../lib/router.js";
import { h, sleep, stylesheet, useState } from "../lib/ui.js";
import { StepThrough } from "../table/step-through.js";
import { Pending, useCoach } from "./asking.js";
import { learner, useKeptFor } from "./kept.js";
import { Decisions, NextMove } from "./review-decisions.js";
import { ChanceGraph } from "./review-graph.js";
import { Summary } from "./review-summary.js";

stylesheet(new URL("study.css", import.meta.url));

/** @import { Review } from "../lib/wire.js" */
/** @typedef {Awaited<ReturnType<typeof loadRecord>>} Source */

const WIDE = "(min-width: 62rem) and (min-height: 36rem)";

/** Given a seat, its play joins this browser's record and its mistakes join the drills.
 * @param {Source} source @param {number | null} seat */
const ask = ({ file, game }, seat) =>
  backend.review(file, { game, learner: learner(), side: seat ?? undefined });

/** @param {{source: Source, review: Review, marks: Record<string, number>}} props */
function Reviewed({ source, review, marks }) {
  const { replay, near, own } = source;
  /** A review counts its deals from 1, whatever numbers the record gives them.
   * @param {{deal: number, move: number}} place */
  const frameOf = ({ deal, move }) =>
    replay.frames.findIndex((frame) => frame.deal === replay.deals[deal - 1].deal) + move;
  const decisions = review.decisions.map((each) => ({ ...each, frame: frameOf(each) }));
  const marked = decisions.filter((each) => each.mark);
  const [costliest] = marked.filter((each) => each.seat === near).sort((a, b) => b.loss - a.loss);
  const first = { frame: costliest?.frame ?? 0, opened: costliest?.frame ?? -1 };
  const [place, change] = useKeptFor("review", [replay.deals, near], {
    ...first,
    seat: near,
    all: marked.length === 0,
  });
  const decisionAt = (/** @type {number} */ frame) => decisions.find((it) => it.frame === frame);

  /** In one column the list is above the board, which would jump as rows open and close.
   * @param {number} frame @param {boolean} open */
  const goTo = (frame, open = false) =>
    change(
      (open || matchMedia(WIDE).matches) && decisionAt(frame)
        ? { frame, opened: frame }
        : { frame },
    );

  const [, setDrill] = useRemembered("drill", "stand");
  const [, setRound] = useKept("drill-round", {});
  const [practise] = useAction(async (/** @type {number} */ seat) => {
    await ask(source, seat);
    setDrill("mistakes");
    setRound({});
    go("drills");
  });

  const next = decisionAt(place.frame);
  return h(
    "div",
    { class: "study review" },
    h(
      "div",
      { class: "study-side" },
      h(Summary, { review, replay, near, own, marks, onPractise: practise }),
      decisions.length > 0 && h(Decisions, { decisions, replay, near, place, onChange: change }),
    ),
    h(
      "div",
      { class: "study-main" },
      h(ChanceGraph, {
        ...{ review, replay, near, marked, frameOf, place },
        onSeat: (seat) => change({ seat }),
        onPick: (frame) => goTo(frame, Boolean(decisionAt(frame)?.mark)),
      }),
      h(StepThrough, {
        ...{ replay, near, index: place.frame },
        onIndex: (frame) => goTo(frame),
        note: next && h(NextMove, { decision: next, players: replay.players }),
      }),
    ),
  );
}

/** @param {{source: Source}} props */
function Reviewing({ source }) {
  const [[done, total], setProgress] = useState([0, 0]);
  const load = useCoach(
    async (signal) => {
      while (!signal.aborted) {
        const asked = performance.now();
        const { review, progress } = await ask(source, source.own);
        if (review) return { review, marks: (await backend.coach()).marks };
        setProgress(progress ?? [0, 0]);
        // A large file is slow to send and to read, so it is sent less often.
        await sleep(Math.max(400, Math.min(3000, 2 * (performance.now() - asked))));
      }
    },
    [source],
  );
  if (load.value) return h(Reviewed, { source, ...load.value });
  if (load.error) return h(Unloaded, { load });
  const title = t("review-working");
  return h(
    "section",
    { class: "paper notice study-waiting" },
    h("h1", {}, title),
    h("progress", { "aria-label": title, ...(total > 0 && { max: total, value: done }) }),
    total > 0
      ? h("small", {}, t("review-progress", { done, total }))
      : h(Pending, { load, words: t("review-queued") }),
  );
}

/** @param {{params: string[]}} props */
export function Screen({ params: [key = "", game = "1"] }) {
  useTitle(t("review-title"));
  const load = useLoad(() => loadRecord(key, Number(game)), []);
  if (!load.value) return h(Unloaded, { load });
  if (load.value.replay.frames.length) return h(Reviewing, { source: load.value });
  return h(Notice, { title: t("review-empty"), text: t("review-empty-text") });
}
