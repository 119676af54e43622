/** What the tutor sends: see addends/tables/tutor_panel.py. No browser loads this. */

import type { SeatSettings, Sight } from "/static/protocol.js";

export interface Piece {
  kind: string;
  face: string;
  marked?: boolean;
}

export interface Frames {
  type: "frames";
  parts: number[];
  missing: number;
  apart: boolean;
}

export interface Line {
  type: "line";
  start: number;
  hops: number[];
  end_given: boolean;
}

export interface Explanation {
  title: string;
  steps: string[];
  /** Empty while the answer is for the child to find. */
  result: string;
  picture: Frames | Line;
}

export interface HintStep {
  step: 1 | 2 | 3;
  text: string;
  pieces?: Piece[];
  zone?: string;
  explanation?: Explanation;
  move?: string;
  tip?: string;
}

export interface Guide {
  target: number;
  fitting?: string[];
  base?: number[];
  values?: Record<string, number[]>;
  apart?: boolean;
}

export interface Question {
  key: string;
  scoring: boolean;
  text: string;
  pieces: Piece[];
  signed: boolean;
  tries: number;
  help?: Explanation;
}

export interface Verdict {
  key: string;
  right: boolean;
  answer: number;
  explanation: Explanation;
}

export interface Recap {
  stars: number;
  well: string[];
  best: number[];
  try_next: string;
  explanation: Explanation | null;
}

export interface Panel {
  support: SeatSettings;
  hint?: HintStep;
  review?: Explanation;
  guide?: Guide;
  question?: Question;
  verdict?: Verdict;
  recap?: Recap;
}

export type Ask = (topic: string, value?: number) => Promise<Panel | undefined>;

/** See addends/engine/playback.py. */
export interface Position extends Sight {
  open?: any[];
}

export interface Playback {
  game: string;
  title: string;
  players: string[];
  moves: number;
  start: number;
  positions: Position[];
}

export interface Tutorial {
  players: string[];
  learner: number;
  steps: { seat: number; move: string; say: string; puzzle: boolean }[];
  farewell: string;
}
