/** Drills: a position on the table, the player's answer, and only then the figures. */

import { request } from "../lib/api.js";
import { fill, h, stylesheet } from "../lib/dom.js";
import { texts } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { address } from "../lib/router.js";
import { chosenRules, describeRules, spell } from "../lib/rules.js";
import { recall, remember } from "../lib/storage.js";
import { choice, speak } from "../lib/widgets.js";
import { Board } from "../table/board.js";
import { Decision, question } from "../table/decision.js";
import { focusFirst, ignoreDoubleClicks, listenToKeys } from "../table/input.js";
import { news, stateTold } from "../table/narration.js";
import { sceneOf } from "../table/scene.js";
import { t as common } from "../texts/common.js";
import { explain } from "../texts/errors.js";
import { patiently, waitingLine } from "./asking.js";
import { ranking } from "./choices.js";
import { margin, signed } from "./figures.js";
import { learner } from "./learner.js";
import { KINDS, kindName, progressReport } from "./progress.js";
import { rulesButton, seated, story } from "./story.js";
import { markName, markSign } from "./words.js";

stylesheet(new URL("study.css", import.meta.url));

/** @import { Advice, Position, PositionView, Progress } from "./types.js" */
/** @typedef {{position: Position, view: PositionView} | {position: null, view: null}} Drill */

const t = texts(
  {
    title: "Drills",
    kind: "Drill",
    mine: "My mistakes",
    finding: "Finding a position worth asking about…",
    weighing: "Weighing your answer…",
    right: "Right",
    next: "Next position",
    noMistakes: "No mistakes are waiting",
    noMistakesText:
      "Review one of your games, or miss a drill, and those positions come back here until you get them right.",
    games: "My games",
    none: "No such drill under these rules",
    noneText: "They leave no clear choice of this kind. Try another drill, or other rules.",
  },
  {
    title: "Exercices",
    kind: "Exercice",
    mine: "Mes erreurs",
    finding: "Le coach cherche une position instructive…",
    weighing: "Le coach pèse votre réponse…",
    right: "Juste",
    next: "Position suivante",
    noMistakes: "Aucune erreur en attente",
    noMistakesText:
      "Faites analyser une de vos parties, ou manquez un exercice : ces positions reviendront ici jusqu’à ce que vous les réussissiez.",
    games: "Mes parties",
    none: "Pas d’exercice de ce genre avec ces règles",
    noneText: "Elles ne laissent pas de choix net de ce genre. Changez d’exercice ou de règles.",
  },
);

const MINE = "mistakes";

class Drills {
  board = new Board();
  /** The figures once he has answered, and until then the story of the deal. */
  lesson = h("section", { class: "paper stack lesson-sheet", tabindex: -1 });
  record = h("section", { class: "paper stack record" });
  kind = recall("drill", "stand");
  #asked = 0;
  #turn = new AbortController();
  /** The next drill, asked for while he reads the figures. @type {Promise<Drill> | undefined} */
  #ready;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    if (![...KINDS, MINE].includes(this.kind)) this.kind = KINDS[0];
  }

  /** @param {string} kind */
  change(kind = this.kind) {
    this.kind = kind;
    this.#ready = undefined;
    remember("drill", kind);
    this.next();
  }

  /** @returns {Promise<Drill>} */
  #fetch() {
    const body = { kind: this.kind, rules: spell(chosenRules()) };
    return request("drills", { body, token: learner(), signal: this.signal });
  }

  async next() {
    this.#turn.abort();
    this.#turn = new AbortController();
    const turn = AbortSignal.any([this.signal, this.#turn.signal]);
    const line = waitingLine(t.finding);
    this.#cover(line);
    try {
      const ready = this.#ready;
      this.#ready = undefined;
      const drill =
        (await ready?.catch(() => null)) ?? (await patiently(() => this.#fetch(), turn, line));
      if (turn.aborted) return;
      if (!drill.position) return this.#showNone();
      this.#ask(drill.position, seated(drill.view, ++this.#asked), turn);
    } catch (error) {
      if (!turn.aborted) this.#showFailure(error, () => this.next());
    }
  }

  /** A sheet of paper in place of the cards. @param {import("../lib/dom.js").Child[]} content */
  #cover(...content) {
    this.board.element.classList.add("between");
    this.board.element.ariaBusy = "true";
    this.lesson.hidden = true;
    fill(this.board.sheet, h("div", { class: "paper" }, ...content));
  }

  #showNone() {
    const mine = this.kind === MINE;
    this.#cover(
      h("h2", {}, mine ? t.noMistakes : t.none),
      h("p", { role: "status" }, mine ? t.noMistakesText : t.noneText),
      mine && h("a", { class: "button", href: address("games") }, t.games),
    );
    this.board.element.ariaBusy = "false";
  }

  /** @param {unknown} error @param {() => unknown} onclick */
  #showFailure(error, onclick) {
    this.#cover(
      h("p", { role: "alert" }, explain(error)),
      h("button", { class: "button primary", "data-action": "retry", onclick }, common.retry),
    );
    this.board.element.ariaBusy = "false";
  }

  /** @param {Position} position @param {PositionView} view @param {AbortSignal} turn */
  #ask(position, view, turn) {
    const { board } = this;
    const scene = sceneOf(view);
    const decision = new Decision(board, view, (action) =>
      this.#answer(position, view, action, turn),
    );
    board.element.classList.remove("between");
    fill(board.sheet);
    board.draw(scene, decision.hold);
    decision.drawButtons();
    // An old mistake keeps the rules under which it was made.
    const rules = describeRules(view.rule_fields);
    fill(board.info, rules !== describeRules(chosenRules()) && h("p", {}, h("span", {}, rules)));
    fill(
      board.prompt,
      h("p", { class: "news" }, news(scene)),
      h("p", { class: "question" }, question(view)),
    );
    fill(this.lesson, story(view)).hidden = false;
    board.element.ariaBusy = "false";
    speak(`${stateTold(scene)} ${board.prompt.innerText}`);
    focusFirst(board.element);
  }

  /** @param {Position} position @param {PositionView} view @param {string} action @param {AbortSignal} turn */
  async #answer(position, view, action, turn) {
    const { board } = this;
    const line = waitingLine(t.weighing);
    board.element.ariaBusy = "true";
    board.draw(sceneOf(view));
    fill(board.actions);
    fill(board.prompt, line);
    const send = () =>
      request("drills/answers", { body: { position, action }, token: learner(), signal: turn });
    try {
      const reply = await patiently(send, turn, line);
      this.showProgress(reply.progress);
      this.#showVerdict(reply.advice, reply.action, view);
    } catch (error) {
      if (!turn.aborted) this.#showFailure(error, () => this.#ask(position, view, turn));
    }
    if (this.kind === MINE || turn.aborted || this.#ready) return;
    this.#ready = this.#fetch();
    this.#ready.catch(() => {});
  }

  /** @param {Advice} advice @param {string} action @param {PositionView} view */
  #showVerdict(advice, action, view) {
    const { board, lesson } = this;
    const { mark, loss, loss_error } =
      advice.choices.find((each) => each.action === action) ?? advice.choices[0];
    const verdict = () =>
      mark
        ? [
            markSign(mark),
            `${markName(mark)} ${signed(-loss)} `,
            h("small", {}, margin(loss_error)),
          ]
        : [h("span", { class: "sign right" }, icon("check")), t.right];
    const onclick = () => {
      scrollTo(0, 0);
      this.next();
    };
    const next = h("button", { class: "button primary", onclick }, t.next);
    fill(board.prompt, h("p", { class: "question verdict", "aria-hidden": true }, verdict()));
    fill(
      lesson,
      h("h2", { class: "verdict" }, verdict()),
      ranking(advice, action),
      next,
      story(view),
    );
    board.element.ariaBusy = "false";
    speak(`${mark ? markName(mark) : t.right}.`);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }

  /** @param {Progress} progress */
  showProgress(progress) {
    fill(this.record, progressReport(progress));
  }
}

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ root, signal, setTitle }) {
  setTitle(t.title);
  const drills = new Drills(signal);
  const { board } = drills;
  drills.showProgress(await request("drills", { token: learner() }));
  const kinds = [
    ...KINDS.map((value) => ({ value: String(value), label: kindName(value) })),
    { value: MINE, label: t.mine },
  ];
  const chooser = h(
    "section",
    { class: "paper kinds" },
    h(
      "div",
      { class: "result-head" },
      h("h1", {}, t.title),
      rulesButton(() => drills.change()),
    ),
    choice(t.kind, drills.kind, kinds, (kind) => drills.change(kind)),
  );
  fill(
    root,
    h(
      "div",
      { class: "study drills" },
      h("div", { class: "study-main" }, board.element),
      h("div", { class: "study-side" }, chooser, drills.lesson, drills.record),
    ),
  );
  listenToKeys(board.element, signal, () => board.scene && speak(stateTold(board.scene)));
  ignoreDoubleClicks(board.element, signal);
  drills.next();
}
