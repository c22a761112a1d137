/** The rules in a newcomer's words. Where the rules offer a choice, the text takes it as an argument. */

import { count, texts } from "../lib/i18n.js";

export const t = texts(
  {
    title: "How to play",
    lead: (target = 0) =>
      `Two players, five cards each. Win three of the five tricks to score. The first to ${count(target, "point")} wins the game.`,
    cards: "The cards",
    cardsText:
      "There are 32, and every suit ranks like this. Mind the ace: it comes below the jack.",
    highest: "Highest",
    lowest: "Lowest",
    deal: "The deal",
    dealText:
      "You take turns to deal. Each player gets five cards and the next is turned up: its suit is trumps. The other 21 are the stock.",
    turnUp: (kingOnly = false) =>
      kingOnly
        ? "If the turn-up is a king, the dealer scores 1."
        : "Unless the turn-up is an ace, the dealer scores 1.",
    stock: "Stock",
    dealerScores: "Dealer +1",
    noPoint: "No point",
    exchange: "The exchange",
    exchangeText: [
      "The non-dealer either stands, and play begins, or proposes an exchange. The dealer may refuse, and play begins, or accept.",
      "If the dealer accepts, the non-dealer discards 1 to 5 cards and draws as many; then the dealer may change up to 5. This repeats for as long as both agree and the stock lasts.",
    ],
    keep: "Keep trumps and kings",
    discard: "Discard the rest",
    king: "The king of trumps",
    kingText:
      "If you hold it, announce it just before you play your first card and score 1. Leading it to the first trick announces it too. You may keep it secret instead, and go without the point.",
    announced: "Announced: +1",
    play: "The tricks",
    playText:
      "A trick is one card from each player. The non-dealer leads any card. The other must follow suit if able, and with a higher card if able.",
    void: (mustTrump = false) =>
      mustTrump
        ? "If you cannot follow suit, you must play a trump if you have one."
        : "If you cannot follow suit, play any card: you need not trump.",
    winner:
      "The highest trump wins the trick, or else the highest card of the suit led. The winner leads to the next.",
    led: "Led",
    mustWin: "Only the queen will do",
    trumpOnly: "No spade: you must trump",
    anyCard: "No spade: any card",
    heartsTrumps: "Hearts are trumps in these pictures.",
    score: "The score",
    scoreRows: [
      ["Three or four tricks: the point", "1"],
      ["All five tricks: the vole", "2"],
      ["Three tricks or more when doubled", "2"],
      ["The king of trumps, announced", "1"],
    ],
    turnUpRow: (kingOnly = false) =>
      kingOnly ? "A king turned up, to the dealer" : "Any turn-up but an ace, to the dealer",
    doubled: (dealer = false) =>
      `When the cards are played as dealt, one player is doubled, and scores 2 for winning the tricks. If the non-dealer stands without ever proposing, that is the dealer. If the dealer refuses the first proposal, it is ${dealer ? "the dealer too" : "the non-dealer"}. After any exchange nobody is doubled.`,
    end: (target = 0) =>
      `The game ends the moment a player reaches ${target}, even on the turn-up or the king.`,
    readings: "Fine points of the house rules",
    readingsText: [
      "The king and the tricks make at most 3 points in a deal. The turn-up’s point comes on top.",
      "Only a refusal of the first proposal doubles.",
      "A player who proposes must change at least one card.",
      "Who deals next, what four tricks score and what happens when the stock runs short all follow the old books.",
    ],
    start: "Play a game",
  },
  {
    title: "Comment jouer",
    lead: (target) =>
      `Deux joueurs, cinq cartes chacun. Faites trois des cinq levées pour marquer. Le premier à ${count(target, "point")} gagne la partie.`,
    cards: "Les cartes",
    cardsText:
      "Il y en a 32, dans cet ordre à chaque couleur. Attention à l’as : il vient après le valet.",
    highest: "La plus forte",
    lowest: "La plus faible",
    deal: "La donne",
    dealText:
      "On donne à tour de rôle. Chacun reçoit cinq cartes ; la suivante, la retourne, désigne l’atout. Les 21 autres forment le talon.",
    turnUp: (kingOnly) =>
      kingOnly
        ? "Si la retourne est un roi, le donneur marque 1 point."
        : "Sauf si la retourne est un as, le donneur marque 1 point.",
    stock: "Talon",
    dealerScores: "Donneur +1",
    noPoint: "Pas de point",
    exchange: "L’écart",
    exchangeText: [
      "Le premier en cartes, celui qui ne donne pas, joue d’autorité ou propose d’écarter. Le donneur peut refuser, et l’on joue, ou accepter.",
      "S’il accepte, le premier écarte de 1 à 5 cartes et en reprend autant ; le donneur peut ensuite en changer jusqu’à 5. On recommence tant que les deux le veulent et qu’il reste du talon.",
    ],
    keep: "Gardez atouts et rois",
    discard: "Écartez le reste",
    king: "Le roi d’atout",
    kingText:
      "Si vous l’avez, annoncez-le juste avant de jouer votre première carte et marquez 1 point. L’entamer à la première levée vaut annonce. Vous pouvez aussi le taire et renoncer au point.",
    announced: "Annoncé : +1",
    play: "Les levées",
    playText:
      "Une levée, c’est une carte de chaque joueur. Le premier en cartes entame comme il veut. Il faut fournir à la couleur demandée, et forcer, c’est-à-dire monter, si on le peut.",
    void: (mustTrump) =>
      mustTrump
        ? "Si vous ne pouvez pas fournir, vous devez couper si vous avez de l’atout."
        : "Si vous ne pouvez pas fournir, jouez ce que vous voulez : couper n’est pas obligatoire.",
    winner:
      "Le plus fort atout l’emporte ; à défaut, la plus forte carte de la couleur demandée. Qui fait la levée entame la suivante.",
    led: "Entame",
    mustWin: "Seule la dame convient",
    trumpOnly: "Sans pique, il faut couper",
    anyCard: "Sans pique, carte au choix",
    heartsTrumps: "Sur ces images, l’atout est cœur.",
    score: "La marque",
    scoreRows: [
      ["Trois ou quatre levées : le point", "1"],
      ["Les cinq levées : la vole", "2"],
      ["Trois levées ou plus quand on compte double", "2"],
      ["Le roi d’atout annoncé", "1"],
    ],
    turnUpRow: (kingOnly) =>
      kingOnly ? "Un roi retourné, pour le donneur" : "Toute retourne sauf l’as, pour le donneur",
    doubled: (dealer) =>
      `Quand on joue sans avoir écarté, l’un des joueurs compte double : il marque 2 s’il fait le point. Si le premier joue d’autorité, c’est le donneur. Si le donneur refuse la première proposition, c’est ${dealer ? "encore le donneur" : "le premier en cartes"}. Après un écart, personne ne compte double.`,
    end: (target) =>
      `La partie s’arrête dès qu’un joueur atteint ${target}, même sur la retourne ou le roi.`,
    readings: "Précisions sur les règles maison",
    readingsText: [
      "Le roi et les levées valent au plus 3 points par donne. Celui de la retourne vient en plus.",
      "Seul le refus de la première proposition fait compter double.",
      "Qui propose doit changer au moins une carte.",
      "Le tour de donne, la valeur de quatre levées et la fin du talon suivent les anciens traités.",
    ],
    start: "Faire une partie",
  },
);
