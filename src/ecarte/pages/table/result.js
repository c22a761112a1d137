/** The end of a deal, with its points itemised, and the end of the game. */

import { Card, Chip } from "../cards/card.js";
import { backend } from "../lib/backend.js";
import { Button, IconButton } from "../lib/controls.js";
import { useAction } from "../lib/hooks.js";
import { capitalised, t } from "../lib/i18n.js";
import { playersAt } from "../lib/players.js";
import { downloadRecord } from "../lib/records.js";
import { address, go } from "../lib/router.js";
import { holdSeat } from "../lib/seats.js";
import { classes, h } from "../lib/ui.js";
import { names, person } from "./narration.js";
import { Verdict } from "./seal.js";

/** @import { View } from "../lib/wire.js" */
/** @typedef {{seat: import("../lib/seats.js").Seat, view: View, deal: View["deals"][number], coach: boolean}} Props */

/** The player's own side first. On one device the sides stay as they sat down. @param {View} view */
const sides = ({ opponent, seat }) => (opponent === "local" ? [0, 1] : [seat, 1 - seat]);

/** @param {View} view @param {number} seat */
function nameOf(view, seat) {
  const { name, you } = playersAt(view)[seat];
  return you ? t("you") : name;
}

/** @param {View} view */
export function tallyTold(view) {
  const [first, second] = sides(view);
  const { tally } = view;
  return t("table-tally", {
    first: nameOf(view, first),
    won: tally[first],
    second: nameOf(view, second),
    lost: tally[second],
  });
}

/** @param {Props} props */
function itemised({ view, deal }) {
  const rows = deal.awards.map(({ seat, reason, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(view, seat)),
      h(
        "td",
        {},
        capitalised(t("award-reason", { reason, count: deal.tricks_won[seat] })),
        reason === "turn_up" && [" ", h(Chip, { card: deal.turn_up })],
        reason !== "king" &&
          deal.tricks.length === 5 &&
          h("small", {}, t("result-because", { reason })),
      ),
      h("td", {}, `+${points}`),
    ),
  );
  return rows.length > 0 && h("table", { class: "awards" }, h("tbody", {}, rows));
}

/** Why the game ended with cards unplayed. @param {Props} props */
function suddenEnd({ view, deal }) {
  const players = playersAt(view);
  if (view.resigned !== null)
    return h(
      "p",
      {},
      t(
        view.ending === "abandoned" ? "result-abandoned" : "result-resigned",
        person(players[view.resigned]),
      ),
    );
  if (deal.tricks.length === 5) return null;
  const king = deal.awards.at(-1)?.reason === "king";
  const card = king ? `K${deal.turn_up[1]}` : deal.turn_up;
  const values = {
    ...person(players[deal.dealer]),
    card: names(card),
    target: view.rule_fields.target,
  };
  const why = king
    ? "result-on-king"
    : view.rule_fields.declare_turn_up
      ? "result-on-declaration"
      : "result-on-turn-up";
  return h("div", { class: "why" }, h(Card, { card }), h("p", {}, t(why, values)));
}

/** What can follow a game: above all the rematch, from its offer to its end. @param {Props} props */
function Afterwards({ seat, view, coach }) {
  const { rematch } = view;
  const offer = rematch?.status === "waiting" ? rematch : null;
  const asked = offer?.by === view.seat;
  const [accept] = useAction(async () =>
    go("table", holdSeat((await backend.rematch(seat)).table, seat.token).key),
  );
  const [decline] = useAction(
    async () => offer && backend.withdraw({ table: offer.table, token: seat.token }),
  );
  const stage = offer && !asked ? "offered" : (rematch?.status ?? "none");
  const again = h(
    Button,
    { look: "primary", "data-action": "rematch", onClick: () => accept() },
    t("rematch-button", { stage }),
  );
  return h(
    "div",
    { class: "way-on" },
    offer &&
      h(
        "div",
        { class: "callout offer" },
        h("p", { role: "alert" }, t("rematch-asked", person(playersAt(view)[offer.by ?? 0]))),
        again,
        h(Button, { onClick: () => decline() }, t(asked ? "rematch-withdraw" : "rematch-decline")),
      ),
    h(
      "div",
      { class: "buttons" },
      !offer && again,
      coach && h(Button, { href: address("review", seat.key) }, t("ui-review")),
      h(Button, { href: address("replay", seat.key) }, t("ui-step-through")),
      h(IconButton, {
        icon: "download",
        label: t("ui-download"),
        class: "button",
        onClick: () => downloadRecord(seat),
      }),
    ),
  );
}

/** @param {Props & {onNext: () => void}} props */
export function Result(props) {
  const { seat, view, deal } = props;
  const players = playersAt(view);
  const winner = deal.deal === view.deal ? view.winner : null;
  const final = winner !== null;
  const taker = deal.tricks_won[0] > 2 ? 0 : 1;
  const title = final
    ? t("told-win", person(players[winner]))
    : t("result-takes", { ...person(players[taker]), count: deal.tricks_won[taker] });
  const [left, right] = sides(view);
  const named = (/** @type {number} */ side) =>
    view.opponent === "local" && h("span", {}, players[side].name);
  return h(
    "section",
    { class: classes("paper result", final && "final"), "aria-label": title },
    h(
      "div",
      { class: "result-head" },
      h("h2", {}, title),
      h(
        "p",
        {},
        named(left),
        h("b", {}, `${deal.scores[left]}–${deal.scores[right]}`),
        named(right),
      ),
    ),
    final && suddenEnd(props),
    itemised(props),
    h(
      "div",
      { class: "result-notes" },
      h(Verdict, { seatKey: seat.key, deal }),
      final && view.tally[0] + view.tally[1] > 1 && h("small", { class: "tally" }, tallyTold(view)),
    ),
    final
      ? h(Afterwards, props)
      : h(
          "div",
          { class: "way-on" },
          h(
            Button,
            { look: "primary", "data-action": "next", onClick: props.onNext },
            t("result-next"),
          ),
        ),
  );
}
