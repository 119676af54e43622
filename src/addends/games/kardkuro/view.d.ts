// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Opened, Outcome } from "/static/structs.js";

export interface ActionTurned {
  type: "ActionTurned";
  seat: number;
  card: string;
  bonus: boolean;
}

export interface Dealt {
  type: "Dealt";
  seat: number;
  round: number;
}

export interface Drew {
  type: "Drew";
  seat: number;
  count: number;
}

export interface Gave {
  type: "Gave";
  seat: number;
  to: number;
  count: number;
}

export interface KardKuroOptions {
  rounds: number;
  limit: number;
  hand: number;
  highest: number;
  longest: number;
  one_wild: boolean;
  action_resets_length: boolean;
  turns: number;
}

export interface KardKuroView {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
  options: KardKuroOptions;
  phase: "drawn" | "give" | "over" | "play";
  round: number;
  turns_left: number | null;
  dealer: number;
  turner: number;
  stacker: number;
  hand: string[];
  drawn: string | null;
  hand_sizes: number[];
  number: number | null;
  lengths: number[];
  length: number;
  field: string[];
  bonus: boolean;
  digits_left: number;
  numbers_left: number;
  used_digits: string;
  used_numbers: string[];
  sheet: number[][];
  last_round: RoundScored | null;
}

export interface NumberTurned {
  type: "NumberTurned";
  seat: number;
  number: number;
  length: number;
  bonus: boolean;
}

export interface Passed {
  type: "Passed";
  seat: number;
}

export interface Played {
  type: "Played";
  seat: number;
  cards: string[];
  number: number;
}

export interface Received {
  type: "Received";
  seat: number;
  cards: string[];
}

export interface RoundScored {
  type: "RoundScored";
  seat: number;
  round: number;
  hands: string[][];
  points: number[];
  totals: number[];
  why: "stopped" | "turns" | "went_out";
}
