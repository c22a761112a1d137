/** A position that belongs to no table, made to look like one, and told in sentences. */

import { sorted } from "../cards/card.js";
import { Button } from "../lib/controls.js";
import { Dialog } from "../lib/dialog.js";
import { cardsText, t } from "../lib/i18n.js";
import { describeRules, RulesPicker, useRules } from "../lib/rules.js";
import { Fragment, h, useState } from "../lib/ui.js";
import { TextButton } from "./figures.js";
import { withChips } from "./words.js";

/** @import { PositionView } from "./types.js" */

/** @param {PositionView} view @param {number} deal Another number makes the board deal afresh. */
export const seated = (view, deal) => ({
  ...view,
  deal,
  players: [t("you"), t("coach-opponent")],
  opponent: "",
  present: [true, true],
});

/** A seat, as the messages about a player want it. @param {number} seat */
export const player = (seat) => ({ who: seat ? "other" : "you", name: t("coach-opponent") });

/** @param {string[]} cards */
const worded = (cards) => cardsText(sorted(cards, null).join(" "));

/** A trick is one sentence, told at its second card. @param {PositionView} view */
export function sentencesOf({ dealer, turn_up, history, lead, tricks }) {
  const turned = { card: worded([turn_up]), suit: t(`suit-${turn_up[1]}`) };
  const moves = history.flatMap(({ seat, kind, cards, drawn, exchanged: count }) => {
    const told = { ...player(seat), cards: worded(cards), drawn: worded(drawn), count };
    if (kind === "discard")
      return t(drawn.length ? "told-exchange" : count ? "told-discard" : "told-keep", told);
    if (kind !== "play") return t(`told-${kind}`, told);
    if (cards[0] === lead) return t("told-lead", { ...told, card: told.cards });
    const trick = tricks.find(({ reply }) => reply === cards[0]);
    if (!trick) return [];
    const outcome = trick.winner ? "lost" : "won";
    const values = { lead: worded([trick.lead]), reply: told.cards, outcome };
    return t(seat ? "story-you-lead" : "story-you-reply", values);
  });
  return [t("told-turn-up", { ...player(dealer), ...turned }), ...moves];
}

/** @param {{view: PositionView}} props */
export function Story({ view }) {
  const lines = sentencesOf(view).map((told) => h("li", {}, withChips(told)));
  const title = h("h2", { class: "eyebrow" }, t("story-title"));
  return h("div", { class: "coach-story" }, title, h("ol", {}, lines));
}

/** The chosen rules in a line, which opens their picker. */
export function RulesButton() {
  const [open, setOpen] = useState(false);
  const onClose = () => setOpen(false);
  return h(
    Fragment,
    {},
    h(TextButton, { onClick: () => setOpen(true) }, describeRules(useRules())),
    open &&
      h(
        Dialog,
        { title: t("coach-change-rules"), onClose },
        h(RulesPicker, {}),
        h(Button, { look: "primary", onClick: onClose }, t("coach-done")),
      ),
  );
}
