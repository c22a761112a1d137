/**
 * A live table. The server runs ahead, dealing as soon as a deal ends; this shows its views at a
 * pace that a person can follow, and waits at each result for as long as the player likes.
 */

import { ApiError, atTable } from "../lib/api.js";
import { fill, h, keepingFocus, sleep } from "../lib/dom.js";
import { describeRules } from "../lib/rules.js";
import { noteAtSeat, seatAt } from "../lib/seats.js";
import { paced } from "../lib/settings.js";
import { forgetSpoken, speak, toast } from "../lib/widgets.js";
import { explain } from "../texts/errors.js";
import { Board } from "./board.js";
import { t as labels } from "./board-text.js";
import { cover, hideButton, lingerPrompt } from "./cover.js";
import { Decision, question } from "./decision.js";
import { EXTENSIONS } from "./extensions.js";
import { focusFirst } from "./input.js";
import { menuButton } from "./menu.js";
import { changesTold, news } from "./narration.js";
import { dealResult, gameResult } from "./result.js";
import { coveredScene, endOf, sceneOf, trickLying } from "./scene.js";
import { sealButton } from "./seal.js";

/** @import { SealedDeal, View } from "../lib/types.js" */
/** @import { Scene } from "./scene.js" */

const TRICK_PAUSE = 750;
const PASS_PAUSE = 350;

export class LiveTable {
  board = new Board();
  /** @type {Decision | undefined} */
  #decision;
  /** On one device, the seat whose cards may be shown. @type {number | null} */
  #holder = null;
  #seen = 0;
  #behind = false;
  #showing = false;
  #acting = false;
  #lastAsked = "";

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
    this.local = view.opponent === "local";
    this.#seen = seatAt(view.table)?.seen ?? 0;
  }

  /** @param {View} view */
  receive(view) {
    const known = this.view;
    if (view.version < known.version) return;
    // On one device the socket follows the turn, while the player may still be looking at his hand.
    if (view.version === known.version && known.seat === this.#holder && view.seat !== this.#holder)
      return;
    this.view = view;
    this.#catchUp();
  }

  async #catchUp() {
    this.#behind = true;
    if (this.#showing || this.#acting) return;
    this.#showing = true;
    this.board.element.ariaBusy = "true";
    try {
      while (this.#behind && !this.#acting && !this.signal.aborted) {
        this.#behind = false;
        await this.#show(this.view);
      }
    } finally {
      this.#showing = false;
      this.board.element.ariaBusy = String(this.#acting);
    }
  }

  /** @param {View} view */
  #show(view) {
    const finished = this.#resultDue(view);
    if (finished) return this.#showResult(view, finished);
    if (this.local && view.seat !== this.#holder) return this.#showCover(view);
    return this.local && view.turn !== view.seat ? this.#handOver(view) : this.#showTurn(view);
  }

  /** The earliest result not yet dismissed, here or by playing on from another tab. @param {View} view */
  #resultDue(view) {
    const moved = [...view.deals, view].findLast(({ history }) =>
      history.some((move) => this.local || move.seat === view.seat),
    );
    const last = view.phase === "over" ? view.deals.length - 1 : Infinity;
    // A game that was over before this page opened, or that its player resigned, goes to its end.
    const gaveUp = view.resigned !== null && (this.local || view.resigned === view.seat);
    if (view.phase === "over" && (gaveUp || !this.board.scene)) this.#seen = last;
    return view.deals[Math.min(last, Math.max(this.#seen, (moved?.deal ?? 1) - 1))];
  }

  /**
   * Bring the board to a scene. A trick that has just been completed lies there a moment first.
   * @param {Scene} scene @param {import("./board.js").Holder} [hold]
   * @returns {Promise<{landed: Promise<void>}>} Once the scene is drawn, with its cards still moving.
   */
  async #advance(scene, hold) {
    const { board } = this;
    const before = board.scene;
    const told = changesTold(before, scene);
    if (told) speak(told);
    if (before?.deal === scene.deal && scene.tricks.length > before.tricks.length) {
      const lying = { ...trickLying(scene), scores: before.scores };
      this.#say(news(lying), "");
      fill(board.actions);
      await board.draw(lying);
      await sleep(paced(TRICK_PAUSE));
    }
    return { landed: board.draw(scene, hold) };
  }

  /** @param {string} happened @param {string} asked */
  #say(happened, asked) {
    fill(
      this.board.prompt,
      h("p", { class: "news" }, happened),
      h("p", { class: "question" }, asked),
    );
  }

  /**
   * Draw everything around the cards.
   * @param {View} view @param {{sheet?: HTMLElement, asked?: string, tools?: import("../lib/dom.js").Child}} parts
   */
  #frame(view, { sheet, asked = "", tools }) {
    const { board } = this;
    const scene = /** @type {Scene} */ (board.scene);
    const inPlay = scene.deal > view.deals.length;
    const [won, lost] = [view.tally[scene.near], view.tally[1 - scene.near]];
    keepingFocus(board.element, () => {
      fill(
        board.info,
        h(
          "p",
          {},
          h("strong", {}, labels.deal(scene.deal)),
          h(
            "span",
            {},
            view.phase !== "over" && won + lost > 0 && `${labels.games(won, lost)} · `,
            describeRules(view.rule_fields),
          ),
        ),
        inPlay && sealButton(view),
      );
      fill(board.sheet, sheet);
      fill(
        board.tools,
        tools,
        menuButton(view, scene.near, (after) => this.receive(after)),
      );
      if (sheet) fill(board.actions);
    });
    this.#say(sheet ? "" : news(scene), asked);
    board.element.dataset.version = String(view.version);

    const words = sheet?.innerText ?? asked;
    const key = `${sheet ? scene.deal : view.version} ${words}`;
    if (key === this.#lastAsked) return;
    this.#lastAsked = key;
    if (sheet || view.turn === view.seat || this.local || !view.present[1 - view.seat])
      speak(words);
    focusFirst(board.element);
  }

  /** @param {View} view */
  async #showTurn(view) {
    // A repeat of the same position, as when the other player comes and goes, keeps the cards chosen.
    const same =
      this.#decision?.view.version === view.version && this.#decision.view.seat === view.seat;
    const decision =
      (same && this.#decision) ||
      new Decision(this.board, view, (...actions) => this.#consider(view, actions));
    this.#decision = decision;
    const { landed } = await this.#advance(sceneOf(view), decision.hold);
    decision.drawButtons();
    const tools = view.legal.length
      ? EXTENSIONS.flatMap((extension) => extension.tools?.(this.#seatAt(view)))
      : [];
    this.#frame(view, { asked: question(view), tools });
    await landed;
  }

  /** @param {View} view @param {SealedDeal} deal */
  async #showResult(view, deal) {
    const near = this.board.scene?.near ?? view.seat;
    const { landed } = await this.#advance(endOf(view, deal, near));
    const next = () => {
      this.#seen = deal.deal;
      this.#holder = null;
      noteAtSeat(view.table, { seen: deal.deal });
      this.#catchUp();
    };
    const sheet =
      view.phase === "over" && deal.deal === view.deal
        ? gameResult(
            view,
            deal,
            near,
            EXTENSIONS.flatMap((extension) => extension.afterGame?.(view)),
          )
        : dealResult(view, deal, near, next);
    this.#frame(view, { sheet });
    await landed;
  }

  /** @param {View} view */
  async #showCover(view) {
    this.#holder = null;
    forgetSpoken();
    const scene = coveredScene(view);
    await this.#advance(scene);
    const reveal = () =>
      this.#sending(async () => {
        const own = await atTable(view.table, `?seat=${scene.near}`);
        this.#holder = scene.near;
        this.view = own.version >= this.view.version ? own : this.view;
      });
    this.#frame(view, { sheet: cover(scene.players[scene.near].name, news(scene), reveal) });
  }

  /** The turn has passed. A player who drew cards looks at them first. @param {View} view */
  async #handOver(view) {
    const scene = sceneOf(view);
    const { landed } = await this.#advance(scene);
    const hide = () => {
      this.#holder = null;
      this.#catchUp();
    };
    const drew = Boolean(view.history.at(-1)?.exchanged);
    fill(this.board.actions, drew && hideButton(scene.players[1 - view.seat].name, hide));
    this.#frame(view, { asked: drew ? lingerPrompt() : "" });
    await landed;
    if (!drew) await sleep(paced(PASS_PAUSE)).then(hide);
  }

  /** @param {View} view @returns {import("./extensions.js").Seat} */
  #seatAt(view) {
    return {
      view,
      act: (...actions) => this.#sending(() => this.#post(view, actions)),
      choose: (cards) => this.#decision?.choose(cards),
    };
  }

  /** @param {View} view @param {string[]} actions */
  #consider(view, actions) {
    return this.#sending(() => this.#post(view, actions, EXTENSIONS));
  }

  /** @param {View} view @param {string[]} actions @param {typeof EXTENSIONS} consulted */
  async #post(view, actions, consulted = []) {
    let latest = view;
    for (const action of actions) {
      if (latest.phase === "over") return;
      for (const { beforeMove } of consulted)
        if (beforeMove && !(await beforeMove(this.#seatAt(latest), action))) return;
      const path = `/actions${this.local ? `?seat=${view.seat}` : ""}`;
      latest = await atTable(
        view.table,
        path,
        { version: latest.version, action },
        AbortSignal.timeout(15_000),
      );
      if (latest.version >= this.view.version) this.view = latest;
    }
  }

  /** One request at a time, and the table holds still until it is answered. @param {() => Promise<void>} work */
  async #sending(work) {
    if (this.#acting) return;
    this.#acting = true;
    this.board.element.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale")
        await this.#refetch().catch(() => {});
      toast(explain(error));
    }
    this.#acting = false;
    this.#catchUp();
  }

  async #refetch() {
    const { table, version } = this.view;
    const view = await atTable(table);
    if (view.version >= version) return this.receive(view);
    // Only a server restored from a backup goes back. Start afresh from what it has.
    noteAtSeat(table, { seen: view.deals.length });
    location.reload();
  }
}
