// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Opened, Outcome } from "/static/structs.js";

export interface Captured {
  type: "Captured";
  seat: number;
  lines: string[];
  squares: string[];
}

export interface DiceBattleOptions {
  size: number;
  dice: number;
  sides: number;
  make: number;
  turns: number;
}

export interface DiceBattleView {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
  options: DiceBattleOptions;
  phase: "over" | "place" | "placed" | "roll";
  squares: string[];
  faces: number[];
  lines: Record<string, number[]>;
  rolled: number | null;
  last_placed: string | null;
  took: boolean;
}

export interface Placed {
  type: "Placed";
  seat: number;
  square: string;
  face: number;
}
