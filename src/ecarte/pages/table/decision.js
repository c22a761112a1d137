/** One decision: the question, its buttons, and what tapping a card does. The view says what is legal. */

import { cardName } from "../cards/names.js";
import { fill, findAll, h, keepingFocus } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { playersAt } from "../lib/players.js";
import { ask, speak } from "../lib/widgets.js";
import { sentenceFor } from "../texts/errors.js";
import { t } from "./decision-text.js";

/** @import { View } from "../lib/types.js" */

/** A large button with a line beneath that says what it risks.
 * @param {string} name @param {string} label @param {string} risk @param {() => unknown} onclick */
export const actionButton = (name, label, risk, onclick) =>
  h(
    "button",
    { class: "action", "data-action": name, "data-focus": name, onclick },
    h("strong", {}, label),
    h("span", {}, risk),
  );

/** @param {View} view */
export function question(view) {
  if (view.turn !== view.seat) {
    const other = 1 - view.seat;
    const { name } = playersAt(view)[other];
    return view.present[other] ? t.waitFor(name) : t.isAway(name);
  }
  if (view.discard) return t.askDiscard(view.discard.min, view.discard.max);
  if (view.phase === "play") return view.lead ? t.askReply : t.askLead;
  return view.phase === "propose" ? t.askPropose : t.askAnswer;
}

export class Decision {
  /** @type {Set<string>} */
  #chosen = new Set();
  #askedAboutKing = false;

  /** @param {import("./board.js").Board} board @param {View} view @param {(...actions: string[]) => unknown} act */
  constructor(board, view, act) {
    this.board = board;
    this.view = view;
    this.act = act;
  }

  /** @type {import("./board.js").Holder} */
  hold = (card, face) => {
    const { barred, discard, legal } = this.view;
    const usable = Boolean(discard) || legal.includes(`play ${card}`);
    return h(
      "button",
      {
        class: `pick ${card in barred ? "barred" : ""} ${usable ? "usable" : ""}`,
        "data-focus": card,
        "aria-label": cardName(card) + (card in barred ? `, ${t.notAllowed}` : ""),
        "aria-pressed": discard ? this.#chosen.has(card) : null,
        // A barred card still answers, with the reason.
        "aria-disabled": !usable && !(card in barred),
        onclick: () => this.#tap(card),
      },
      face,
      h("span", { class: "cross" }, icon("close")),
    );
  };

  /** Choose these cards for the discard. @param {Iterable<string>} cards */
  choose(cards) {
    this.#chosen = new Set(cards);
    for (const pick of findAll(this.board.element, ".pick[aria-pressed]"))
      pick.setAttribute("aria-pressed", String(this.#chosen.has(pick.dataset.focus ?? "")));
    this.drawButtons();
  }

  drawButtons() {
    keepingFocus(this.board.actions, () => fill(this.board.actions, this.#buttons()));
  }

  #buttons() {
    const { discard, doubles, legal, seat } = this.view;
    if (discard) return [this.#discardButton(discard.min)];
    const risk = (/** @type {number | null} */ doubled = null) =>
      doubled === null ? t.noDouble : doubled === seat ? t.youDouble : t.theyDouble;
    const words = [
      ["propose", t.propose, doubles.refuse === 1 - seat ? t.proposeDouble : t.proposeRisk],
      ["stand", doubles.stand === null ? t.standAgain : t.stand, risk(doubles.stand)],
      ["accept", t.accept, t.acceptRisk],
      ["refuse", t.refuse, risk(doubles.refuse)],
      ["announce", t.announce, t.announceRisk],
    ];
    return words
      .filter(([word]) => legal.includes(word))
      .map(([word, label, note]) => actionButton(word, label, note, () => this.act(word)));
  }

  /** @param {number} least */
  #discardButton(least) {
    const size = this.#chosen.size;
    if (size < least) {
      const button = actionButton("discard", t.choose, t.chooseFirst, () =>
        this.#object({ code: "empty_discard" }),
      );
      button.setAttribute("aria-disabled", "true");
      return button;
    }
    const [label, risk] = size ? [t.discard(size), t.discardRisk(size)] : [t.keep, t.keepRisk];
    return actionButton("discard", label, risk, () =>
      this.act(["discard", ...this.#chosen].join(" ")),
    );
  }

  /** @param {string} card */
  async #tap(card) {
    const { barred, discard, forfeits_king, legal } = this.view;
    if (discard) return this.#toggle(card, discard.max);
    if (card in barred) return this.#object(barred[card]);
    const play = `play ${card}`;
    if (!legal.includes(play)) return;
    if (!forfeits_king.includes(card) || this.#askedAboutKing) return this.act(play);
    const actions = await ask(t.forfeit, h("p", {}, t.forfeitText), [
      { label: t.keepSecret, value: [play] },
      { label: t.announceAndPlay, value: ["announce", play], style: "primary" },
    ]);
    if (!actions) return;
    this.#askedAboutKing = true;
    this.act(...actions);
  }

  /** @param {string} card @param {number} most */
  #toggle(card, most) {
    const chosen = new Set(this.#chosen);
    if (!chosen.delete(card)) chosen.add(card);
    if (chosen.size > most) return this.#object({ code: "stock_too_small" });
    this.board.prompt.querySelector(".objection")?.remove();
    this.choose(chosen);
  }

  /** @param {Parameters<typeof sentenceFor>[0]} refusal */
  #object(refusal) {
    const sentence = sentenceFor(refusal);
    this.board.prompt.querySelector(".objection")?.remove();
    this.board.prompt.append(h("p", { class: "objection" }, sentence));
    speak(sentence);
  }
}
