/** The study that `GET /api/strategy` sends. ecarte/coach/_strategy/shape.py describes each key. */

export interface Estimate {
  value: number;
  error: number;
}
export type Decision = "stand" | "refuse";
export type Verdict = "right" | "wrong" | "close";

export interface Card {
  count: { trumps: Record<string, number>; plain: Record<string, number>; void: number };
  marks: Record<Decision | `${Decision}_again`, number>;
  shifts: { when: string; stand: number; refuse: number }[];
  keep: { non_dealer: string; dealer: string };
  lead: { last_two: boolean; trumps: string; master: boolean; plain: string; go_on: boolean };
}
export interface ListRow {
  trumps: number;
  king: boolean;
  holdings: string[][];
}
export interface BookHand {
  decision: Decision;
  trumps: string;
  plain: string[];
  sources: string[];
  gain: Estimate;
  verdict: Verdict;
}
export interface Books {
  hands: BookHand[];
  missed: BookHand[];
  advice: { id: string; followed: number; gain: Estimate; verdict: Verdict }[];
}

export interface Study {
  card: Card;
  eager: { mark: number; gain: Estimate; proposes: number } | null;
  card_loss: Record<string, Estimate>;
  first_loss: Record<string, Record<Decision | "both", Estimate>>;
  lists: Record<Decision, ListRow[]>;
  curve: Record<Decision, { count: number; share: number; gain: Estimate }[]>;
  by_score: Record<Decision, ({ mark: number; share: number } | null)[][]>;
  chances: Estimate[][];
  deal_worth: Estimate[][];
  points: { dealer: Estimate; non_dealer: Estimate };
  books: Books | null;
}
