/** A club's table, for a member who is not playing at it: `#/watch/CLUB/TABLE`. Once over, it is stepped through. */

import { backend, company, explain } from "../lib/backend.js";
import { keyAt } from "../lib/clubs.js";
import { Button, IconButton, Notice, Unloaded } from "../lib/controls.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { LineDown, useLine } from "../lib/line.js";
import { downloadRecord } from "../lib/records.js";
import { address, redirect } from "../lib/router.js";
import { h, useMemo, useState } from "../lib/ui.js";
import { unseated } from "../table/scene.js";
import { StepThrough, useFrame } from "../table/step-through.js";
import { WatchedTable } from "../table/watched.js";
import { nextGame, Onward, ToClub } from "../table/way-on.js";

/** @param {{place: import("../lib/backend.js").Place, tools: import("../lib/ui.js").Children}} props */
function Finished({ place, tools }) {
  const load = useLoad(() => backend.replay(place), []);
  const [index, onIndex] = useFrame(`watch/${place.table}`);
  if (!load.value) return h(Unloaded, { load });
  const save = h(IconButton, {
    icon: "download",
    label: t("ui-download"),
    class: "button",
    onClick: () => downloadRecord(place),
  });
  return h(StepThrough, { replay: load.value, near: 0, index, onIndex, tools: [save, tools] });
}

/** @param {{params: string[]}} props */
export function Screen({ params: [club = "", table = ""] }) {
  const place = { table, token: keyAt(club) ?? "" };
  const { view, problem, refusal } = useLine((watcher) =>
    place.token
      ? company.watch(place, { ...watcher, onView: (seen) => watcher.onView(unseated(seen)) })
      : undefined,
  );
  const overAtFirst = useMemo(() => view?.status === "finished", [Boolean(view)]);
  const [stepping, setStepping] = useState(false);
  const title = view?.players.join(" – ") ?? t("table-title");
  useTitle(title);
  if (!place.token || refusal)
    return h(Notice, {
      title: t("table-closed"),
      text: refusal ? explain(refusal) : t("watch-members"),
    });

  const next = view && nextGame(view);
  const watchNext = () => redirect("watch", club, next ?? table);
  const back = h(IconButton, {
    icon: "people",
    label: t("table-to-club"),
    class: "button",
    href: address("club", club),
  });
  const onward =
    next &&
    h(IconButton, { icon: "last", label: t("rubber-next"), class: "button", onClick: watchNext });
  const afterwards = h(
    "div",
    { class: "buttons" },
    next
      ? h(Onward, { name: "next-game", label: t("rubber-next"), timed: true, onClick: watchNext })
      : h(ToClub, { club }),
    h(Button, { onClick: () => setStepping(true) }, t("ui-step-through")),
  );
  return [
    h("h1", { class: "sr-only" }, title),
    overAtFirst || stepping
      ? h(Finished, { place, tools: [onward, back] })
      : [
          h(LineDown, { problem }),
          view && h(WatchedTable, { pushed: view, tools: back, afterwards }),
        ],
  ];
}
