// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Opened, Outcome } from "/static/structs.js";

export interface Challenged {
  type: "Challenged";
  seat: number;
  taker: number;
  faces: number[];
  dice: number;
  target: number;
}

export interface TenInTheMiddleOptions {
  dice: number;
  sides: number;
  make: number;
  gentle: boolean;
  turns: number;
}

export interface TenInTheMiddleView {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
  options: TenInTheMiddleOptions;
  phase: "over" | "roll" | "rolled";
  middle: number[];
  taken: number[][];
  took: boolean;
  on_show: number[][];
  taker: number | null;
  gentle: boolean;
  out: boolean[];
  turns_had: number[];
}

export interface WentOut {
  type: "WentOut";
  seat: number;
}
