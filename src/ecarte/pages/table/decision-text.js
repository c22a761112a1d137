/** What a player is asked, and what each answer risks. */

import { count, texts } from "../lib/i18n.js";

export const t = texts(
  {
    askPropose: "Exchange, or play these cards?",
    askAnswer: "Accept, or refuse and play?",
    askDiscard: (least = 0, most = 0) =>
      least === most
        ? `Choose ${count(most, "card")} to discard.`
        : least
          ? `Choose ${least} to ${most} cards to discard.`
          : `Choose up to ${count(most, "card")} to discard.`,
    askLead: "Your lead.",
    askReply: "Your turn to play.",
    waitFor: (name = "") => `Waiting for ${name}…`,
    isAway: (name = "") => `${name} is away. The game will keep.`,
    propose: "Propose",
    proposeRisk: "The dealer may refuse, or draw too",
    proposeDouble: "If refused, losing the tricks costs 2 too",
    stand: "Stand",
    standAgain: "Stand",
    accept: "Accept",
    acceptRisk: "You may draw, but they draw first",
    refuse: "Refuse",
    theyDouble: "If you lose the tricks, they score 2",
    youDouble: "If you win the tricks, you score 2",
    noDouble: "Play now; nobody is doubled",
    discard: (cards = 0) => `Discard ${count(cards, "card")}`,
    discardRisk: (cards = 0) => `You draw ${cards}, and cannot undo it`,
    keep: "Keep all five",
    keepRisk: "You draw nothing",
    choose: "Discard",
    chooseFirst: "Choose your cards first",
    announce: "Announce the king",
    announceRisk: "Scores 1, but shows that you hold it",
    forfeit: "You hold the king of trumps",
    forfeitText: "Announce it now and you score 1. Once you have played a card, it is too late.",
    announceAndPlay: "Announce, then play",
    keepSecret: "Keep it secret",
    notAllowed: "cannot be played",
  },
  {
    askPropose: "Écarter, ou jouer ces cartes ?",
    askAnswer: "Accepter, ou refuser et jouer ?",
    askDiscard: (least, most) =>
      least === most
        ? `Choisissez ${count(most, "carte")} à écarter.`
        : least
          ? `Écartez de ${least} à ${most} cartes.`
          : `Écartez jusqu’à ${count(most, "carte")}.`,
    askLead: "À vous d’entamer.",
    askReply: "À vous de jouer.",
    waitFor: (name) => `${name} réfléchit…`,
    isAway: (name) => `${name} est hors ligne. La partie attendra.`,
    propose: "Proposer",
    proposeRisk: "Le donneur peut refuser, ou écarter aussi",
    proposeDouble: "En cas de refus, le donneur compte double aussi",
    stand: "Jouer d’autorité",
    standAgain: "Jouer",
    accept: "Accepter",
    acceptRisk: "Vous écarterez, mais en second",
    refuse: "Refuser",
    theyDouble: "Si vous perdez le point, l’adversaire marque 2",
    youDouble: "Si vous faites le point, vous marquez 2",
    noDouble: "On joue ; personne ne compte double",
    discard: (cards) => `Écarter ${count(cards, "carte")}`,
    discardRisk: (cards) => `Vous en tirez ${cards}, sans retour possible`,
    keep: "Tout garder",
    keepRisk: "Vous ne tirez aucune carte",
    choose: "Écarter",
    chooseFirst: "Choisissez d’abord vos cartes",
    announce: "Annoncer le roi",
    announceRisk: "1 point, mais l’adversaire le saura",
    forfeit: "Vous avez le roi d’atout",
    forfeitText:
      "Annoncez-le maintenant pour marquer 1 point. Une fois votre carte jouée, il sera trop tard.",
    announceAndPlay: "Annoncer, puis jouer",
    keepSecret: "Le taire",
    notAllowed: "injouable",
  },
);
