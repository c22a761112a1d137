/** The coach at a live table: the hint, the tutor, and the way to a review. */

import { ApiError, atTable } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, texts } from "../lib/i18n.js";
import { address } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { ask, iconButton, openDialog, toast } from "../lib/widgets.js";
import { explain } from "../texts/errors.js";
import { aboutCoach, patiently, waitingLine } from "./asking.js";
import { ranking } from "./choices.js";
import { margin, percent } from "./figures.js";
import { t as common } from "./texts.js";
import { tutorSwitch } from "./tutor-switch.js";
import { actionLabel, doing, markBadge, withChips } from "./words.js";

/** @import { View } from "../lib/types.js" */
/** @import { Seat } from "../table/extensions.js" */
/** @import { Advice } from "./types.js" */

const t = texts(
  {
    hint: "Hint",
    weighing: "Weighing your choices…",
    noted: "Judged on what you can see. The record notes the hint.",
    again: "Think again?",
    costs: (move = "", loss = "") => `${move} costs ${loss} of your chance of winning the game.`,
    rethink: "Think again",
    show: "Show me",
    insist: "Do it anyway",
    absent: "The tutor could not check this move.",
  },
  {
    hint: "Conseil",
    weighing: "Le coach pèse vos choix…",
    noted: "Jugé sur ce que vous voyez, et noté au relevé.",
    again: "Vous êtes sûr ?",
    costs: (move, loss) => `${move} coûte ${loss} de chances de gagner la partie.`,
    rethink: "Réfléchir encore",
    show: "Voir pourquoi",
    insist: "Le faire quand même",
    absent: "Le tuteur n’a pas pu vérifier ce coup.",
  },
);

const TUTOR_PATIENCE = 10_000;

// The table must open even if this fails, and then a request for a hint will say what is wrong.
let available = true;
aboutCoach().then(
  (about) => {
    available = about.available;
  },
  () => {},
);

/** @param {View} view */
const coached = (view) =>
  available && view.legal.length > 1 && !["friend", "local"].includes(view.opponent);

/** @param {View} view @param {string | undefined} action @param {AbortSignal} signal
 * @returns {Promise<Advice | null>} Null if the tutor has nothing to say. */
const hintAt = async ({ table, version }, action, signal) =>
  (await atTable(table, "/hint", { version, action }, signal)).advice;

/** @param {Seat} seat */
async function openHint({ view, act }) {
  const line = waitingLine(t.weighing);
  const body = h("div", { class: "stack" }, line);
  const dialog = openDialog(t.hint, body);
  const closed = new AbortController();
  dialog.classList.add("over-table");
  dialog.addEventListener("close", () => closed.abort());
  try {
    const advice = await patiently(
      () => hintAt(view, undefined, closed.signal),
      closed.signal,
      line,
    );
    if (!advice) return;
    const follow = () => {
      dialog.close();
      act(advice.best);
    };
    const shown = h("div", { tabindex: -1 }, ranking(advice));
    fill(
      body,
      shown,
      h("button", { class: "button primary", onclick: follow }, actionLabel(advice.best)),
      h("div", { class: "hint-notes" }, tutorSwitch(), h("small", {}, t.noted)),
    );
    shown.focus({ preventScroll: true });
  } catch (error) {
    fill(body, h("p", { class: "callout bad", role: "alert" }, explain(error)));
  }
}

/** @param {Seat} seat */
export const tools = (seat) =>
  coached(seat.view) &&
  iconButton("bulb", t.hint, {
    class: "icon-button button",
    "data-focus": "hint",
    onclick: () => openHint(seat),
  });

/** A move's words in a fixed order, since a discard's cards come in any. @param {string} action */
const sortedWords = (action) => action.split(" ").sort().join(" ");

/** The move that the tutor stopped last. Made again, it is meant. */
let stopped = "";

/** @param {Seat} seat @param {string} action */
export async function beforeMove({ view }, action) {
  const key = `${view.table} ${view.version} ${sortedWords(action)}`;
  if (!settings.tutor || !coached(view) || key === stopped) return true;
  let advice;
  try {
    advice = await hintAt(view, action, AbortSignal.timeout(TUTOR_PATIENCE));
  } catch (error) {
    // The game never waits for the coach. If the move itself is at fault, making it will say so.
    if (!(error instanceof ApiError && error.code === "stale")) toast(t.absent);
    return true;
  }
  const choice = advice?.choices.find((each) => sortedWords(each.action) === sortedWords(action));
  if (!advice || !choice?.mark) return true;
  stopped = key;

  const loss = `${percent(choice.loss)}\u00a0${margin(choice.loss_error)}`;
  const why = h("details", {}, h("summary", {}, t.show), ranking(advice, choice.action));
  const cost = withChips(t.costs(capitalised(doing(choice.action)), loss));
  const answer = ask(
    t.again,
    [h("p", {}, markBadge(choice.mark), " ", cost), why],
    [
      { label: t.insist, value: true },
      { label: t.rethink, value: false, style: "primary" },
    ],
  );
  why.closest("dialog")?.classList.add("over-table");
  return Boolean(await answer);
}

/** @param {View} view */
export const afterGame = (view) =>
  available && h("a", { class: "button", href: address("review", view.table) }, common.review);
