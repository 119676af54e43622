/** What every game's script imports. `GameTable` in types.d.ts says what it gives back. */

export { avatar, dialog, h, patch, toast } from "/static/dom.js";
export { listed, tr, trc, trn } from "/static/language.js";
export { say, speaker } from "/static/speech.js";
export { later } from "./later.js";
export { picture } from "./pictures.js";
export * from "./pieces.js";
export { gladFor, named, token } from "./players.js";
export { captioned, command, pictured, Scene, tool } from "./scene.js";
export { progress } from "./signs.js";
export * from "./sums.js";
export { keyed, zone } from "./zones.js";

/** @import { View } from "/static/structs.js" */
/** @template {View} V @typedef {import("./types.js").GameTable<V>} GameTable */
