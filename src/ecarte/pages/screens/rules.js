/** The illustrated rules, for the rules that the player has chosen or that a table uses. */

import { cardBack, cardFace, RANKS } from "../cards/card.js";
import { fill, h, keepingFocus, stylesheet } from "../lib/dom.js";
import { address } from "../lib/router.js";
import { chosenRules, describeRules, rulesPicker } from "../lib/rules.js";
import { openDialog } from "../lib/widgets.js";
import { t } from "./rules-text.js";

stylesheet(new URL("../css/rules.css", import.meta.url));

/** @param {string} caption @param {string} cards `?` is a back; a card after `-` is dimmed. */
function picture(caption, cards) {
  const shown = cards.split(" ").map((word) => {
    const card = word === "?" ? cardBack() : cardFace(word.slice(-2));
    card.classList.toggle("dimmed", word.startsWith("-"));
    return card;
  });
  return h("figure", {}, h("div", { class: "held" }, shown), h("figcaption", {}, caption));
}

/** @param {string} title @param {string[]} paragraphs @param {Node[]} pictures */
const lesson = (title, paragraphs, ...pictures) =>
  h(
    "section",
    { class: "lesson" },
    h(
      "div",
      {},
      h("h2", {}, title),
      paragraphs.map((text) => h("p", {}, text)),
    ),
    h("div", { class: "pictures" }, pictures),
  );

/** @param {import("../lib/types.js").Rules} rules */
function lessons(rules) {
  const kingOnly = rules.turn_up_scores === "king";
  const ranking = h(
    "figure",
    { class: "ranking" },
    h(
      "div",
      { class: "held" },
      RANKS.map((rank) => cardFace(`${rank}S`)),
    ),
    h("figcaption", {}, h("span", {}, t.highest), h("span", {}, t.lowest)),
  );
  const points = [...t.scoreRows, [t.turnUpRow(kingOnly), "1"]];
  return h(
    "div",
    { class: "lessons" },
    lesson(t.cards, [t.cardsText], ranking),
    lesson(
      t.deal,
      [t.dealText, t.turnUp(kingOnly)],
      picture(t.stock, "?"),
      picture(t.dealerScores, kingOnly ? "KH" : "9H"),
      picture(t.noPoint, kingOnly ? "9H" : "AH"),
    ),
    lesson(t.exchange, t.exchangeText, picture(t.keep, "JH KC"), picture(t.discard, "9S 8D 7C")),
    lesson(t.king, [t.kingText], picture(t.announced, "KH")),
    lesson(
      t.play,
      [t.playText, t.void(rules.must_trump), t.winner],
      h("div", { class: "example" }, picture(t.led, "JS"), picture(t.mustWin, "QS -8S -7H")),
      h(
        "div",
        { class: "example" },
        picture(t.led, "JS"),
        rules.must_trump ? picture(t.trumpOnly, "7H -AC -9D") : picture(t.anyCard, "7H AC 9D"),
      ),
      h("small", {}, t.heartsTrumps),
    ),
    lesson(
      t.score,
      [t.doubled(rules.refusal_doubles === "dealer"), t.end(rules.target)],
      h(
        "table",
        {},
        h(
          "tbody",
          {},
          points.map(([what, worth]) =>
            h("tr", {}, h("th", { scope: "row" }, what), h("td", {}, worth)),
          ),
        ),
      ),
    ),
    !kingOnly &&
      h(
        "details",
        {},
        h("summary", {}, t.readings),
        h(
          "ul",
          {},
          t.readingsText.map((text) => h("li", {}, text)),
        ),
      ),
  );
}

/** The rules of one table, without leaving it. @param {import("../lib/types.js").Rules} rules */
export function openRules(rules) {
  openDialog(describeRules(rules), h("p", {}, t.lead(rules.target)), lessons(rules)).classList.add(
    "wide",
  );
}

/** @param {import("../lib/router.js").Visit} visit */
export function show({ root, setTitle }) {
  setTitle(t.title);
  const lead = h("p", { class: "lead" });
  const sheet = h("div", { class: "paper" });
  function draw() {
    lead.textContent = t.lead(chosenRules().target);
    keepingFocus(sheet, () => fill(sheet, lessons(chosenRules())));
  }
  draw();
  fill(
    root,
    h(
      "div",
      { class: "page" },
      h("h1", {}, t.title),
      lead,
      rulesPicker(draw),
      sheet,
      h("a", { class: "button primary large", href: address() }, t.start),
    ),
  );
}
