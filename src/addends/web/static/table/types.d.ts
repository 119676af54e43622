/** What the table's shell, its sources and the games say to each other. No browser loads this. */

import type { Child } from "/static/dom.js";
import type { Command, Countdown, Event, Hold, Position, SeatInfo, SeatView, View } from "/static/structs.js";
import type { RightSum } from "./joining.js";
import type { Trip } from "./motion.js";
import type { Scene } from "./scene.js";
import type { Sound } from "./sound.js";

/** What one seat, or a watcher, is shown. A tutorial's and a replay's come with no tutor. */
export type Shown<V = View> = Position<V> & Partial<SeatView<V>>;

export type Player = Pick<SeatInfo, "name" | "avatar"> & Partial<SeatInfo>;

/** Everything on the table at one moment. A live game, a tutorial and a replay all supply these. */
export interface Frame<V = View> {
  /** Names the match, so that a reload does not bring back a panel that has been closed. */
  id?: string;
  /** Counts a live table's matches. */
  match?: number;
  /** The teacher, and not this device, then says whether there are sums in the gaps of play. */
  lesson?: boolean;
  players: Player[];
  /** One for each seat that is played on this device. With none, nothing can be tapped. */
  seats: Shown<V>[];
  /** Several people play on this device, even if only one of them is playing now. */
  shared?: boolean;
  /** What anyone may see. It is needed unless there is exactly one seat. */
  watched?: Shown<V>;
  /** The views of all the seats, in order, where hands are open. */
  open?: V[];
  /** Other children may hear this device. */
  overheard?: boolean;
  /** Not the sequel to the last frame. */
  snapshot?: boolean;
  /** `ends` is on the clock of `performance.now()`, and is missing while the clock stands still. */
  countdown?: Countdown & { ends?: number };
  holds?: Hold[];
  /** The seats whose word on a take a bot is waiting for. */
  checking?: number[];
  /** The seats that are working out a challenge. */
  challenging?: number[];
  /** The seats whose takes are judged at once, having nobody to check them. */
  judged?: number[];
  /** Buttons for the top bar. */
  tools?: Child;
  /** Takes the place of the whole game, as when it is paused. */
  notice?: Child;
  /** What can be done once the game is over. */
  afterwards?: Child;
  /** What the finished game did for a seat's garden. */
  grown?: (seat: number) => Child;
}

export interface Refusal {
  code: string;
  facts: Record<string, any>;
  message: string;
}

export interface Drawn {
  /** For the top bar: how far the game has got. */
  status?: Child;
  /** 1 or -1, for a game in which play can turn round. */
  direction?: number;
  felt: Child;
  /** The player's own pieces. */
  tray?: Child;
  actions?: Child;
}

export interface Scoring {
  round: number;
  /** Why the round ended, or what is unusual about its points. */
  note?: string;
  /** By seat. `working` ends with the sign before the points, and if `hidden` shows no subtotal. */
  rows: { working(hidden: boolean): Child; points: number; total: number }[];
}

/** The default export of a game's table.js. It says what goes where, and holds no rules. */
export interface GameTable<V extends View = any> {
  /** Everyone plays at once, so each seat on the device has its own controls. */
  together?: boolean;
  /** The picture beside a score, and the word for what it counts. */
  score: { picture: string; word: string };
  draw(scene: Scene<V>): Drawn;
  /** A card or die of the opening cut or roll. */
  piece(face: string): HTMLElement;
  /** What sums are drawn with in the gaps of play, if not with dice. */
  pieces?: "digits" | "cards";
  /** The pieces in a seat's hand, for a game whose hands are hidden. */
  hand?(view: V): HTMLElement[];
  /** What a player's badge shows besides the score. */
  badge?(view: V, seat: number): Child;
  /** The sum that an event has shown to be right. Its pieces need no trips. */
  sum?(event: Event, scene: Scene<V>): RightSum | undefined;
  trips?(event: Event, scene: Scene<V>): Trip[];
  /** By type of event. */
  sounds?: Record<string, Sound | ((event: Event, scene: Scene<V>) => Sound | undefined)>;
  /** Too small a thing to tell, such as another player's roll in a race. */
  trifling?(event: Event, scene: Scene<V>): boolean;
  /** How many seconds bots should leave for an event to be taken in. */
  lull?(event: Event): number;
  /** A move with nothing to decide in it, which is made for the player after some seconds. */
  unasked?(scene: Scene<V>): { move: string; seconds: number } | undefined;
  /** What is picked already when a choice comes up, by key. */
  firstPicks?(scene: Scene<V>): [string, { word: string }][];
  /** A refusal as a picture. */
  explain?(refusal: Refusal): Child;
  /** The words that a move's pieces carry, where these differ from the move's own. */
  picksFor?(verb: string, words: string[]): string[];
  /** The last round's scoring, while the view has it. */
  scoring?(view: V, players: Player[]): Scoring | null;
  /** Each finished round's points, by seat. */
  sheet?(view: V): number[][];
}

/** Where a table's frames come from: a live game, a tutorial or a replay. */
export interface Source {
  game: string;
  send?(seat: number, move: string): unknown;
  /** Asks for something that is not a move, such as time to check a take. */
  request?(command: Command): unknown;
  /** Something takes time to read, or with 0 seconds has been read. */
  holdBots?(seconds: number): void;
}

/** Whoever teaches at the table. The shell asks it at every redraw, and it keeps no elements. */
export interface Tutor {
  help(scene: Scene): {
    card?: Child;
    controls?: Child;
    /** A move to point out, tap by tap. */
    move?: string | null;
    /** A zone to outline. */
    zone?: string | null;
    /** The words of the pieces to star. */
    fitting?: readonly string[] | null;
  };
  /** A question about a seat's points, which stay hidden for as long as there is one. */
  ownScore?(seat: number): Child;
  /** On a shared device, such a seat's recap opens without being asked for. */
  hasSlipToShow?(seat: number): boolean;
  recap(seat: number): Child;
  /** A seat has opened the game's own help, so its next sum is not unaided. */
  consulted?(seat: number): void;
}
