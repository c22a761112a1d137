/** Words that several of the coach's screens use, and those of the ways in from other screens. */

import { texts } from "../lib/i18n.js";

export const t = texts(
  {
    review: "Review",
    opponent: "Opponent",
    perDecision: "Loss per decision",
    tutor: "Tutor: stop me before a serious mistake",
  },
  {
    review: "Analyser",
    opponent: "L’adversaire",
    perDecision: "Perte par décision",
    tutor: "Tuteur : m’arrêter avant une grosse erreur",
  },
);
