/** What routes/kakuro sends. Cells and runs are named by their places in a puzzle's lists. */

export interface Run {
  direction: "across" | "down";
  clueAt: [row: number, column: number];
  cells: number[];
  total: number;
  ways: Record<string, number[]>;
}

export interface Puzzle {
  size: number;
  number: number;
  cells: [row: number, column: number][];
  runs: Run[];
  crossings: [across: number, down: number][];
}

export interface SavedWork {
  entries: number[];
  /** Bit 0 stands for the digit 1. */
  marks: number[];
  looked_up: number[];
}

export interface Check {
  solved: boolean;
  message: string;
  wrong: number[];
  run: number | null;
}

export interface HintPage {
  text: string;
  runs: number[];
  cell: number | null;
  marks: Record<number, number[]>;
}

export interface Hint {
  cell: number;
  digit: number;
  pages: HintPage[];
}

export interface Question {
  kind: "make" | "missing" | "every";
  total: number;
  length: number;
  ways: number;
  given: number[];
  prompt: string;
}

export interface Turn {
  question: Question;
  found: number[][];
  wrong_tries: number;
  hints: number;
}
