/** The rule hands, recomputed: a card to learn, and the figures behind it. */

import { request } from "../lib/api.js";
import { fill, find, h, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { chosenRules, PRESETS } from "../lib/rules.js";
import { choice } from "../lib/widgets.js";
import { t as common } from "../texts/common.js";
import { signed, withError } from "./figures.js";
import { theBooks } from "./strategy-books.js";
import { theCard } from "./strategy-card.js";
import { byScore, whichHands } from "./strategy-hands.js";
import { section, table } from "./strategy-parts.js";
import { scoreAndDeal } from "./strategy-scores.js";

await Promise.all(
  ["coach", "strategy"].map((name) => stylesheet(new URL(`${name}.css`, import.meta.url))),
);

/** @import { Estimate, Study } from "./strategy-types.js" */
/** @typedef {Record<string, string>} Words */

const t = texts(
  {
    title: "Strategy",
    rules: "Rules",
    lead: "The rule hands, recomputed from the Expert’s play in games to 5. Gains and losses are chances of winning the game, and ± is one standard error.",
    losses: "What the card loses",
    lossesText:
      "The change in your chance of winning against the Expert, from the 50% that its equal would have. The second table judges the first decision of each deal alone.",
    change: "Change",
    byCard: "Playing by the card",
    parts: /** @type {Words} */ ({
      all: "Every decision",
      exchange: "Standing and refusing",
      discard: "Discards",
      lead: "Leads",
      reply: "Playing second",
    }),
    firstBy: "Standing and refusing by",
    methods: /** @type {Words} */ ({
      card: "The card",
      count: "The count, without shifts",
      lists: "The lists on this page",
      book_lists: "The books’ lists",
      books: "The books’ lists and advice",
    }),
    method:
      "Every figure is measured against the Expert, which also plays whatever a rule leaves open. It is strong but not perfect, and the errors cover only the sampling. For other rules or targets, ask under Advise.",
  },
  {
    title: "Stratégie",
    rules: "Règles",
    lead: "Les jeux de règle, recalculés d’après le jeu de l’Expert en parties en 5. Gains et pertes sont des chances de gagner la partie, et ± est l’erreur type.",
    losses: "Ce que perd l’aide-mémoire",
    lossesText:
      "L’effet sur vos chances contre l’Expert, à partir des 50 % qu’aurait son égal. Le second tableau ne juge que la première décision de chaque donne.",
    change: "Effet",
    byCard: "En suivant l’aide-mémoire",
    parts: {
      all: "Toutes les décisions",
      exchange: "Jouer et refuser",
      discard: "Écarts",
      lead: "Entames",
      reply: "Jeu en second",
    },
    firstBy: "Jouer et refuser selon",
    methods: {
      card: "L’aide-mémoire",
      count: "Le compte, sans corrections",
      lists: "Les listes de cette page",
      book_lists: "Les listes des traités",
      books: "Leurs listes et leurs conseils",
    },
    method:
      "Chaque chiffre est mesuré contre l’Expert, qui joue aussi tout ce qu’une règle laisse ouvert. Il est fort sans être parfait, et les erreurs ne couvrent que l’échantillonnage. Pour d’autres règles, passez par la page Conseil.",
  },
);

/** @param {Study} study */
function losses({ card_loss, first_loss }) {
  /** @param {Words} labels @param {(key: string) => Estimate} lossOf */
  const rows = (labels, lossOf) =>
    Object.entries(labels).map(([key, label]) => {
      const { value, error } = lossOf(key);
      return [label, withError(signed(-value, 2), error, 2)];
    });
  return section(
    t.losses,
    h("p", {}, t.lossesText),
    h(
      "div",
      { class: "side-by-side" },
      table(
        [t.byCard, t.change],
        rows(t.parts, (key) => card_loss[key]),
      ),
      table(
        [t.firstBy, t.change],
        rows(t.methods, (key) => first_loss[key].both),
      ),
    ),
  );
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, setTitle }) {
  setTitle(t.title);
  /** @type {{presets: Record<string, Study>}} */
  const { presets } = await request("strategy");
  const body = h("div", { class: "stack" });

  /** @param {string} name */
  function draw(name) {
    const study = presets[name];
    fill(
      body,
      theCard(study, common.presets[name]),
      whichHands(study),
      byScore(study),
      scoreAndDeal(study),
      losses(study),
      theBooks(study.books, showClassic),
    );
  }

  function showClassic() {
    find(root, "input[value=classic]")?.click();
    const books = /** @type {HTMLElement} */ (body.lastElementChild);
    books.tabIndex = -1;
    books.focus();
    books.scrollIntoView();
  }

  // Of a mix's switches, whom a refusal doubles does most to the exchange.
  const names = Object.keys(PRESETS);
  const nearest =
    names.find((name) => PRESETS[name].refusal_doubles === chosenRules().refusal_doubles) ??
    names[0];
  const options = names.map((value) => ({ value, label: common.presets[value] }));
  draw(nearest);
  fill(
    root,
    h(
      "div",
      { class: "page strategy" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t.title),
        choice(t.rules, nearest, options, draw),
      ),
      h("p", {}, t.lead),
      body,
      h("p", { class: "muted" }, t.method),
    ),
  );
}
