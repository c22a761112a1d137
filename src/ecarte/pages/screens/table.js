/** A seat at a table: the waiting room until both players are there, then the game. */

import { useSummons } from "../lib/alerts.js";
import { backend, explain } from "../lib/backend.js";
import { Button, Notice } from "../lib/controls.js";
import { useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { LineDown, useLine } from "../lib/line.js";
import { playersAt } from "../lib/players.js";
import { address } from "../lib/router.js";
import { seatAt } from "../lib/seats.js";
import { Fragment, h } from "../lib/ui.js";
import { WaitingRoom } from "../table/links.js";
import { LiveTable } from "../table/live.js";
import { noteSeal } from "../table/seal.js";

/** What a player in another tab would want to know. @param {import("../lib/wire.js").View} view */
const newsOf = (view) =>
  view.status === "finished"
    ? t("table-over")
    : playersAt(view)[view.turn ?? -1]?.you && t("table-your-turn");

/** @param {{params: string[]}} props */
export function Screen({ params: [key = ""] }) {
  const seat = seatAt(key);
  const { view, problem, refusal, outages } = useLine(
    (watcher) =>
      seat &&
      backend.watch(seat, {
        ...watcher,
        onView(view) {
          noteSeal(key, view);
          watcher.onView(view);
        },
      }),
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
    h(LineDown, { problem, timed: view?.status === "playing" && Boolean(view.clock) }),
    view?.phase === "waiting"
      ? h(WaitingRoom, { seat, view, outages })
      : view && [
          h("h1", { class: "sr-only" }, t("table-title")),
          h(LiveTable, { seat, pushed: view }),
        ],
  );
}
