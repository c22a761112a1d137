/** Asking what happened next. The server lists what could have, and this only offers its list. */

import { cardFace, sorted } from "../cards/card.js";
import { fill, find, h, keepingFocus } from "../lib/dom.js";
import { count, texts } from "../lib/i18n.js";
import { t as buttons } from "../table/decision-text.js";
import { cardPicker } from "./picker.js";
import { actionText } from "./words.js";

/** @import { PositionView } from "./types.js" */
/** @typedef {(move: string) => void} OnMove */

const t = texts(
  {
    yours: "Your turn: what do you do?",
    theirs: "What did your opponent do?",
    theirCard: "Which card did your opponent play?",
    theirDiscard: "How many cards did your opponent take?",
    did: /** @type {Record<string, string>} */ ({
      propose: "Proposed",
      stand: "Stood",
      accept: "Accepted",
      refuse: "Refused",
      announce: "Announced the king",
    }),
    drew: (cards = 0) => `Pick the ${cards === 1 ? "card" : count(cards, "card")} that you drew`,
    back: "Back",
  },
  {
    yours: "À vous : que faites-vous ?",
    theirs: "Qu’a fait l’adversaire ?",
    theirCard: "Quelle carte l’adversaire a-t-il jouée ?",
    theirDiscard: "Combien de cartes l’adversaire a-t-il prises ?",
    did: {
      propose: "Il a proposé",
      stand: "Il a joué d’autorité",
      accept: "Il a accepté",
      refuse: "Il a refusé",
      announce: "Il a annoncé le roi",
    },
    drew: (cards) => `Désignez ${cards === 1 ? "la carte tirée" : `les ${cards} cartes tirées`}`,
    back: "Retour",
  },
);

/** @param {string} title */
const asking = (title) => h("h2", { class: "asking", tabindex: -1 }, title);

/** @param {string} name @param {string} label @param {() => void} onclick */
const button = (name, label, onclick, disabled = false) =>
  h("button", { class: "button", "data-focus": name, disabled, onclick }, label);

/** @param {(HTMLElement | false)[]} some */
const buttonRow = (some) => some.some(Boolean) && h("div", { class: "buttons" }, some);

/** @param {PositionView} view @param {OnMove} onMove */
function theirStep({ possible, phase }, onMove) {
  const title = phase === "play" ? t.theirCard : phase === "discard" ? t.theirDiscard : t.theirs;
  const words = possible.filter((move) => !move.startsWith("play"));
  return [
    asking(title),
    buttonRow(
      words.map((move) => button(move, t.did[move] ?? move.split(" ")[1], () => onMove(move))),
    ),
    phase === "play" &&
      cardPicker(title, {
        offered: (card) => possible.includes(`play ${card}`),
        onPick: (card) => onMove(`play ${card}`),
      }),
  ];
}

/** @param {PositionView} view @param {(card: string) => import("../lib/dom.js").Attributes} attributes */
const handOf = ({ hand, turn_up }, attributes) =>
  h(
    "div",
    { class: "slots" },
    sorted(hand, turn_up).map((card) =>
      h(
        "button",
        { class: "slot", "data-focus": `own ${card}`, ...attributes(card) },
        cardFace(card),
      ),
    ),
  );

/** @param {string[]} cards @param {string} card */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];

/** First the cards thrown, then those drawn. @param {HTMLElement} root @param {PositionView} view
 * @param {{min: number, max: number}} sizes @param {OnMove} onMove */
function ownDiscard(root, view, { min, max }, onMove) {
  const seen = [view.turn_up, ...view.hand, ...view.history.flatMap((move) => move.cards)];
  const redraw = (/** @type {import("../lib/dom.js").Child[]} */ ...content) => {
    keepingFocus(root, () => fill(root, ...content));
    if (document.activeElement === document.body) find(root, ".asking")?.focus();
  };

  /** @param {string[]} thrown */
  function throwing(thrown) {
    const size = thrown.length;
    const label = size ? buttons.discard(size) : min ? buttons.choose : buttons.keep;
    const confirm = () => (size ? drawing(thrown, []) : onMove("discard 0"));
    redraw(
      asking(t.yours),
      handOf(view, (card) => ({
        "aria-pressed": thrown.includes(card),
        onclick: () => throwing(toggled(thrown, card)),
      })),
      buttonRow([button("discard", label, confirm, size < min || size > max)]),
    );
  }

  /** @param {string[]} thrown @param {string[]} drawn */
  function drawing(thrown, drawn) {
    if (drawn.length === thrown.length)
      return onMove(`discard ${thrown.join(" ")} draw ${drawn.join(" ")}`);
    redraw(
      asking(t.drew(thrown.length)),
      cardPicker(t.drew(thrown.length), {
        chosen: drawn,
        offered: (card) => !seen.includes(card),
        onPick: (card) => drawing(thrown, toggled(drawn, card)),
      }),
      buttonRow([button("back", t.back, () => throwing(thrown))]),
    );
  }
  throwing([]);
}

/** @param {PositionView} view @param {OnMove} onMove */
export function nextStep(view, onMove) {
  const { legal, discard, phase } = view;
  const root = h("div", { class: "step" });
  if (view.turn !== view.seat) return fill(root, ...theirStep(view, onMove));
  if (discard) {
    ownDiscard(root, view, discard, onMove);
    return root;
  }
  const words = legal.filter((move) => !move.startsWith("play"));
  return fill(
    root,
    asking(t.yours),
    phase === "play" &&
      handOf(view, (card) => ({
        disabled: !legal.includes(`play ${card}`),
        onclick: () => onMove(`play ${card}`),
      })),
    buttonRow(words.map((move) => button(move, actionText(move), () => onMove(move)))),
  );
}
