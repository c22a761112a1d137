/** Links for another device: the invite, and the private link to one's own seat. */

import { atTable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { playersAt } from "../lib/players.js";
import { describeRules } from "../lib/rules.js";
import { copyField, openDialog } from "../lib/widgets.js";

/** @import { Link, Links, View } from "../lib/types.js" */

const t = texts(
  {
    invite: "Invite a friend",
    inviteText:
      "Send this link, or let your friend scan the code. The cards are dealt as soon as they sit down.",
    inviteTextPlain: "The cards are dealt as soon as someone opens this link and sits down.",
    inviteLink: "Invite link",
    waiting: "Waiting for your friend…",
    rematch: "A rematch",
    waitingRematch: (name = "") => `Waiting for ${name} to accept…`,
    move: "Move to another device",
    moveText:
      "This link opens your seat on another device. Keep it to yourself: whoever has it can see your cards and play them.",
    seatLink: "Private link",
    qr: "QR code of the link",
    network: "It works for devices on the same network as the server.",
    loopback:
      "Another device cannot open this link, because the server listens on this computer only. To fix that, stop the server and start it with this command. The table is kept.",
    offline:
      "Another device cannot open this link, because this computer is on no network. Connect it to one, then reload this page.",
  },
  {
    invite: "Inviter un ami",
    inviteText:
      "Envoyez ce lien, ou faites scanner le code. Les cartes seront données dès que votre ami aura pris place.",
    inviteTextPlain:
      "Les cartes seront données dès que quelqu’un aura ouvert ce lien et pris place.",
    inviteLink: "Lien d’invitation",
    waiting: "En attente de votre ami…",
    rematch: "La revanche",
    waitingRematch: (name) => `On attend que ${name} accepte…`,
    move: "Changer d’appareil",
    moveText:
      "Ce lien ouvre votre place sur un autre appareil. Gardez-le pour vous : il permet de voir vos cartes et de les jouer.",
    seatLink: "Lien privé",
    qr: "Code QR du lien",
    network: "Il fonctionne sur les appareils du même réseau que le serveur.",
    loopback:
      "Un autre appareil ne peut pas ouvrir ce lien, car le serveur n’écoute que sur cet ordinateur. Arrêtez-le et relancez-le avec cette commande. La table est conservée.",
    offline:
      "Un autre appareil ne peut pas ouvrir ce lien, car cet ordinateur n’est sur aucun réseau. Connectez-le, puis rechargez la page.",
  },
);

export const moveLabel = () => t.move;

/** @param {string} label @param {Link} link @param {Links} links */
const shared = (label, { url, qr }, { reach, fix }) => [
  qr && h("img", { class: "qr", src: qr, alt: t.qr, width: 200, height: 200 }),
  copyField(label, url),
  reach === "network" && h("small", {}, t.network),
  (reach === "loopback" || reach === "offline") &&
    h(
      "div",
      { class: "callout" },
      icon("warning"),
      h("p", {}, t[reach], fix && h("code", { class: "command" }, fix)),
    ),
];

/** What shows while the other seat is empty. @param {View} view */
export async function waitingRoom(view) {
  /** @type {Links} */
  const links = await atTable(view.table, "/links");
  const { invite } = links;
  return h(
    "section",
    { class: "paper notice" },
    h(
      "div",
      {},
      h("h1", {}, invite ? t.invite : t.rematch),
      h("p", { class: "muted" }, describeRules(view.rule_fields)),
    ),
    invite && [
      h("p", {}, invite.qr ? t.inviteText : t.inviteTextPlain),
      ...shared(t.inviteLink, invite, links),
    ],
    h(
      "p",
      { class: "waiting", role: "status" },
      invite ? t.waiting : t.waitingRematch(playersAt(view)[1 - view.seat].name),
    ),
  );
}

/** @param {string} table */
export async function openSeatLink(table) {
  /** @type {Links} */
  const links = await atTable(table, "/links");
  openDialog(t.move, h("p", {}, t.moveText), shared(t.seatLink, links.seat, links));
}
