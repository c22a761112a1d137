/** The one way from a screen to the game. Each method resolves, or rejects with a `Refusal`. */

import { server } from "./server.js";

export { explain } from "./i18n.js";
export { Refusal } from "./refusal.js";

/**
 * @import { Info, Links, Replay, Rules, Summary, View } from "./types.js"
 * @import { About, Advice, Position, PositionView, Progress, Review } from "../coach/types.js"
 * @import { Refusal } from "./refusal.js"
 *
 * @typedef {{table: string, token: string}} Place A `side` beside it picks a seat on one device.
 *
 * @typedef {object} Watcher
 * @property {(view: View) => void} onView
 * @property {(problem: Refusal | null) => void} onStatus Null while the line is good.
 * @property {(refusal: Refusal) => void} onRefused For good.
 *
 * @typedef {{
 *   info(): Promise<Info>,
 *   createTable(table: {name: string, rules: string, opponent: string, opponent_name?: string}): Promise<Place>,
 *   invitation(table: string, invite: string): Promise<{name: string, rule_fields: Rules}>,
 *   join(table: string, guest: {invite: string, name: string, nonce: string}): Promise<{token: string}>,
 *   summaries(places: Place[]): Promise<Summary[]>,
 *   view(place: Place, side?: number): Promise<View>,
 *   watch(place: Place, watcher: Watcher): () => void,
 *   act(place: Place, move: {version: number, action: string}, side?: number): Promise<View>,
 *   resign(place: Place, side?: number): Promise<View>,
 *   claim(place: Place): Promise<View>,
 *   rematch(place: Place): Promise<{table: string}>,
 *   withdraw(place: Place): Promise<unknown>,
 *   links(place: Place): Promise<Links>,
 *   record(place: Place): Promise<{name: string, text: string}>,
 *   replay(place: Place): Promise<Replay>,
 *   readRecord(file: Blob, game: number): Promise<Replay>,
 *   review(file: Blob, of: {game: number, learner?: string, side?: number | null}): Promise<{review: Review | null, progress: [number, number] | null}>,
 *   coach(): Promise<About>,
 *   hint(place: Place, at: {version: number, action?: string}): Promise<Advice | null>,
 *   position(position: Position): Promise<PositionView>,
 *   advice(position: Position): Promise<Advice>,
 *   strategy(): Promise<any>,
 *   progress(learner: string): Promise<Progress>,
 *   drill(learner: string, wanted: {kind: string, rules: string, after?: Position | null}): Promise<{position: Position | null, view: PositionView | null, mistake: boolean}>,
 *   answer(learner: string, answer: {position: Position, action: string, attempt: string}): Promise<{action: string, advice: Advice, progress: Progress}>,
 * }} Backend
 */

/** @type {Backend} */
export const backend = server;
