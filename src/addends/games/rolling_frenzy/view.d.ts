// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Opened, Outcome } from "/static/structs.js";

export interface Kept {
  type: "Kept";
  seat: number;
  face: number;
}

export interface Mat {
  kept: number[];
  die: number | null;
  rolls: number;
  status: "building" | "grabbed" | "folded" | "too_few" | "too_many" | "wrong_grab";
}

export interface RollingFrenzyOptions {
  rounds: number;
  seconds: number;
  calm: boolean;
  all_score: boolean;
  sides: number;
  minus: boolean;
  highest: number;
}

export interface RollingFrenzyView {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
  options: RollingFrenzyOptions;
  phase: "build" | "over" | "start";
  holder: number;
  target: number | null;
  mats: Mat[];
  targets_rolled: number;
  time_is_up: boolean;
  history: RoundEnded[];
}

export interface RoundEnded {
  type: "RoundEnded";
  seat: number;
  target: number;
  winners: number[];
}

export interface TargetRolled {
  type: "TargetRolled";
  seat: number;
  target: number;
}

export interface TimeCalled {
  type: "TimeCalled";
  seat: number;
}

export interface WentOut {
  type: "WentOut";
  seat: number;
  why: "folded" | "too_few" | "too_many" | "wrong_grab";
  kept: number[];
  target: number;
}
