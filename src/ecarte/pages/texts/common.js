/** Words that several screens use. */

import { texts } from "../lib/i18n.js";

/** @typedef {Record<string, string>} Words */

export const t = texts(
  {
    close: "Close",
    cancel: "Cancel",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "The link is selected: copy it from the box.",
    retry: "Try again",
    newGame: "New game",
    noSuchPage: "There is no such page",
    cannotOpen: "This page could not be opened",
    yourName: "Your name",
    player: (number = 0) => `Player ${number}`,
    stepThrough: "Step through",
    download: "Download",
    levels: /** @type {Words} */ ({
      novice: "Novice",
      book: "Club player",
      expert: "Expert",
      master: "Master",
    }),
    presets: /** @type {Words} */ ({
      house: "House rules",
      classic: "Classic rules",
      custom: "Custom rules",
    }),
    upTo: (target = 0) => `game to ${target}`,
  },
  {
    close: "Fermer",
    cancel: "Annuler",
    copy: "Copier",
    copied: "Lien copié.",
    copyByHand: "Le lien est sélectionné : copiez-le depuis le champ.",
    retry: "Réessayer",
    newGame: "Nouvelle partie",
    noSuchPage: "Cette page n’existe pas",
    cannotOpen: "Impossible d’ouvrir cette page",
    yourName: "Votre nom",
    player: (number) => `Joueur ${number}`,
    stepThrough: "Revoir",
    download: "Télécharger",
    levels: { novice: "Novice", book: "Joueur de club", expert: "Expert", master: "Maître" },
    presets: { house: "Règles maison", classic: "Règles classiques", custom: "Règles sur mesure" },
    upTo: (target) => `partie en ${target}`,
  },
);
