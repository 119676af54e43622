// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

export interface Accept {
  type: "accept";
  seat: number;
  id?: string;
}

export interface AddBot {
  type: "add_bot";
  level?: "easy" | "hard" | "match" | "medium";
  id?: string;
}

export interface Admit {
  type: "admit";
  ticket: string;
  allow?: boolean;
  id?: string;
}

export interface Answer {
  type: "answer";
  id: string;
  seat: number;
  topic: string;
  data: Panel;
}

export interface Arrange {
  type: "arrange";
  order: number[];
  id?: string;
}

export interface Ask {
  type: "ask";
  seat: number;
  topic: string;
  data?: Record<string, any>;
  id?: string;
}

export interface Asking {
  key: string;
  scoring: boolean;
  text: string;
  pieces: Piece[];
  signed: boolean;
  tries: number;
  help?: Explanation;
}

export interface Bar {
  type: "bar";
  whole: number;
  part: number;
}

export interface Blocks {
  type: "blocks";
  piles: TensAndOnes[];
  taken: TensAndOnes;
}

export interface Check {
  type: "check";
  seat: number;
  open?: boolean;
  id?: string;
}

export interface Claimed {
  type: "Claimed";
  seat: number;
  addends: number[];
  total: number;
  wilds: number;
}

export interface Close {
  type: "close";
  id?: string;
}

export interface ComeBack {
  type: "come_back";
  seat: number;
  id?: string;
}

export interface Configure {
  type: "configure";
  preset: string;
  options?: Record<string, number | boolean>;
  fit?: Fitting | null;
  id?: string;
}

export interface Countdown {
  seconds: number;
  overtime: boolean;
  running: boolean;
}

export interface Cue {
  seat: number;
  move: string;
  say: string;
  puzzle: boolean;
}

export interface Done {
  type: "done";
  id: string;
}

export interface Edit {
  type: "edit";
  seat: number;
  name?: string | null;
  avatar?: number | null;
  settings?: Support | null;
  level?: "easy" | "hard" | "match" | "medium" | null;
  id?: string;
}

export interface Event {
  [field: string]: any;
  type: string;
  seat: number;
}

export interface Explanation {
  title: string;
  steps: string[];
  result: string;
  picture: Frames | Line | Bar | Blocks;
}

export interface Finish {
  type: "finish";
  id?: string;
}

export interface Fitting {
  within: 10 | 20 | 100;
  minutes: 5 | 10 | 20;
}

export interface Frames {
  type: "frames";
  parts: number[];
  missing: number;
  apart: boolean;
  taken: number;
}

export interface GameEnded {
  type: "GameEnded";
  seat: number;
  winners: number[];
  scores: number[];
  reason: string;
}

export interface Gap {
  seat: number;
  occasion: "between" | "my_sums" | "waiting" | "warm_up";
  offered: boolean;
  rest: number | null;
  longest: number | null;
}

export interface Gone {
  type: "gone";
  code: string;
  message: string;
}

export interface Guide {
  target: number;
  fitting?: string[];
  base?: number[];
  values?: Record<string, number[]>;
  apart?: boolean;
}

export interface HintStep {
  step: number;
  text: string;
  pieces?: Piece[];
  zone?: string;
  explanation?: Explanation;
  move?: string;
  tip?: string;
}

export interface Hold {
  seat: number;
  verb: string;
  seconds: number;
}

export interface Line {
  type: "line";
  start: number;
  hops: number[];
  end_given: boolean;
}

export interface Listeners {
  chosen: boolean | null;
  young: boolean;
  sound: boolean;
  guest: boolean;
  pupils: string;
  numbers: string[];
}

export interface Marked {
  key: string;
  right: boolean;
  answer: number;
  explanation: Explanation;
}

export interface Opened {
  type: "Opened";
  seat: number;
  tries: [number, string][][];
}

export interface Outcome {
  winners: number[];
  reason: string;
}

export interface OwnSeat {
  seat: number;
  settings: Support;
  pupil: boolean;
}

export interface Panel {
  support: Support;
  hint?: HintStep;
  review?: Explanation;
  missed?: number[];
  guide?: Guide;
  question?: Asking;
  marked?: Marked;
  recap?: Recap;
}

export interface PassHosting {
  type: "pass_hosting";
  seat: number;
  id?: string;
}

export interface Pause {
  type: "pause";
  paused?: boolean;
  id?: string;
}

export interface Piece {
  kind: "card" | "die" | "digit" | "number" | "sign" | "slot" | "target";
  face: string;
  marked: boolean;
}

export interface Ping {
  type: "ping";
  id?: string;
}

export interface Play {
  type: "play";
  seat: number;
  move: string;
  seen: number;
  id?: string;
}

export interface Playback {
  game: string;
  title: string;
  players: string[];
  moves: number;
  start: number;
  positions: Position[];
}

export interface Policy {
  supervised: boolean;
  reactions: boolean;
  sound: boolean;
  open_hands: boolean;
  rematch: boolean;
  sums_off: ("between" | "my_sums" | "waiting" | "warm_up")[];
}

export interface Position<V = View> {
  view: V;
  prompt: string;
  events: Event[];
  said: string[];
  open?: V[];
}

export interface RaiseHand {
  type: "raise_hand";
  seat: number;
  raised?: boolean;
  id?: string;
}

export interface React {
  type: "react";
  seat: number;
  reaction: "good_game" | "hello" | "nice" | "oops" | "thanks" | "thinking" | "wow";
  id?: string;
}

export interface Reacted {
  type: "reacted";
  seat: number;
  reaction: "good_game" | "hello" | "nice" | "oops" | "thanks" | "thinking" | "wow";
}

export interface Recap {
  stars: number;
  well: string[];
  best: number[];
  try_next: string;
  explanation: Explanation | null;
}

export interface Refused {
  type: "refused";
  id: string;
  code: string;
  message: string;
  seat: number | null;
  facts: Record<string, any>;
  quiet: boolean;
  help: Panel | null;
}

export interface Rematch {
  type: "rematch";
  lobby?: boolean;
  id?: string;
}

export interface Remove {
  type: "remove";
  seat: number;
  id?: string;
}

export interface Room {
  type: "room";
  code: string;
  game: string;
  phase: "closed" | "lobby" | "over" | "playing";
  match: number;
  preset: string;
  fit: Fitting | null;
  options: Record<string, number | boolean>;
  players: [number, number];
  seats: SeatInfo[];
  watchers: number;
  paused: boolean;
  finishing: boolean;
  lesson: boolean;
  policy: Policy;
  you: You;
  requests: Ticket[];
  removed: Ticket[];
}

export interface SeatInfo {
  name: string;
  avatar: number;
  bot: "easy" | "hard" | "match" | "medium" | null;
  level: string | null;
  stand_in: "away" | "break" | "teacher" | null;
  present: boolean;
  host: boolean;
  replaceable: boolean;
  hand_raised: boolean;
  takeable: boolean;
}

export interface SeatView<V = View> {
  view: V;
  prompt: string;
  events: Event[];
  said: string[];
  learn: Panel | null;
  aloud: string[] | null;
}

export interface SignedIn {
  learner: string;
  name: string;
  avatar: number;
}

export interface Sit {
  type: "sit";
  name?: string;
  avatar?: number | null;
  seat?: number | null;
  settings?: Support;
  learner?: string | null;
  id?: string;
}

export interface StandIn {
  type: "stand_in";
  seat: number;
  firm?: boolean;
  id?: string;
}

export interface Start {
  type: "start";
  id?: string;
}

export interface Support {
  help: "guided" | "none" | "request";
  read_aloud: boolean | null;
  score_yourself: boolean;
  how_much_more: boolean;
}

export interface TensAndOnes {
  tens: number;
  ones: number;
}

export interface Ticket {
  ticket: string;
  name: string;
  seat: number | null;
}

export interface TurnBegan {
  type: "TurnBegan";
  seat: number;
}

export interface Tutorial {
  players: string[];
  learner: number;
  options: Record<string, number | boolean>;
  draws: Record<string, string>;
  steps: Cue[];
  farewell: string;
}

export interface Update {
  type: "update";
  number: number;
  sights: SeatView[];
  public?: SeatView;
  snapshot?: boolean;
  ack?: string;
  countdown?: Countdown;
  holds?: Hold[];
  checking?: number[];
  challenging?: number[];
  judged?: number[];
  gaps?: Gap[];
}

export interface View {
  [field: string]: any;
  seat: number | null;
  waiting: number[];
  can: string[];
  scores: number[];
  turns: number;
  opening: Opened | null;
  outcome: Outcome | null;
}

export interface Wait {
  type: "wait";
  seat: number;
  seconds: number;
  id?: string;
}

export interface You {
  seats: OwnSeat[];
  host: boolean;
  asking: number | null;
  removed: boolean;
  rematch: boolean;
  next: boolean;
  signed_in: SignedIn[];
  gaps: Gap[];
}

export type Message = Room | Update | Done | Refused | Answer | Reacted | Gone;

export type Reply = Done | Refused | Answer;

export type Reaction = "good_game" | "hello" | "nice" | "oops" | "thanks" | "thinking" | "wow";

export type BotLevel = "easy" | "hard" | "match" | "medium";

export type Options = Record<string, number | boolean>;

export type Command = Play | Accept | Check | Wait | Ask | React | Ping | Sit | Edit | StandIn | ComeBack | RaiseHand | Remove | Rematch | AddBot | Arrange | Configure | Start | Admit | PassHosting | Pause | Finish | Close;
