/** Which hands to play as dealt: the lists, the gain at each count, and the shift with the score. */

import { h } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { chart, stepsUpTo } from "./chart.js";
import { margin, percent, signed } from "./figures.js";
import { holding, section, table } from "./strategy-parts.js";
import { scoreGrid } from "./strategy-scores.js";

/** @import { Point } from "./chart.js" */
/** @import { Decision, ListRow, Study } from "./strategy-types.js" */

const t = texts(
  {
    title: "Which hands to play",
    lists:
      "The same advice in the books’ form, for the first deal of a game. Each box is one plain suit, and each group is the weakest holding that will do. Cards not named can be anything.",
    noLists: "Under these rules no list is worth learning: stand, and refuse, on anything.",
    trumps: "Trumps",
    with: { stand: "Stand with", refuse: "Refuse with" },
    withoutKing: ["None", "1", "2", "3", "4 or 5"],
    withKing: ["", "King alone", "King + 1", "King + 2", "King + 3 or 4"],
    or: "or",
    anything: "anything",
    nothing: "nothing",
    gain: { stand: "Standing, against proposing", refuse: "Refusing, against accepting" },
    curve:
      "What playing the hand gains at each count of the card, in the first deal. The band is the error.",
    count: "Count",
    byScore: "How the score changes it",
    byScoreText:
      "The share of hands that the Expert plays as dealt, and beneath it the best mark for a hand without the king of trumps. Scores include the turn-up’s point. A dash came up too seldom to judge.",
    plays: { stand: "Hands to stand on", refuse: "Hands to refuse with" },
    any: "any",
  },
  {
    title: "Les jeux de règle",
    lists:
      "Le même conseil à la manière des traités, pour la première donne. Chaque case est une couleur hors atout, et chaque groupe le plus faible jeu qui suffise. Les autres cartes sont indifférentes.",
    noLists: "Avec ces règles, aucune liste ne vaut d’être apprise : jouez, et refusez, toujours.",
    trumps: "Atouts",
    with: { stand: "Jouer avec", refuse: "Refuser avec" },
    withoutKing: ["Aucun", "1", "2", "3", "4 ou 5"],
    withKing: ["", "Roi sec", "Roi + 1", "Roi + 2", "Roi + 3 ou 4"],
    or: "ou",
    anything: "tout",
    nothing: "rien",
    gain: { stand: "Jouer, plutôt que proposer", refuse: "Refuser, plutôt qu’accepter" },
    curve:
      "Ce que l’on gagne à jouer la main selon son compte, à la première donne. La bande montre l’erreur.",
    count: "Compte",
    byScore: "Ce que la marque y change",
    byScoreText:
      "La part des mains que l’Expert joue sans écart et, dessous, le meilleur seuil pour une main sans le roi d’atout. La marque comprend le point de la retourne. Un tiret : trop rare pour juger.",
    plays: { stand: "Mains à jouer d’autorité", refuse: "Mains à refuser" },
    any: "tout",
  },
);

const DECISIONS = /** @type {const} */ (["stand", "refuse"]);

/** @param {ListRow} row */
const takesAnything = ({ holdings }) => holdings.some((suits) => !suits.length);

/** @param {ListRow} row */
function holdings(row) {
  if (takesAnything(row)) return t.anything;
  if (!row.holdings.length) return t.nothing;
  return h(
    "ul",
    {},
    row.holdings.map((suits, place, all) =>
      h("li", {}, holding(suits), place < all.length - 1 && h("small", {}, ` \u2009${t.or}`)),
    ),
  );
}

/** @param {Study} study */
function lists({ lists: { stand, refuse } }) {
  if ([...stand, ...refuse].every(takesAnything)) return [h("p", {}, t.noLists)];
  const rows = stand.map((row, place) => [
    (row.king ? t.withKing : t.withoutKing)[row.trumps],
    holdings(row),
    holdings(refuse[place]),
  ]);
  return [h("p", {}, t.lists), table([t.trumps, t.with.stand, t.with.refuse], rows, "lists")];
}

/** @param {Study} study @param {Decision} decision */
function curve(study, decision) {
  const points = study.curve[decision];
  if (points.length < 2) return null;
  // Both charts share a scale, so that they can be compared.
  const reaches = DECISIONS.flatMap((each) => study.curve[each]).map(
    ({ gain }) => Math.abs(gain.value) + gain.error,
  );
  const most = stepsUpTo(Math.max(0.01, ...reaches)).at(-1) ?? 1;
  const [first, last] = [points[0].count, points[points.length - 1].count];
  const told = points.map(
    ({ count, gain }) => `${count}: ${signed(gain.value)} ${margin(gain.error)}`,
  );
  const drawn = chart({
    label: `${t.gain[decision]}. ${t.count} ${told.join("; ")}.`,
    x: [first, last],
    y: [-most, most],
    xTicks: points.filter(({ count }) => count % 5 === 0).map(({ count }) => [count, `${count}`]),
    yTicks: [-most, 0, most].map((value) => [value, signed(value, most < 0.02 ? 1 : 0)]),
  });
  /** @param {number} errors @returns {Point[]} */
  const along = (errors) =>
    points.map(({ count, gain }) => [count, gain.value + errors * gain.error]);
  drawn.area([...along(1), ...along(-1).reverse()]);
  drawn.line(along(0));
  for (const [place, point] of along(0).entries())
    drawn.pin(h("span", { class: "dot", title: told[place] }), point);
  return h(
    "figure",
    { class: "curve" },
    h("figcaption", {}, h("strong", {}, t.gain[decision])),
    drawn.element,
    h("small", { "aria-hidden": true }, t.count),
  );
}

/** @param {Study} study */
export const whichHands = (study) =>
  section(
    t.title,
    lists(study),
    h("p", {}, t.curve),
    h(
      "div",
      { class: "side-by-side" },
      DECISIONS.map((decision) => curve(study, decision)),
    ),
  );

/** @param {Study} study */
export const byScore = (study) =>
  section(
    t.byScore,
    h("p", {}, t.byScoreText),
    h(
      "div",
      { class: "side-by-side" },
      DECISIONS.map((decision) =>
        scoreGrid(t.plays[decision], study.by_score[decision], ({ share, mark }) => [
          share,
          percent(share, 0),
          mark > 0 ? `${mark}+` : t.any,
        ]),
      ),
    ),
  );
