// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

import type { Explanation } from "/static/structs.js";

export interface CardHint {
  text: string;
  cards: number[];
  explanation: Explanation | null;
}

export interface Checked {
  solved: boolean;
  message: string;
  wrong: number[];
  run: number | null;
}

export interface Exercise {
  kind: "every" | "make" | "missing";
  total: number;
  length: number;
  ways: number;
  given: number[];
  found: number[][];
  wrong_tries: number;
  hints: number;
}

export interface HintPage {
  text: string;
  runs: number[];
  cell: number | null;
  marks: Record<number, number[]>;
}

export interface Marking {
  right: boolean;
  message: string;
}

export interface OpenedPuzzle {
  size: number;
  number: number;
  cells: [number, number][];
  runs: Run[];
  crossings: [number, number][];
  ways: Record<string, number[]>[];
  work: Work;
}

export interface Practice {
  memory: Record<string, number>;
  round: PracticeRound | null;
}

export interface PracticeReply {
  practice: Practice;
  prompts: string[];
  marking: Marking | null;
  hint: CardHint | null;
}

export interface PracticeRound {
  name: string;
  longest: number;
  kind: "every" | "make" | "missing" | "mix";
  exercises: Exercise[];
  actions: number;
  abandoned: Record<string, [number, number]>;
}

export interface PuzzleHint {
  cell: number;
  digit: number;
  pages: HintPage[];
}

export interface PuzzleReply {
  check: Checked | null;
  hint: PuzzleHint | null;
}

export interface Run {
  direction: "across" | "down";
  clue_at: [number, number];
  cells: number[];
  total: number;
}

export interface Work {
  entries: number[];
  marks: number[];
  looked_up: number[];
}
