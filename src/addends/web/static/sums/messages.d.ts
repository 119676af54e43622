// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Explanation } from "/static/structs.js";

export interface FinishedSum {
  equation: string;
  right: boolean;
}

export interface MarkedSum {
  right: boolean;
  explanation: Explanation | null;
}

export interface RoundView {
  question: Shown | null;
  marked: MarkedSum | null;
  done: FinishedSum[];
  length: number;
}

export interface Shown {
  number: number;
  kind: "copy" | "missing" | "total";
  addends: number[];
  total: number | null;
  help: Explanation | null;
  may_hint: boolean;
}
