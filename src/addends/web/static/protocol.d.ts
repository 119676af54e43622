/** The messages of addends/tables/protocol.py, for the type checker. No browser loads this. */

export type {
  BotLevel,
  Gone,
  Message,
  Options,
  Reacted,
  Reply,
  Room,
  Support as SeatSettings,
  Update,
} from "/static/structs.js";
export type Command = { type: string; seat?: number | null; [field: string]: any };
