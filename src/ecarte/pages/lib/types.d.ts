/** What the server sends. docs/http.md describes each key. */

export interface Rules {
  target: number;
  turn_up_scores: "any_but_ace" | "king";
  must_trump: boolean;
  refusal_doubles: "dealer" | "non_dealer";
  declare_turn_up: boolean;
}

export interface Text {
  id: string;
  values?: Record<string, unknown>;
}

export interface Info {
  levels: string[];
  default_level: string;
  limits: { name: number; upload: number; list: number };
}
export interface Trick {
  leader: number;
  lead: string;
  reply: string;
  winner: number;
}
export interface Move {
  seat: number;
  kind: "propose" | "stand" | "accept" | "refuse" | "discard" | "announce" | "play";
  cards: string[];
  drawn: string[];
  exchanged: number;
}
export interface Award {
  seat: number;
  reason: "turn_up" | "king" | "point" | "vole" | "double";
  points: number;
}

/** What both players can see of a deal. */
export interface Spread {
  deal: number;
  dealer: number;
  turn_up: string;
  doubled: number | null;
  tricks: Trick[];
  tricks_won: number[];
  awards: Award[];
  scores: number[];
}

export interface Deal extends Spread {
  dealt: string[][];
  history: Move[];
  scores_before: number[];
  pack: string[];
}
export interface SealedDeal extends Deal {
  salt: string;
  pack_hash: string;
}

export type Status = "waiting" | "playing" | "finished" | "withdrawn";

interface Standing {
  players: string[];
  rules: string;
  scores: number[];
  winner: number | null;
  resigned: number | null;
}

interface Seated extends Standing {
  table: string;
  seat: number;
  version: number;
  opponent: string;
  turn: number | null;
  tally: number[];
  rematch: { table: string; by: number; status: Status } | null;
  status: Status;
  ending: "target" | "resignation" | "time" | "abandoned" | null;
}

export interface Summary extends Seated {
  created: string;
  updated: string;
}

export interface View extends Seated, Spread {
  present: boolean[];
  away_since: string | null;
  claim_in: number | null;
  undeclared: boolean;
  rule_fields: Rules;
  phase: "waiting" | "propose" | "answer" | "discard" | "play" | "declare" | "over";
  hand: string[];
  hand_sizes: number[];
  legal: string[];
  lead: string | null;
  stock_size: number;
  history: Move[];
  doubles: { stand?: number | null; refuse?: number | null };
  discard: { min: number; max: number } | null;
  barred: Record<string, { code: string; message: string; cards: string[]; text: Text }>;
  forfeits_king: string[];
  pack_hash: string;
  deals: SealedDeal[];
}

export interface Frame extends Spread {
  step: number;
  move: Move | null;
  hinted: boolean;
  hands: string[][];
  phase: string;
  turn: number | null;
  stock_size: number;
  lead: string | null;
}

export interface Replay extends Standing {
  rule_fields: Rules;
  games: number;
  deals: Deal[];
  frames: Frame[];
}

export interface Link {
  url: string;
  qr: string | null;
}
export interface Links {
  invite: Link | null;
  seat: Link;
  reach: "public" | "network" | "loopback" | "offline";
  fix: string | null;
}
