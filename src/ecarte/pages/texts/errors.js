/** Every refusal that the server can send, by its code. */

import { theCard } from "../cards/names.js";
import { ApiError } from "../lib/api.js";
import { listOf, texts } from "../lib/i18n.js";

const t = texts(
  {
    instead: (cards = "") => `: play ${cards}`,
    line: (line = 0, cause = "") => `Line ${line} of this record cannot be read: ${cause}`,
    unexpected: "Something went wrong. Reloading the page loses nothing",
    codes: /** @type {Record<string, string>} */ ({
      game_over: "The game is over",
      deal_due: "The cards have not been dealt yet",
      deal_in_play: "This deal is not finished yet",
      must_propose_or_stand: "You must first propose an exchange or stand",
      must_accept_or_refuse: "You must first accept or refuse the proposal",
      must_discard: "You must first say which cards you discard",
      must_play: "The exchange is over: you must play a card",
      not_held: "You can only play or discard cards that you hold",
      repeated_card: "You named the same card twice",
      empty_discard: "You proposed, so you must discard at least one card",
      stock_too_small: "You cannot discard more cards than the stock holds",
      stock_unknown: "The stock is not listed far enough to draw that many cards",
      no_king: "You can only announce the king of trumps if you hold it",
      already_announced: "You have already announced the king",
      late_announce: "The king can only be announced before you play your first card",
      must_follow: "You must follow suit if you can",
      must_win: "You must win the trick if you can",
      must_trump: "You cannot follow suit, so you must trump",
      offline: "The server cannot be reached just now",
      bad_host:
        "The server does not answer to this address. Its owner can name it with --public-url",
      bad_origin:
        "The server takes this page for another site. Its owner can name it with --public-url",
      no_token:
        "This browser holds no seat at that table. Open your private link, or ask for an invite",
      bad_token: "That key does not open this table. Check that the whole link was copied",
      bad_invite: "This invite is not valid. Check that the whole link was copied",
      no_such_table: "That table does not exist, or is no longer kept",
      not_found: "The server has no such page",
      bad_method: "The server did not understand the request",
      bad_request: "The server did not understand the request",
      stale: "The game moved on before your move arrived",
      seat_taken: "Someone has already taken this seat",
      game_not_over: "The game is not over yet",
      too_large: "That is too large for the server to read",
      bad_name: "A name takes 1 to 40 characters, with no control characters",
      bad_rules: "The server cannot read those rules",
      bad_opponent: "That opponent is not available on this server",
      bad_action: "The server cannot read that move",
      bad_record: "This file is not a record that can be read",
      waiting: "The other player has not arrived yet",
      not_your_turn: "It is not your turn",
      too_many_tables: "Too many tables were opened from here. Wait a moment and try again",
      too_many_sockets: "Too many pages are open on this server. Close one and try again",
      server_error: "The server met an error. Your game is safe",
      unavailable: "The saved games cannot be reached just now. Try again in a moment",
      no_hints: "Hints are given only against the computer",
      no_coach: "This server has no coach, because Numba is not installed on it",
      warming_up: "The coach is still getting ready. Try again in half a minute",
      bad_position: "No deal could have gone like this. Undo the last move, or start again",
      too_long: "This game is too long to review here. The ecarte review command has no limit",
      busy: "The server is busy. Try again in a moment",
      disk_full: "The server’s disk is full, so nothing was changed. Try again once there is room",
    }),
  },
  {
    instead: (cards) => ` : jouez ${cards}`,
    line: (line, cause) =>
      `La ligne ${line} de ce relevé est illisible. Détail, en anglais : ${cause}`,
    unexpected: "Une erreur est survenue. Vous pouvez recharger la page sans rien perdre",
    codes: {
      game_over: "La partie est terminée",
      deal_due: "Les cartes ne sont pas encore données",
      deal_in_play: "Cette donne n’est pas terminée",
      must_propose_or_stand: "Il faut d’abord proposer ou jouer d’autorité",
      must_accept_or_refuse: "Il faut d’abord accepter ou refuser la proposition",
      must_discard: "Il faut d’abord choisir votre écart",
      must_play: "L’écart est terminé : il faut jouer une carte",
      not_held: "Vous ne pouvez jouer ou écarter que vos propres cartes",
      repeated_card: "Vous avez désigné deux fois la même carte",
      empty_discard: "Vous avez proposé : il faut écarter au moins une carte",
      stock_too_small: "Vous ne pouvez pas écarter plus de cartes qu’il n’en reste au talon",
      stock_unknown: "Le talon n’est pas noté assez loin pour tirer autant de cartes",
      no_king: "Il faut avoir le roi d’atout pour l’annoncer",
      already_announced: "Vous avez déjà annoncé le roi",
      late_announce: "Le roi ne s’annonce qu’avant de jouer sa première carte",
      must_follow: "Il faut fournir à la couleur demandée",
      must_win: "Il faut forcer quand on le peut",
      must_trump: "Vous ne pouvez pas fournir, il faut donc couper",
      offline: "Le serveur est injoignable pour le moment",
      bad_host:
        "Le serveur ne répond pas à cette adresse. Son responsable peut la déclarer avec --public-url",
      bad_origin:
        "Le serveur prend cette page pour un autre site. Son responsable peut la déclarer avec --public-url",
      no_token:
        "Ce navigateur n’a pas de place à cette table. Ouvrez votre lien privé ou demandez une invitation",
      bad_token: "Cette clé n’ouvre pas cette table. Vérifiez que le lien a été copié en entier",
      bad_invite: "Cette invitation n’est pas valable. Vérifiez que le lien a été copié en entier",
      no_such_table: "Cette table n’existe pas, ou n’est plus conservée",
      not_found: "Le serveur ne connaît pas cette page",
      bad_method: "Le serveur n’a pas compris la demande",
      bad_request: "Le serveur n’a pas compris la demande",
      stale: "La partie a avancé avant l’arrivée de votre coup",
      seat_taken: "Cette place est déjà prise",
      game_not_over: "La partie n’est pas terminée",
      too_large: "C’est trop volumineux pour le serveur",
      bad_name: "Un nom compte de 1 à 40 caractères, sans caractère de contrôle",
      bad_rules: "Le serveur ne comprend pas ces règles",
      bad_opponent: "Cet adversaire n’est pas disponible sur ce serveur",
      bad_action: "Le serveur ne comprend pas ce coup",
      bad_record: "Ce fichier n’est pas un relevé de partie lisible",
      waiting: "L’autre joueur n’est pas encore arrivé",
      not_your_turn: "Ce n’est pas à vous de jouer",
      too_many_tables:
        "Trop de tables ont été ouvertes d’ici. Patientez un instant, puis réessayez",
      too_many_sockets: "Trop de pages sont ouvertes sur ce serveur. Fermez-en une, puis réessayez",
      server_error: "Le serveur a rencontré une erreur. Votre partie est intacte",
      unavailable: "Les parties enregistrées sont inaccessibles. Réessayez dans un instant",
      no_hints: "Les conseils ne sont donnés que contre l’ordinateur",
      no_coach: "Ce serveur n’a pas de coach, car Numba n’y est pas installé",
      warming_up: "Le coach se prépare encore. Réessayez dans une demi-minute",
      bad_position:
        "Aucune donne n’a pu se dérouler ainsi. Annulez le dernier coup, ou recommencez",
      too_long:
        "Cette partie est trop longue pour être analysée ici. La commande ecarte review est sans limite",
      busy: "Le serveur est occupé. Réessayez dans un instant",
      disk_full:
        "Le disque du serveur est plein : rien n’a été modifié. Réessayez quand il y aura de la place",
    },
  },
);

/** @param {{code: string, message?: string, cards?: string[]}} refusal */
export function sentenceFor({ code, message, cards = [] }) {
  const instead = cards.length ? t.instead(listOf(cards.map(theCard), "disjunction")) : "";
  return `${t.codes[code] ?? message ?? t.unexpected}${instead}.`;
}

/** Whatever was thrown, as a sentence for the player. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return `${t.unexpected}.`;
  }
  if (error.line) return t.line(error.line, error.message.replace(/^line \d+: /i, ""));
  return sentenceFor(error);
}
