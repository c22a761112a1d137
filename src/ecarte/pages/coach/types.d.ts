/** What the coach's routes send. docs/http.md describes each key. */

import type { View } from "../lib/types.js";

/** A figure and its standard error. */
export type Pair = [value: number, error: number];
export type Mark = "inaccuracy" | "mistake" | "blunder";
export type Kind = "stand" | "refuse" | "discard" | "lead" | "reply";

export interface About {
  available: boolean;
  marks: Record<Mark, number>;
}

export interface Position {
  hand: string[];
  turn_up: string;
  you_dealt: boolean;
  scores: number[];
  moves: string[];
  rules: string;
}
/** Only the keys about the deal in play are sent. */
export interface PositionView extends View {
  possible: string[];
}

export interface Reason {
  code: string;
  favours: boolean;
  best: Pair | null;
  rival: Pair | null;
}
export interface Choice {
  action: string;
  chance: number;
  chance_error: number;
  loss: number;
  loss_error: number;
  mark: Mark | null;
  rival: string;
  reasons: Reason[];
}
export interface Advice {
  position: Position;
  best: string;
  choices: Choice[];
}

export interface Graded {
  deal: number;
  move: number;
  seat: number;
  action: string;
  best: string;
  loss: number;
  loss_error: number;
  mark: Mark | null;
  hinted: boolean;
  advice: Advice;
}
export interface Account {
  start: Pair;
  end: Pair;
  luck: Pair;
  loss: Pair;
  loss_per_decision: Pair;
  decisions: number;
  marks: Record<Mark, number>;
}
export interface Review {
  decisions: Graded[];
  accounts: Account[];
  graphs: { deal: number; move: number | null; chance: number; chance_error: number }[][];
}

export interface Tally {
  count: number;
  decisions: number;
  sound: number;
  loss_per_decision: Pair;
  last: string;
}
export interface Progress {
  kinds: Record<Kind, Tally>;
  drills: Tally;
  games: Tally;
  drills_over_time: Tally[];
  games_over_time: Tally[];
  mistakes: number;
}
