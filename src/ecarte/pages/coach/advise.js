/** Advice on any position, for people who play with real cards. */

import { cardFace } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { request } from "../lib/api.js";
import { fill, find, h, keepingFocus, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { chosenRules, spell } from "../lib/rules.js";
import { recall, remember } from "../lib/storage.js";
import { choice, field, speak } from "../lib/widgets.js";
import { t as labels } from "../table/board-text.js";
import { explain } from "../texts/errors.js";
import { nextStep } from "./advise-steps.js";
import { patiently, waitingLine } from "./asking.js";
import { ranking } from "./choices.js";
import { percent } from "./figures.js";
import { cardPicker } from "./picker.js";
import { rulesButton, seated, story } from "./story.js";

stylesheet(new URL("advise.css", import.meta.url));

/** @import { Advice, Position, PositionView } from "./types.js" */

const t = texts(
  {
    title: "Advise",
    dealt: "Who dealt",
    me: "I did",
    opponent: "Opponent",
    myScore: "My score",
    theirScore: "Theirs",
    scoreNote: "The score before the turn-up.",
    hand: "The cards that I was dealt",
    pickHand: (left = 0) => `Pick your hand: ${left} to go`,
    pickTurnUp: "Now pick the turn-up",
    remove: (card = "") => `Take back the ${card}`,
    undo: "Undo the last move",
    clear: "Start again",
    advice: "The coach’s advice",
    needCards:
      "Playing with real cards? Enter your hand and the turn-up, then what has happened, and every choice is ranked here.",
    needMove: "It is your opponent’s turn. Advice comes when it is yours.",
    weighing: "Weighing your choices…",
    dealOver: (scores = "") => `The deal is over, at ${scores}.`,
    gameOver: (scores = "") => `The game is over, at ${scores}.`,
    nextDeal: "Next deal",
    note: "Judged only on what you could know; ± is the standard error.",
    ready: (chance = "") => `The advice is ready. The best choice wins ${chance} of games.`,
  },
  {
    title: "Conseil",
    dealt: "Qui a donné",
    me: "Moi",
    opponent: "L’autre",
    myScore: "Ma marque",
    theirScore: "La sienne",
    scoreNote: "La marque avant la retourne.",
    hand: "Les cartes que j’ai reçues",
    pickHand: (left) => `Désignez votre main : encore ${left}`,
    pickTurnUp: "Désignez maintenant la retourne",
    remove: (card) => `Retirer : ${card}`,
    undo: "Annuler le dernier coup",
    clear: "Recommencer",
    advice: "L’avis du coach",
    needCards:
      "Vous jouez avec de vraies cartes ? Entrez votre main et la retourne, puis ce qui s’est passé : chaque choix sera classé ici.",
    needMove: "C’est à l’adversaire. Le conseil viendra à votre tour.",
    weighing: "Le coach pèse vos choix…",
    dealOver: (scores) => `La donne est finie, à ${scores}.`,
    gameOver: (scores) => `La partie est finie, à ${scores}.`,
    nextDeal: "Donne suivante",
    note: "Jugé sur ce que vous pouviez savoir ; ± est l’erreur type.",
    ready: (chance) => `Le conseil est prêt. Le meilleur choix gagne ${chance} des parties.`,
  },
);

const HAND = 5;
/** @typedef {Omit<Position, "rules">} Entry */
/** @type {Entry} */
const BLANK = { hand: [], turn_up: "", you_dealt: false, scores: [0, 0], moves: [] };

class Adviser {
  /** @type {Entry} */
  entry = { ...BLANK, ...recall("position", {}) };
  form = h("section", { class: "paper stack entry" });
  answer = h("section", { class: "paper stack answer" });
  #turn = new AbortController();
  /** The server is asked for one position's figures at a time. @type {Promise<unknown>} */
  #weighing = Promise.resolve();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {Partial<Entry>} changes */
  async change(changes = {}) {
    const rules = chosenRules();
    const entry = { ...this.entry, ...changes };
    entry.scores = entry.scores.map((score) => Math.min(score, rules.target - 1));
    this.entry = entry;
    remember("position", entry);
    this.#turn.abort();
    this.#turn = new AbortController();
    const turn = AbortSignal.any([this.signal, this.#turn.signal]);
    if (entry.hand.length < HAND || !entry.turn_up) {
      this.#draw(this.#picker());
      return this.#say(h("p", { class: "muted" }, t.needCards));
    }
    const body = { ...entry, rules: spell(rules) };
    this.form.ariaBusy = "true";
    try {
      const view = seated(await request("positions", { body, signal: turn }));
      this.#draw(entry.moves.length > 0 && story(view), this.#step(view));
      if (view.legal.length) await this.#weigh(body, turn);
      else
        this.#say(h("p", { class: "muted" }, view.turn === null ? this.#ending(view) : t.needMove));
    } catch (error) {
      if (turn.aborted) return;
      if (this.form.ariaBusy === "true") this.#draw();
      this.#say(h("p", { class: "callout bad", role: "alert" }, explain(error)));
    }
  }

  /** @param {Position} body @param {AbortSignal} turn */
  async #weigh(body, turn) {
    const line = waitingLine(t.weighing);
    this.#say(line);
    const asked = this.#weighing.then(() =>
      turn.aborted ? null : patiently(() => request("advice", { body }), turn, line),
    );
    this.#weighing = asked.catch(() => {});
    /** @type {Advice} */
    const advice = (await asked)?.advice;
    if (turn.aborted) return;
    this.#say(ranking(advice), h("small", {}, t.note));
    speak(t.ready(percent(advice.choices[0].chance)));
  }

  /** @param {import("../lib/dom.js").Child[]} content */
  #say(...content) {
    fill(this.answer, h("h2", {}, t.advice), ...content);
  }

  /** @param {PositionView} view */
  #ending({ winner, scores }) {
    return (winner === null ? t.dealOver : t.gameOver)(scores.join("–"));
  }

  /** @param {PositionView} view */
  #step(view) {
    const { moves, you_dealt } = this.entry;
    if (view.turn !== null)
      return nextStep(view, (move) => this.change({ moves: [...moves, move] }));
    const onclick = () => this.change({ ...BLANK, you_dealt: !you_dealt, scores: view.scores });
    return h(
      "div",
      { class: "step" },
      h("h2", { class: "asking", tabindex: -1 }, this.#ending(view)),
      view.winner === null && h("button", { class: "button primary", onclick }, t.nextDeal),
    );
  }

  /** @param {string} card */
  #pick(card) {
    const { hand, turn_up } = this.entry;
    if (hand.includes(card))
      return this.change({ hand: hand.filter((c) => c !== card), moves: [] });
    if (card === turn_up) return this.change({ turn_up: "", moves: [] });
    return this.change(hand.length < HAND ? { hand: [...hand, card] } : { turn_up: card });
  }

  #picker() {
    const { hand, turn_up } = this.entry;
    const title = hand.length < HAND ? t.pickHand(HAND - hand.length) : t.pickTurnUp;
    const onPick = (/** @type {string} */ card) => this.#pick(card);
    speak(title);
    return h(
      "div",
      { class: "step" },
      h("h2", { class: "asking", tabindex: -1 }, title),
      cardPicker(title, { chosen: [...hand, turn_up], offered: () => true, onPick }),
    );
  }

  /** @param {string} label @param {string[]} cards @param {number} size */
  #slots(label, cards, size) {
    const slot = (/** @type {string | undefined} */ card) =>
      card
        ? h(
            "button",
            {
              class: "slot",
              "aria-label": t.remove(cardName(card)),
              onclick: () => this.#pick(card),
            },
            cardFace(card),
          )
        : h("span", { class: "slot empty" });
    const slots = Array.from({ length: size }, (_, place) => slot(cards[place]));
    return h(
      "fieldset",
      { class: "choice" },
      h("legend", {}, label),
      h("div", { class: "slots" }, slots),
    );
  }

  /** @param {string} label @param {number} seat */
  #score(label, seat) {
    const { scores } = this.entry;
    const box = h(
      "select",
      {
        "data-focus": `score ${seat}`,
        onchange: () => this.change({ scores: scores.with(seat, Number(box.value)) }),
      },
      Array.from({ length: chosenRules().target }, (_, points) =>
        h("option", { selected: points === scores[seat] }, points),
      ),
    );
    return field(label, box);
  }

  /** @param {import("../lib/dom.js").Child[]} steps */
  #draw(...steps) {
    const { form } = this;
    const { hand, turn_up, you_dealt, moves } = this.entry;
    const dealers = [
      { value: false, label: t.opponent },
      { value: true, label: t.me },
    ];
    /** @param {string} label @param {string} name @param {Partial<Entry>} changes */
    const link = (label, name, changes) =>
      h(
        "button",
        { class: "link", "data-focus": name, onclick: () => this.change(changes) },
        label,
      );
    const hadFocus = form.contains(document.activeElement);
    keepingFocus(form, () =>
      fill(
        form,
        h(
          "div",
          { class: "standing" },
          choice(t.dealt, you_dealt, dealers, (value) =>
            this.change({ you_dealt: value, moves: [] }),
          ),
          this.#score(t.myScore, 0),
          this.#score(t.theirScore, 1),
          h("small", {}, t.scoreNote),
        ),
        h(
          "div",
          { class: "dealt" },
          this.#slots(t.hand, hand, HAND),
          this.#slots(labels.turnUp, [turn_up], 1),
        ),
        ...steps,
        (hand.length > 0 || turn_up) &&
          h(
            "div",
            { class: "undoing" },
            moves.length > 0 && link(t.undo, "undo", { moves: moves.slice(0, -1) }),
            link(t.clear, "clear", { hand: [], turn_up: "", moves: [] }),
          ),
      ),
    );
    form.ariaBusy = "false";
    if (hadFocus && !form.contains(document.activeElement)) find(form, ".asking")?.focus();
  }
}

/** @param {import("../lib/router.js").Visit} visit */
export function show({ root, signal, setTitle }) {
  setTitle(t.title);
  const adviser = new Adviser(signal);
  fill(
    root,
    h(
      "div",
      { class: "page advise" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t.title),
        rulesButton(() => adviser.change()),
      ),
      adviser.form,
      adviser.answer,
    ),
  );
  adviser.change();
}
