// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Explanation } from "/static/structs.js";

export interface Done {
  equation: string;
  right: boolean;
}

export interface Marked {
  right: boolean;
  explanation: Explanation | null;
}

export interface RoundView {
  question: Shown | null;
  marked: Marked | null;
  done: Done[];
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
