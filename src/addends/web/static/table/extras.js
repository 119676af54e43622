/** What a live table does besides taking moves. It loads after the table is first drawn. */

export { grownIn } from "/static/garden/news.js";
export { LiveTutor } from "/static/learn/live.js";
export { openRules } from "/static/learn/rules.js";
export { Gaps } from "./gaps.js";
