// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Opened, Outcome } from "/static/structs.js";

export interface Banked {
  type: "Banked";
  seat: number;
  cards: string[];
}

export interface ConstructensOptions {
  target: number;
  make: number;
  multiples: boolean;
  no_negatives: boolean;
  faces_are_tens: boolean;
  last_discard_ends_round: boolean;
}

export interface ConstructensView {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
  options: ConstructensOptions;
  phase: "bank" | "over" | "take";
  round: number;
  dealer: number;
  direction: number;
  ending: boolean;
  had_turn: boolean[];
  hand: string[];
  drawn: string | null;
  hand_sizes: number[];
  seen_taking: string[][];
  deck_size: number;
  discards: string[];
  emptied_discards: boolean;
  tens: string[][][];
  sheet: number[][];
  last_round: RoundScored | null;
}

export interface Dealt {
  type: "Dealt";
  seat: number;
  round: number;
}

export interface Discarded {
  type: "Discarded";
  seat: number;
  card: string;
}

export interface Drew {
  type: "Drew";
  seat: number;
  count: number;
}

export interface LastTurns {
  type: "LastTurns";
  seat: number;
  seats: number[];
}

export interface Received {
  type: "Received";
  seat: number;
  card: string;
}

export interface Reversed {
  type: "Reversed";
  seat: number;
  direction: number;
}

export interface RoundScored {
  type: "RoundScored";
  seat: number;
  round: number;
  tens: string[][][];
  hands: string[][];
  banked: number[];
  held: number[];
  points: number[];
  totals: number[];
}

export interface Skipped {
  type: "Skipped";
  seat: number;
}

export interface TookDiscards {
  type: "TookDiscards";
  seat: number;
  cards: string[];
}
