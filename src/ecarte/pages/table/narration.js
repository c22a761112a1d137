/** What happened, in sentences: for the prompt, the replay and a screen reader. */

import { sorted } from "../cards/card.js";
import { cardName, suitName, theCard } from "../cards/names.js";
import { count, listOf, texts } from "../lib/i18n.js";
import { SOMEONE } from "../lib/players.js";
import { t as labels } from "./board-text.js";

/** @import { Move } from "../lib/types.js" */
/** @import { Player } from "../lib/players.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Player} who @param {string} verb */
const en = (who, verb) => (who.you ? `You ${verb}` : `${who.name} ${verb}s`);
/** @param {Player} who @param {string} vous @param {string} il */
const fr = (who, vous, il) => (who.you ? `Vous ${vous}` : `${who.name} ${il}`);

const t = texts(
  {
    deals: (who = SOMEONE, card = "", scores = false) =>
      `${en(who, "turn")} up ${card}${scores ? " for 1 point" : ""}.`,
    propose: (who = SOMEONE) => `${en(who, "propose")} an exchange.`,
    stand: (who = SOMEONE) => `${en(who, "stand")}.`,
    accept: (who = SOMEONE) => `${en(who, "accept")}.`,
    refuse: (who = SOMEONE) => `${en(who, "refuse")}.`,
    announce: (who = SOMEONE) => `${en(who, "announce")} the king.`,
    discard: (who = SOMEONE, cards = 0) =>
      `${en(who, "take")} ${cards ? count(cards, "card") : "no cards"}.`,
    draws: (who = SOMEONE, cards = "") => `${en(who, "draw")} ${cards}.`,
    play: (who = SOMEONE, card = "") => `${en(who, "play")} ${card}.`,
    wins: (who = SOMEONE) => `${en(who, "win")} the trick.`,
    isDoubled: (who = SOMEONE) => (who.you ? "You are doubled." : `${who.name} is doubled.`),
    isDealer: (who = SOMEONE) => `${en(who, "deal")}.`,
    has: (who = SOMEONE, what = "") => `${who.you ? "You have" : `${who.name} has`} ${what}.`,
    labelled: (label = "", what = "") => `${label}: ${what}.`,
  },
  {
    deals: (who, card, scores) =>
      `${fr(who, "retournez", "retourne")} ${card}${scores ? " : 1 point" : ""}.`,
    propose: (who) => `${fr(who, "proposez", "propose")} d’écarter.`,
    stand: (who) => `${fr(who, "décidez", "décide")} de jouer.`,
    accept: (who) => `${fr(who, "acceptez", "accepte")}.`,
    refuse: (who) => `${fr(who, "refusez", "refuse")}.`,
    announce: (who) => `${fr(who, "annoncez", "annonce")} le roi.`,
    discard: (who, cards) =>
      cards
        ? `${fr(who, "prenez", "prend")} ${count(cards, "carte")}.`
        : `${fr(who, "gardez vos", "garde ses")} cartes.`,
    draws: (who, cards) => `${fr(who, "tirez", "tire")} ${cards}.`,
    play: (who, card) => `${fr(who, "jouez", "joue")} ${card}.`,
    wins: (who) => `${fr(who, "faites", "fait")} la levée.`,
    isDoubled: (who) => `${fr(who, "comptez", "compte")} double.`,
    isDealer: (who) => `${fr(who, "donnez", "donne")}.`,
    has: (who, what) => `${fr(who, "avez", "a")} ${what}.`,
    labelled: (label, what) => `${label} : ${what}.`,
  },
);

/** @param {Scene} scene */
export const dealTold = ({ players, dealer, turn_up, awards }) =>
  t.deals(
    players[dealer],
    theCard(turn_up),
    awards.some((award) => award.reason === "turn_up"),
  );

/** @param {Scene} scene @param {Move} move @param {boolean} fully With the cards drawn, where known. */
export function moveTold(scene, move, fully = false) {
  const who = scene.players[move.seat];
  if (move.kind === "discard")
    return fully && move.drawn.length
      ? t.draws(who, listOf(move.drawn.map(theCard)))
      : t.discard(who, move.exchanged);
  if (move.kind !== "play") return t[move.kind](who);
  const trick = scene.tricks.find(({ reply }) => reply === move.cards[0]);
  return (
    t.play(who, theCard(move.cards[0])) + (trick ? ` ${t.wins(scene.players[trick.winner])}` : "")
  );
}

/** The latest news that the cards on the table do not already tell. @param {Scene} scene */
export function news(scene) {
  const { history, tricks, players } = scene;
  const trick = tricks.at(-1);
  if (trick) return scene.lead ? "" : t.wins(players[trick.winner]);
  const word = history.findLast((move) => move.kind !== "play");
  if (!word) return dealTold(scene);
  const doubles = word.kind !== "announce" && scene.doubled !== null;
  return moveTold(scene, word) + (doubles ? ` ${t.isDoubled(players[scene.doubled ?? 0])}` : "");
}

/** @param {Scene} scene */
function handTold({ hands, near, players, turn_up }) {
  const cards = sorted(
    hands[near].filter((card) => card !== null),
    turn_up,
  ).map(cardName);
  return cards.length ? t.labelled(labels.hand(players[near]), listOf(cards)) : "";
}

/** Everything that happened between two scenes. @param {Scene | undefined} before @param {Scene} scene */
export function changesTold(before, scene) {
  const earlier = before?.deal === scene.deal ? before : undefined;
  const told = earlier ? [] : [`${labels.deal(scene.deal)}.`, dealTold(scene), handTold(scene)];
  const faceUp = !scene.hands[scene.near].includes(null);
  for (const move of scene.history.slice(earlier?.history.length ?? 0))
    told.push(moveTold(scene, move, faceUp && move.seat === scene.near));
  if (faceUp && earlier?.hands[scene.near].includes(null)) told.push(handTold(scene));
  if (scene.doubled !== null && scene.doubled !== earlier?.doubled)
    told.push(t.isDoubled(scene.players[scene.doubled]));
  return told.join(" ");
}

/** All that is in sight. @param {Scene} scene */
export function stateTold(scene) {
  const { players, near } = scene;
  const holding = (/** @type {number} */ seat) =>
    t.has(
      players[seat],
      listOf([
        labels.score(scene.scores[seat], scene.target),
        labels.tricks(scene.tricks_won[seat]),
      ]),
    );
  return [
    t.labelled(labels.trumps, suitName(scene.turn_up[1])),
    scene.lead && t.labelled(labels.trick, cardName(scene.lead)),
    handTold(scene),
    holding(near),
    holding(1 - near),
    t.isDealer(players[scene.dealer]),
    scene.doubled !== null && t.isDoubled(players[scene.doubled]),
    `${labels.stock(scene.stock_size)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
