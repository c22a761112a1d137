/** The pack's seal: its hash is noted when a deal starts, and checked here when the deal ends. */

import { cardChip } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { noteAtSeat, seatAt } from "../lib/seats.js";
import { openDialog } from "../lib/widgets.js";
// The browser's own crypto.subtle is missing on plain HTTP, which is how a home network plays.
import { sha256 } from "../vendor/sha256.js";

/** @import { SealedDeal, View } from "../lib/types.js" */

const t = texts(
  {
    title: "The pack’s seal",
    sealed: (deal = 0) =>
      `Deal ${deal} is sealed with this fingerprint of the shuffled pack. When the deal ends, this page gets the pack and checks it.`,
    proves:
      "A match proves that the pack was not changed during the deal. It does not prove that the shuffle was fair, or that nobody looked.",
    intact: "Pack checked: unchanged",
    unseen: "Pack shown, with no earlier seal to check",
    broken: "The pack does not match its seal",
    hash: "Fingerprint (SHA-256)",
    salt: "Salt",
    pack: "The pack, from the top",
    yourself: "To check it yourself",
  },
  {
    title: "Le sceau du paquet",
    sealed: (deal) =>
      `La donne ${deal} est scellée par cette empreinte du paquet battu. À la fin de la donne, cette page reçoit le paquet et le vérifie.`,
    proves:
      "La concordance prouve que le paquet n’a pas changé pendant la donne. Elle ne prouve ni qu’il a été bien battu, ni que personne ne l’a regardé.",
    intact: "Paquet vérifié : inchangé",
    unseen: "Paquet dévoilé, sans sceau antérieur à vérifier",
    broken: "Le paquet ne correspond pas à son sceau",
    hash: "Empreinte (SHA-256)",
    salt: "Sel",
    pack: "Le paquet, depuis le dessus",
    yourself: "Pour vérifier vous-même",
  },
);

/** @param {string} table */
const noted = (table) => seatAt(table)?.hashes ?? {};

/** Keep the first hash seen for the deal in play, and those of the two deals before. @param {View} view */
export function noteSeal({ table, deal, deals, pack_hash }) {
  if (deal <= deals.length || deal in noted(table)) return;
  const recent = Object.entries(noted(table)).slice(-2);
  noteAtSeat(table, { hashes: { ...Object.fromEntries(recent), [deal]: pack_hash } });
}

/** @param {SealedDeal} deal */
const sealedText = ({ salt, pack }) => `${salt}:${pack.join(" ")}`;

/** Did every card that was turned, discarded or played come from its place in the pack? @param {SealedDeal} deal */
function playedFromPack({ pack, dealer, turn_up, history }) {
  const stock = pack.slice(11);
  const hands = [new Set(pack.slice(0, 5)), new Set(pack.slice(5, 10))];
  return (
    new Set(pack).size === 32 &&
    pack[10] === turn_up &&
    history.every(({ seat, cards, exchanged }) => {
      const hand = hands[seat === dealer ? 1 : 0];
      const held = cards.every((card) => hand.delete(card));
      for (const card of stock.splice(0, exchanged)) hand.add(card);
      return held;
    })
  );
}

/** @param {string} table @param {SealedDeal} deal */
function verdictOn(table, deal) {
  const promised = noted(table)[deal.deal];
  if (sha256(sealedText(deal)) !== (promised ?? deal.pack_hash) || !playedFromPack(deal))
    return "broken";
  return promised ? "intact" : "unseen";
}

/** @param {string} label @param {import("../lib/dom.js").Child} value */
const fact = (label, value) => h("div", {}, h("h3", { class: "eyebrow" }, label), value);

/** The seal of the deal in play. @param {View} view */
export function sealButton({ deal, pack_hash }) {
  const onclick = () =>
    openDialog(
      t.title,
      h("p", {}, t.sealed(deal)),
      fact(t.hash, h("code", {}, pack_hash)),
      h("small", {}, t.proves),
    );
  return h(
    "button",
    { class: "seal", title: t.title, "data-focus": "seal", onclick },
    icon("shield"),
    h("span", { class: "sr-only" }, t.title),
    pack_hash.slice(0, 8),
  );
}

/** The outcome of the check, which opens on its evidence. @param {string} table @param {SealedDeal} deal */
export function verdictButton(table, deal) {
  const verdict = verdictOn(table, deal);
  const onclick = () =>
    openDialog(
      t[verdict],
      h("p", {}, t.proves),
      fact(t.hash, h("code", {}, noted(table)[deal.deal] ?? deal.pack_hash)),
      fact(t.salt, h("code", {}, deal.salt)),
      fact(t.pack, h("div", { class: "card-row" }, deal.pack.map(cardChip))),
      fact(t.yourself, h("code", {}, `printf %s '${sealedText(deal)}' | sha256sum`)),
    );
  return h(
    "button",
    { class: `seal ${verdict}`, "data-focus": "verdict", onclick },
    verdict !== "unseen" && icon(verdict === "intact" ? "shield" : "warning"),
    t[verdict],
  );
}
