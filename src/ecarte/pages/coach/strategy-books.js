/** The old books' rule hands and advice, each beside what it gains or loses. */

import { h } from "../lib/dom.js";
import { capitalised, texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { percent } from "./figures.js";
import { gainBar, holding, section, suitOf, table } from "./strategy-parts.js";

/** @import { BookHand, Books, Verdict } from "./strategy-types.js" */
/** @typedef {Record<string, string>} Words */

const t = texts(
  {
    title: "The books, tested",
    onlyClassic: "The books were written for the classic rules.",
    showClassic: "See them tested under those",
    text: (hands = 0, right = 0, wrong = 0) =>
      `Of ${hands} rule hands in the Encyclopaedia Britannica (1911) and Foster’s Complete Hoyle (1914), ${right} prove right and ${wrong} wrong; the rest are too close to call. Each is the weakest hand that the book plays, at 0\u2060–\u20600, and a book is wrong where playing it loses.`,
    hands: { stand: "Hands to stand on", refuse: "Hands to refuse with" },
    missed: "Hands that the books miss",
    advice: "Their advice",
    hand: "Trumps, and plain suits",
    noTrump: "no trump",
    gain: "Gain",
    verdict: "Verdict",
    verdicts: { right: "Right", wrong: "Wrong", close: "Close" },
    says: "The books say",
    to: { stand: "stand", refuse: "refuse" },
    followed: (share = "") => `The Expert does so ${share} of the time`,
    sayings: /** @type {Words} */ ({
      keepers_stand: "Stand when trumps and kings together number three or more",
      keepers_refuse: "Refuse when trumps and kings together number three or more",
      king_propose: "With the king of trumps, propose even on a rule hand",
      king_accept: "With the king of trumps, do not refuse just because only two cards would go",
      he_at_4_stand: "Opponent at 4 and the king out: stand on almost any hand with a trump",
      he_at_4_refuse: "Opponent at 4 and the king out: refuse on almost any hand with a trump",
      he_at_3: "Opponent at 3: propose on a rule hand, unless it is very strong",
      discard: "Discard everything but trumps and kings",
      three_trumps: "With three trumps, lead one",
      lead_king: "With fewer, still lead the king of trumps first",
      lead_queen: "Lead the queen of trumps when the king is turned or has not been announced",
      lead_jack_ace: "With the jack and ace of trumps, lead one first",
      long_suit: "Otherwise lead the top of the longest plain suit",
      go_on: "If that wins, go on with the suit",
      last_two_trump: "A trump and a plain card left, one trick won: lead the trump",
      last_two_plain: "A trump and a plain card left, two tricks won: lead the plain card",
      hide_king: "At 3 and doubled, hide the king",
    }),
  },
  {
    title: "Les traités à l’épreuve",
    onlyClassic: "Les traités sont écrits pour les règles classiques.",
    showClassic: "Les voir à l’épreuve",
    text: (hands, right, wrong) =>
      `Sur ${hands} jeux de règle de l’Encyclopaedia Britannica (1911) et du Foster’s Complete Hoyle (1914), justes : ${right} ; faux : ${wrong} ; pour les autres, la différence est trop faible. Chacun est la plus faible main que joue le traité, à 0\u2060–\u20600 ; il a tort quand la jouer fait perdre.`,
    hands: { stand: "Mains à jouer d’autorité", refuse: "Mains à refuser" },
    missed: "Mains que les traités oublient",
    advice: "Leurs conseils",
    hand: "Atouts, et autres couleurs",
    noTrump: "sans atout",
    gain: "Gain",
    verdict: "Verdict",
    verdicts: { right: "Juste", wrong: "Faux", close: "Serré" },
    says: "Les traités disent",
    to: { stand: "jouer", refuse: "refuser" },
    followed: (share) => `L’Expert le fait dans ${share} des cas`,
    sayings: {
      keepers_stand: "Jouer avec trois cartes ou plus entre atouts et rois",
      keepers_refuse: "Refuser avec trois cartes ou plus entre atouts et rois",
      king_propose: "Avec le roi d’atout, proposer même avec un jeu de règle",
      king_accept: "Avec le roi d’atout, ne pas refuser parce qu’on n’écarterait que deux cartes",
      he_at_4_stand: "Adversaire à 4, roi inconnu : jouer presque toute main qui a un atout",
      he_at_4_refuse:
        "Adversaire à 4, roi inconnu : refuser avec presque toute main qui a un atout",
      he_at_3: "Adversaire à 3 : proposer avec un jeu de règle, sauf s’il est très fort",
      discard: "Tout écarter, sauf les atouts et les rois",
      three_trumps: "Avec trois atouts, entamer atout",
      lead_king: "Avec moins, entamer tout de même du roi d’atout",
      lead_queen: "Entamer de la dame d’atout si le roi est retourné ou n’a pas été annoncé",
      lead_jack_ace: "Avec le valet et l’as d’atout, entamer de l’un des deux",
      long_suit: "Sinon, entamer de la tête de sa plus longue couleur",
      go_on: "Si elle passe, continuer la couleur",
      last_two_trump: "Reste un atout et une autre carte, une levée faite : jouer l’atout",
      last_two_plain: "Reste un atout et une autre carte, deux levées faites : jouer l’autre",
      hide_king: "À 3 et comptant double, taire le roi",
    },
  },
);

/** @param {Verdict} verdict */
const verdictOn = (verdict) =>
  h(
    "span",
    { class: `judged ${verdict}` },
    verdict !== "close" && icon(verdict === "right" ? "check" : "close"),
    t.verdicts[verdict],
  );

/** @param {BookHand} hand @param {string} note */
const named = ({ trumps, plain }, note) => [
  trumps ? suitOf(trumps, "trumps") : h("span", { class: "holding none" }, t.noTrump),
  h("span", { class: "unseen" }, "; "),
  holding(plain),
  " ",
  h("small", {}, note),
];

/** @param {string} title @param {HTMLElement} content */
const part = (title, content, open = false) =>
  h("details", { open }, h("summary", {}, title), content);

/** @param {Books | null} books @param {() => void} showClassic */
export function theBooks(books, showClassic) {
  if (!books)
    return section(
      t.title,
      h("p", {}, t.onlyClassic),
      h("button", { class: "link", onclick: showClassic }, t.showClassic),
    );
  const { hands, advice } = books;
  const missed = books.missed.filter((hand) => hand.verdict === "wrong");
  const most = (/** @type {{gain: {value: number}}[]} */ all) =>
    Math.max(...all.map(({ gain }) => Math.abs(gain.value)));
  const widest = most([...hands, ...missed]);
  const judged = (/** @type {Verdict} */ verdict) =>
    hands.filter((hand) => hand.verdict === verdict).length;

  /** @param {"stand" | "refuse"} decision */
  const listed = (decision) =>
    table(
      [t.hand, t.gain, t.verdict],
      hands
        .filter((hand) => hand.decision === decision)
        .sort((a, b) => b.gain.value - a.gain.value)
        .map((hand) => [
          named(hand, hand.sources.map(capitalised).join(", ")),
          gainBar(hand.gain, widest),
          verdictOn(hand.verdict),
        ]),
      "books",
    );
  const missedRows = missed.map((hand) => [
    named(hand, t.to[hand.decision]),
    gainBar(hand.gain, widest),
  ]);
  const adviceRows = advice.map(({ id, followed, gain, verdict }) => [
    [t.sayings[id] ?? id, " ", h("small", {}, t.followed(percent(followed, 0)))],
    gainBar(gain, most(advice)),
    verdictOn(verdict),
  ]);
  return section(
    t.title,
    h("p", {}, t.text(hands.length, judged("right"), judged("wrong"))),
    part(t.hands.stand, listed("stand"), true),
    part(t.hands.refuse, listed("refuse")),
    missed.length > 0 && part(t.missed, table([t.hand, t.gain], missedRows, "books")),
    part(t.advice, table([t.says, t.gain, t.verdict], adviceRows, "books")),
  );
}
