/** The messages of addends/tables/protocol.py, for the type checker. No browser loads this. */

export type BotLevel = "easy" | "medium" | "hard" | "match";
export type Options = Record<string, number | boolean>;

export interface SeatInfo {
  name: string;
  avatar: number;
  bot: BotLevel | null;
  level: string | null;
  stand_in: "away" | "break" | null;
  present: boolean;
  host: boolean;
  replaceable: boolean;
  hand_raised: boolean;
}

export interface SeatSettings {
  help: "none" | "request" | "guided";
  read_aloud: boolean;
  score_yourself: boolean;
  how_much_more: boolean;
}

export interface Ticket {
  ticket: string;
  name: string;
  seat: number | null;
}

export interface Room {
  type: "room";
  code: string;
  game: string;
  phase: "lobby" | "playing" | "over" | "closed";
  match: number;
  preset: string;
  options: Options;
  players: [number, number];
  seats: SeatInfo[];
  watchers: number;
  paused: boolean;
  finishing: boolean;
  lesson: boolean;
  policy: Record<"supervised" | "reactions" | "sound" | "open_hands" | "rematch", boolean>;
  you: {
    seats: { seat: number; settings: SeatSettings }[];
    host: boolean;
    asking: number | null;
    removed: boolean;
  };
  requests: Ticket[];
  removed: Ticket[];
}

export interface Sight<View = any> {
  view: View;
  prompt: string;
  events: any[];
  said: string[];
  learn?: any;
}

export interface Update<View = any> {
  type: "update";
  number: number;
  sights: Sight<View>[];
  public?: Sight<View>;
  snapshot?: boolean;
  ack?: string;
  countdown?: any;
  holds?: any[];
  checking?: number[];
}

export interface Done {
  type: "done";
  id: string;
}

export interface Refused {
  type: "refused";
  id: string;
  code: string;
  message: string;
  seat: number | null;
  facts: Record<string, any>;
  quiet: boolean;
  help: any;
}

export interface Answer {
  type: "answer";
  id: string;
  seat: number;
  topic: string;
  data: any;
}

export interface Reacted {
  type: "reacted";
  seat: number;
  reaction: string;
}

export interface Gone {
  type: "gone";
  code: string;
  message: string;
}

export type Message = Room | Update | Done | Refused | Answer | Reacted | Gone;
export type Reply = Done | Refused | Answer;
export type Command = { type: string; seat?: number | null } & Record<string, unknown>;
