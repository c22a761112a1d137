/** A seat at a table: the waiting room until both players are there, then the game. */

import { useSummons } from "../lib/alerts.js";
import { backend, explain, hasServer } from "../lib/backend.js";
import { Button, Notice } from "../lib/controls.js";
import { useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { playersAt } from "../lib/players.js";
import { address } from "../lib/router.js";
import { seatAt } from "../lib/seats.js";
import { Fragment, h, useEffect, useReducer } from "../lib/ui.js";
import { WaitingRoom } from "../table/links.js";
import { LiveTable } from "../table/live.js";
import { noteSeal } from "../table/seal.js";

/** @import { Refusal } from "../lib/backend.js" */
/** @typedef {{view?: import("../lib/wire.js").View, problem?: Refusal | null, refusal?: Refusal, outages: number}} Line */

/** @param {Line} line @param {Partial<Line>} news @returns {Line} */
const hear = (line, news) => ({
  ...line,
  ...news,
  outages: line.outages + (line.problem && news.problem === null ? 1 : 0),
});

/** What a player in another tab would want to know. @param {import("../lib/wire.js").View} view */
const newsOf = (view) =>
  view.status === "finished"
    ? t("table-over")
    : playersAt(view)[view.turn ?? -1]?.you && t("table-your-turn");

/** @param {{params: string[]}} props */
export function Screen({ params: [key = ""] }) {
  const seat = seatAt(key);
  const [{ view, problem, refusal, outages }, tell] = useReducer(hear, { outages: 0 });
  useEffect(
    () =>
      seat &&
      backend.watch(seat, {
        onView(view) {
          noteSeal(key, view);
          tell({ view });
        },
        onStatus: (problem) => tell({ problem }),
        onRefused: (refusal) => tell({ refusal }),
      }),
    [],
  );
  const news = view && newsOf(view);
  useTitle(news || t("table-title"));
  useSummons(news, view?.players.join(" – "));

  if (!seat || refusal)
    return h(Notice, {
      title: t("table-closed"),
      text: refusal ? explain(refusal) : t("ui-no_seat"),
    });
  if (view?.status === "withdrawn")
    return h(
      Notice,
      { title: t(view.players[1 - view.seat] ? "rematch-off" : "link-withdrawn") },
      h(Button, { href: address("games") }, t("nav-games")),
    );
  return h(
    Fragment,
    {},
    h(
      "p",
      { class: "table-offline", role: "status" },
      problem && [
        problem.code !== "offline" && `${explain(problem)} `,
        hasServer && t("table-reconnecting"),
      ],
    ),
    view?.phase === "waiting"
      ? h(WaitingRoom, { seat, view, outages })
      : view && [
          h("h1", { class: "sr-only" }, t("table-title")),
          h(LiveTable, { seat, pushed: view }),
        ],
  );
}
