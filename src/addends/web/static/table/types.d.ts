/** What the table's shell, its sources and the games say to each other. No browser loads this. */

import type { SeatInfo, Sight } from "/static/protocol.js";
import type { Trip } from "./motion.js";
import type { Part } from "./patch.js";
import type { Scene } from "./scene.js";
import type { Sound } from "./sound.js";

export type Parts = Part | (Part | Part[])[];

/** The fields that every game's view has: see `View` in addends/engine/contract.py. */
export interface View {
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: { seat: number; tries: [number, string][][] } | null;
  outcome: { winners: number[]; reason: string } | null;
  options: Record<string, any>;
}

export interface GameEvent {
  type: string;
  seat: number;
  [field: string]: any;
}

export type Player = Pick<SeatInfo, "name" | "avatar"> & Partial<SeatInfo>;

/** Everything on the table at one moment. A live game, a tutorial and a replay all supply these. */
export interface Frame<V = any> {
  /** Names the match, so that a reload does not bring back a panel that has been closed. */
  id?: string;
  players: Player[];
  /** One for each seat that is played on this device. With none, nothing can be tapped. */
  seats: Sight<V>[];
  /** What anyone may see. It is needed unless there is exactly one seat. */
  watched?: Sight<V>;
  /** The views of all the seats, in order, where hands are open. */
  open?: V[];
  /** Not the sequel to the last frame. */
  snapshot?: boolean;
  /** `ends` is on the clock of `performance.now()`, and is missing while the clock stands still. */
  countdown?: { seconds: number; overtime: boolean; ends?: number };
  holds?: { seat: number; verb: string; seconds: number }[];
  /** The seats whose word on a take a bot is waiting for. */
  checking?: number[];
  /** Takes the place of the whole game, as when it is paused. */
  notice?: Parts;
  /** What can be done once the game is over. */
  afterwards?: Parts;
}

export interface Refusal {
  code: string;
  facts: Record<string, any>;
  message: string;
  help?: any;
}

export interface Drawn {
  /** A few words for the top bar, such as the round. */
  status?: Parts;
  /** 1 or -1, for a game in which play can turn round. */
  direction?: number;
  felt: Parts;
  /** The player's own pieces. */
  tray?: Parts;
  actions?: Parts;
}

export interface Scoring {
  round: number;
  /** By seat. */
  rows: { pieces: Parts; points: number; total: number }[];
}

/** The default export of a game's table.js. It says what goes where, and holds no rules. */
export interface GameTable<V = any> {
  /** Everyone plays at once, so each seat on the device has its own controls. */
  together?: boolean;
  /** The picture beside a score, and the word for what it counts. */
  score: { picture: string; word: string };
  draw(scene: Scene<V>): Drawn;
  /** A card or die of the opening cut or roll. */
  piece(face: string): HTMLElement;
  /** The pieces in a seat's hand, for a game whose hands are hidden. */
  hand?(view: V): HTMLElement[];
  /** What a player's badge shows besides the score. */
  badge?(view: V, seat: number): Parts;
  trips?(event: GameEvent, scene: Scene<V>): Trip[];
  /** By type of event. */
  sounds?: Record<string, Sound | ((event: GameEvent, scene: Scene<V>) => Sound | undefined)>;
  /** Too small a thing to tell, such as another player's roll in a race. */
  trifling?(event: GameEvent, scene: Scene<V>): boolean;
  /** How many seconds bots should leave for an event to be taken in. */
  lull?(event: GameEvent): number;
  /** A refusal as a picture. */
  explain?(refusal: Refusal): Parts;
  /** The words that a move's pieces carry, where these differ from the move's own. */
  picksFor?(verb: string, words: string[]): string[];
  /** The last round's scoring, while the view has it. */
  scoring?(view: V): Scoring | null;
  /** Each finished round's points, by seat. */
  sheet?(view: V): number[][];
  /** What buttons with a `data-command` do. */
  commands?: Record<string, (scene: Scene<V>, button: HTMLElement) => unknown>;
}

export interface TableEvents {
  /** `seat` is whose hand is on the screen: null for a watcher, and while the cover is up. */
  shown: { seat: number | null; view: any; events: GameEvent[]; frame: Frame };
  picked: { seat: number; words: string[] };
  refused: { seat: number; refusal: Refusal };
  /** Summing Help was opened. */
  consulted: { seat: number };
  /** A panel that takes time to read has opened, or with 0 seconds has closed. */
  reading: { seconds: number };
  /** A button with a `data-command` that neither the shell nor the game knows. */
  command: { name: string; seat: number | null };
}

export interface Hooks {
  /** Ask a seat for its own points in `element`. They are hidden until the promise settles. */
  ownScore?(seat: number, element: HTMLElement): Promise<unknown> | null;
  recap?(seat: number, element: HTMLElement): unknown;
}
