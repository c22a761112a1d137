/** The labels on the table. */

import { count, texts } from "../lib/i18n.js";
import { SOMEONE } from "../lib/players.js";

export const t = texts(
  {
    you: "You",
    dealer: "Dealer",
    doubled: "Doubled",
    doubledMeans: "Scores 2 for three tricks or more",
    away: "Away",
    king: "King announced",
    toAct: "To act",
    score: (points = 0, target = 0) => `${points} of ${count(target, "point")}`,
    tricks: (won = 0) => count(won, "trick"),
    took: (counts = "") => `took ${counts}`,
    trumps: "Trumps",
    turnUp: "Turn-up",
    stock: (size = 0) => `Stock ${size}`,
    trick: "On the table",
    lastTrick: "Last trick",
    wonBy: (who = SOMEONE) => (who.you ? "Yours" : who.name),
    hand: (who = SOMEONE) => (who.you ? "Your hand" : `Hand of ${who.name}`),
    faceDown: (cards = 0) => `${count(cards, "card")} face down`,
    deal: (number = 0) => `Deal ${number}`,
  },
  {
    you: "Vous",
    dealer: "Donneur",
    doubled: "Double",
    doubledMeans: "Marque 2 avec trois levées ou plus",
    away: "Hors ligne",
    king: "Roi annoncé",
    toAct: "A la parole",
    score: (points, target) => `${count(points, "point")} sur ${target}`,
    tricks: (won) => count(won, "levée"),
    took: (counts) => `écart : ${counts}`,
    trumps: "Atout",
    turnUp: "Retourne",
    stock: (size) => `Talon ${size}`,
    trick: "Sur le tapis",
    lastTrick: "Dernière levée",
    wonBy: (who) => (who.you ? "Pour vous" : who.name),
    hand: (who) => (who.you ? "Votre main" : `Main : ${who.name}`),
    faceDown: (cards) => `${count(cards, "carte")} face cachée`,
    deal: (number) => `Donne ${number}`,
  },
);
