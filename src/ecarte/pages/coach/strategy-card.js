/** The one page to learn by heart. Every number on it comes from the study. */

import { h } from "../lib/dom.js";
import { listOf, texts } from "../lib/i18n.js";
import { inWords, suitOf } from "./strategy-parts.js";
import { withChips } from "./words.js";

/** @import { Card, Study } from "./strategy-types.js" */
/** @typedef {Record<string, string>} Words */

const t = texts(
  {
    title: (rules = "") => `The card to learn: ${rules.toLowerCase()}`,
    print: "Print",
    count: "Count your hand",
    trump: "each trump",
    oddTrump: "of trumps",
    plain: "plain",
    void: "each plain suit lacking",
    example: (sum = "", total = 0) =>
      `With hearts trumps, [9H] [7H] [QS] [TS] [8D] and no clubs make ${sum} = ${total}.`,
    nonDealer: "Non-dealer",
    dealer: "Dealer",
    stand: (mark = 0) =>
      mark ? `Stand with ${mark} or more; otherwise propose.` : "Stand on anything.",
    refuse: (mark = 0) =>
      mark ? `Refuse with ${mark} or more; otherwise accept.` : "Refuse on anything.",
    eager: (mark = 0) => `But against a player who often proposes, accept with less than ${mark}.`,
    king_held: "Holding the trump king",
    king_turned: "King turned up",
    he: (score = 0) => `Opponent at ${score}`,
    you: (score = 0) => `You at ${score}`,
    need: (parts = "") => `You need ${parts}.`,
    shift: (size = 0, more = false, to = "") => `${size} ${more ? "more" : "less"} to ${to}`,
    verbs: { stand: "stand", refuse: "refuse", both: "stand or refuse" },
    again: "After an exchange",
    always: "Stand, or refuse, on anything.",
    discard: "Discard",
    keeps: /** @type {Words} */ ({
      kings: "trumps and kings",
      king_queen: "trumps, kings, and a queen with her king",
      queens: "trumps, kings and queens",
    }),
    keep: (cards = "", asDealer = "") =>
      `Keep only ${cards}${asDealer && `; as dealer, ${asDealer}`}.`,
    king: "King of trumps",
    kingText: (score = 0) => `Always announce it. If you have ${score}, never exchange: it wins.`,
    lead: "Lead",
    trumpLeads: /** @type {Words} */ ({
      three: "you hold three or more",
      most: "more than half of your cards are trumps",
      half: "at least half of your cards are trumps",
    }),
    leadTrump: (when = "", master = false) =>
      `Your top trump if ${when}${master ? ", or if it is the best still out" : ""}.`,
    leadPlain: (goOn = false, longest = false) =>
      `Otherwise ${goOn ? "go on with a suit that you have led, or else " : ""}lead ${longest ? "the top of your longest suit" : "your highest plain card"}.`,
    lastTwo: "Last two cards",
    lastTwoText:
      "With a trump and a plain card, lead the trump, unless you have won exactly two tricks.",
    second: "Playing second",
    secondText: "Win as cheaply as you can, or else throw your lowest.",
    shiftsAdd: "Shifts add up, and scores include the turn-up’s point.",
    wins: (share = "") => `This card alone wins ${share} of games against the Expert.`,
  },
  {
    title: (rules) => `L’aide-mémoire : ${rules.toLowerCase()}`,
    print: "Imprimer",
    count: "Comptez votre main",
    trump: "chaque atout",
    oddTrump: "d’atout",
    plain: "hors atout",
    void: "chaque autre couleur absente",
    example: (sum, total) =>
      `Atout cœur, [9H] [7H] [QS] [TS] [8D] et pas de trèfle font ${sum} = ${total}.`,
    nonDealer: "Premier en cartes",
    dealer: "Donneur",
    stand: (mark) =>
      mark ? `Jouez à partir de ${mark} ; sinon, proposez.` : "Jouez toujours sans proposer.",
    refuse: (mark) =>
      mark ? `Refusez à partir de ${mark} ; sinon, acceptez.` : "Refusez toujours.",
    eager: (mark) => `Mais face à un joueur qui propose souvent, acceptez à moins de ${mark}.`,
    king_held: "Roi d’atout en main",
    king_turned: "Roi retourné",
    he: (score) => `L’adversaire à ${score}`,
    you: (score) => `Vous à ${score}`,
    need: (parts) => `Il faut ${parts}.`,
    shift: (size, more, to) => `${size} de ${more ? "plus" : "moins"} pour ${to}`,
    verbs: { stand: "jouer", refuse: "refuser", both: "jouer ou refuser" },
    again: "Après un écart",
    always: "Jouez, ou refusez, avec n’importe quelle main.",
    discard: "Écart",
    keeps: {
      kings: "les atouts et les rois",
      king_queen: "les atouts, les rois, et une dame avec son roi",
      queens: "les atouts, les rois et les dames",
    },
    keep: (cards, asDealer) =>
      `Ne gardez que ${cards}${asDealer && ` ; si vous donnez, ${asDealer}`}.`,
    king: "Roi d’atout",
    kingText: (score) => `Annoncez-le toujours. À ${score}, n’écartez jamais : il gagne la partie.`,
    lead: "Entame",
    trumpLeads: {
      three: "vous en avez trois ou plus",
      most: "plus de la moitié de vos cartes sont des atouts",
      half: "la moitié au moins de vos cartes sont des atouts",
    },
    leadTrump: (when, master) =>
      `Votre plus fort atout si ${when}${master ? ", ou s’il est maître" : ""}.`,
    leadPlain: (goOn, longest) =>
      `Sinon, ${goOn ? "continuez une couleur déjà entamée, ou à défaut " : ""}jouez ${longest ? "la tête de votre plus longue couleur" : "votre plus forte carte hors atout"}.`,
    lastTwo: "Deux dernières cartes",
    lastTwoText:
      "Avec un atout et une autre carte, jouez l’atout, sauf si vous avez juste deux levées.",
    second: "En second",
    secondText: "Prenez au plus juste, ou jetez votre plus petite carte.",
    shiftsAdd: "Les corrections s’ajoutent, et la marque comprend le point de la retourne.",
    wins: (share) => `À lui seul, cet aide-mémoire gagne ${share} des parties contre l’Expert.`,
  },
);

/** The ranks that are worth the same, the dearest first. @param {[string, number][]} values */
const byWorth = (values) =>
  [...new Set(values.map(([, worth]) => worth))]
    .sort((a, b) => b - a)
    .map((worth) => ({
      worth,
      ranks: values.filter(([, other]) => other === worth).map(([rank]) => rank),
    }));

/** @param {Card["count"]} count */
function counting({ trumps, plain, void: lacking }) {
  /** @param {number} worth @param {string[]} ranks @param {string} label */
  const tile = (worth, ranks, label) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        ranks.flatMap((rank) => [suitOf(rank), " "]),
        h("small", {}, label),
      ),
      " ",
      h("b", {}, worth),
    );
  const odd = Object.entries(trumps).filter(([, worth]) => worth !== trumps.small);
  const counted = Object.entries(plain).filter(([, worth]) => worth);
  const parts = [trumps.small, trumps.small, plain.Q ?? 0, plain.T ?? 0, 0, lacking];
  const total = parts.reduce((sum, part) => sum + part);
  return [
    h(
      "ul",
      { class: "count" },
      tile(trumps.small, [], t.trump),
      byWorth(odd).map(({ worth, ranks }) => tile(worth, ranks, t.oddTrump)),
      byWorth(counted).map(({ worth, ranks }) => tile(worth, ranks, t.plain)),
      lacking !== 0 && tile(lacking, [], t.void),
    ),
    h("p", { class: "footnote" }, withChips(t.example(parts.join("\u00a0+\u00a0"), total))),
  ];
}

/** @param {Card["shifts"][number]} shift @param {number} target @returns {[string, string]} */
function shifted({ when, stand, refuse }, target) {
  const [who, , needs] = when.split("_");
  const sizes = stand === refuse ? { both: stand } : { stand, refuse };
  const parts = /** @type {["stand" | "refuse" | "both", number][]} */ (Object.entries(sizes))
    .filter(([, size]) => size)
    .map(([verb, size]) => t.shift(Math.abs(size), size > 0, t.verbs[verb]));
  const condition =
    when === "king_held" || when === "king_turned"
      ? t[when]
      : t[who === "he" ? "he" : "you"](target - Number(needs));
  return [condition, t.need(listOf(parts))];
}

/** @param {Study} study @param {string} rules */
export function theCard({ card, eager, card_loss, chances }, rules) {
  const { marks, shifts, keep, lead } = card;
  const target = chances.length;
  const wary = eager && eager.mark !== marks.refuse ? ` ${t.eager(eager.mark)}` : "";
  const counts = Object.values(marks).some(Boolean) || shifts.length > 0 || wary;
  const again = marks.stand_again || marks.refuse_again;
  /** @type {([string, import("../lib/dom.js").Child] | false | "")[]} */
  const lines = [
    counts && [t.count, counting(card.count)],
    [t.nonDealer, h("strong", {}, t.stand(marks.stand))],
    [t.dealer, [h("strong", {}, t.refuse(marks.refuse)), wary]],
    ...shifts.map((shift) => shifted(shift, target)),
    [t.again, again ? `${t.stand(marks.stand_again)} ${t.refuse(marks.refuse_again)}` : t.always],
    [
      t.discard,
      t.keep(t.keeps[keep.non_dealer], keep.dealer === keep.non_dealer ? "" : t.keeps[keep.dealer]),
    ],
    [t.king, t.kingText(target - 1)],
    [
      t.lead,
      `${t.leadTrump(t.trumpLeads[lead.trumps], lead.master)} ${t.leadPlain(lead.go_on, lead.plain === "longest")}`,
    ],
    lead.last_two && [t.lastTwo, t.lastTwoText],
    [t.second, t.secondText],
  ];
  const wins = { value: 0.5 - card_loss.all.value, error: card_loss.all.error };
  return h(
    "section",
    { class: "paper stack the-card" },
    h(
      "div",
      { class: "result-head" },
      h("h2", {}, t.title(rules)),
      h("button", { class: "button", onclick: () => print() }, t.print),
    ),
    h(
      "dl",
      {},
      lines.map((line) => line && h("div", {}, h("dt", {}, line[0]), h("dd", {}, line[1]))),
    ),
    h("p", { class: "muted" }, shifts.length > 0 && `${t.shiftsAdd} `, t.wins(inWords(wins))),
  );
}
