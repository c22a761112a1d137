/** A learner's record: his answers by kind, and his loss per decision over time. */

import { h } from "../lib/dom.js";
import { language, texts } from "../lib/i18n.js";
import { chart, stepsUpTo } from "./chart.js";
import { margin, percent, withError } from "./figures.js";
import { t as common } from "./texts.js";

/** @import { Point } from "./chart.js" */
/** @import { Kind, Progress, Tally } from "./types.js" */

const t = texts(
  {
    kinds: {
      stand: "Stand or propose?",
      refuse: "Accept or refuse?",
      discard: "What to discard?",
      lead: "What to lead?",
      reply: "What to play second?",
    },
    title: "Your record",
    none: "Your answers, and the games that you review, will be counted here.",
    what: "Decisions",
    right: "Right",
    all: "All drills",
    games: (games = 0) => `Reviewed games (${games})`,
    waiting: (mistakes = 0) => `Mistakes waiting to be practised: ${mistakes}.`,
    drillsOverTime: "Loss per decision in drills",
    gamesOverTime: "Loss per decision in games",
    lower: "Lower is better.",
    soon: "A graph of your loss over time appears once you have practised a little more.",
    whose: "Only this browser knows this record.",
  },
  {
    kinds: {
      stand: "Jouer ou proposer ?",
      refuse: "Accepter ou refuser ?",
      discard: "Quoi écarter ?",
      lead: "Quelle entame ?",
      reply: "Quelle réponse ?",
    },
    title: "Votre bilan",
    none: "Vos réponses, et les parties que vous faites analyser, seront comptées ici.",
    what: "Décisions",
    right: "Justes",
    all: "Tous les exercices",
    games: (games) => `Parties analysées (${games})`,
    waiting: (mistakes) => `Erreurs à retravailler : ${mistakes}.`,
    drillsOverTime: "Perte par décision aux exercices",
    gamesOverTime: "Perte par décision en partie",
    soon: "La courbe de votre perte apparaîtra avec un peu plus de pratique.",
    lower: "Plus c’est bas, mieux c’est.",
    whose: "Seul ce navigateur connaît ce bilan.",
  },
);

export const KINDS = /** @type {const} */ (["stand", "refuse", "discard", "lead", "reply"]);

/** @param {Kind} kind */
export const kindName = (kind) => t.kinds[kind];

/** @param {string} label @param {Tally} tally */
const row = (label, { decisions, sound, loss_per_decision: [loss, error] }) =>
  decisions > 0 &&
  h(
    "tr",
    {},
    h("th", { scope: "row" }, label),
    h("td", {}, `${sound}\u00a0/\u00a0${decisions}`),
    h("td", {}, withError(percent(loss, 2), error, 2)),
  );

/** @param {string} title @param {Tally[]} rounds */
function overTime(title, rounds) {
  if (rounds.length < 2) return null;
  const day = (/** @type {Tally} */ { last }) =>
    new Date(last).toLocaleDateString(language() === "fr" ? "fr" : "en-GB", {
      day: "numeric",
      month: "short",
    });
  /** @type {Point[]} */
  const points = rounds.map(({ loss_per_decision: [loss] }, place) => [place, loss]);
  const steps = stepsUpTo(Math.max(0.004, ...points.map(([, loss]) => loss)));
  const told = rounds.map((round) => {
    const [loss, error] = round.loss_per_decision;
    return `${day(round)}, ${percent(loss, 2)} ${margin(error, 2)}`;
  });
  const last = rounds.length - 1;
  const drawn = chart({
    label: `${title}. ${told.join("; ")}.`,
    x: [0, last],
    y: [0, steps[steps.length - 1]],
    xTicks: [0, last].map((place) => [place, day(rounds[place])]),
    yTicks: steps.map((value) => [value, percent(value)]),
  });
  drawn.area([[0, 0], ...points, [last, 0]]);
  drawn.line(points);
  for (const [place, point] of points.entries())
    drawn.pin(h("span", { class: "dot", title: told[place] }), point);
  return h(
    "figure",
    { class: "over-time" },
    h("figcaption", {}, h("strong", {}, title), " ", h("small", {}, t.lower)),
    drawn.element,
  );
}

/** @param {Progress} progress */
export function progressReport({ kinds, drills, games, mistakes, ...rounds }) {
  const title = h("h2", { class: "eyebrow" }, t.title);
  if (!drills.count && !games.count) return [title, h("p", { class: "muted" }, t.none)];
  const practised = KINDS.filter((kind) => kinds[kind].count);
  const graphs = [
    overTime(t.drillsOverTime, rounds.drills_over_time),
    overTime(t.gamesOverTime, rounds.games_over_time),
  ];
  const columns = [t.what, t.right, common.perDecision];
  return [
    title,
    h(
      "table",
      { class: "figures" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          columns.map((label) => h("th", { scope: "col" }, label)),
        ),
      ),
      h(
        "tbody",
        {},
        practised.map((kind) => row(t.kinds[kind], kinds[kind])),
        practised.length > 1 && row(t.all, drills),
        row(t.games(games.count), games),
      ),
    ),
    ...graphs,
    graphs.every((graph) => !graph) && h("small", {}, t.soon),
    h("small", {}, mistakes > 0 && `${t.waiting(mistakes)} `, t.whose),
  ];
}
