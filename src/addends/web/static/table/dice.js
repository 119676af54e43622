/** What the two games of taking tens with dice have in common. */

import { h } from "/static/dom.js";
import { die } from "./pieces.js";
import { token } from "./players.js";
import { captioned } from "./scene.js";
import { missedSum } from "./sums.js";
import { zone } from "./zones.js";

/** @import { Scene } from "./scene.js" */
/** @import { Refusal } from "./types.js" */

export const DICE_SCORE = { picture: "dice", word: "Dice" };

/** The dice that a player has yet to roll. @param {Scene} scene */
export function ownPile({ view, seat }) {
  const count = view.scores[seat ?? 0];
  const blanks = Array.from({ length: count }, () => h("i", { class: "blank-die" }));
  return h(
    "div",
    { class: "own-pile" },
    token("dice", "Your dice", count, "score"),
    zone("hand", "Your pile", blanks, { kind: "blanks" }),
  );
}

/**
 * Whether to invite a look for tens. It goes by how many dice there are, and never by their faces.
 * @param {Scene} scene
 * @param {number} dice
 */
export const timeToLook = (scene, dice) => scene.can("done") && dice > 1 && !scene.picked().length;

/**
 * Roll, take and done. A finger never points at Done while pieces are picked.
 * @param {Scene} scene
 * @param {{looking: boolean, between?: Node}} parts `between` is a button that follows Roll.
 */
export function turnButtons(scene, { looking, between }) {
  const words = scene.picked();
  const taking = words.length > 0;
  return [
    scene.action(
      { verb: "roll", next: !taking, later: !taking && scene.can("challenge") },
      captioned("dice", "Roll"),
    ),
    between,
    scene.action({ verb: "take", words, ready: taking, next: true }, [
      h("span", { class: "make-ten", "aria-hidden": true }, "10"),
      h("span", { class: "caption" }, "Take"),
    ]),
    scene.action({ verb: "done", next: !taking, later: looking }, captioned("check", "Done")),
  ];
}

/** @param {import("./types.js").View} view @param {number} [had] The turns that each has finished. */
export function turnCount({ options, scores, turns }, had = Math.floor(turns / scores.length)) {
  return options.turns > 0 && `Turn ${Math.min(had + 1, options.turns)} of ${options.turns}`;
}

/** @param {Refusal} refusal */
export const explainNotTen = ({ code, facts }) =>
  code === "not_ten" && missedSum(facts.addends, 10);

/**
 * A ten lines up in `from`, and then slides to its taker.
 * @param {number[]} faces
 * @param {string} from
 * @param {string} to
 */
export const gathered = (faces, from, to) =>
  faces.map((face) => ({ piece: die(face), from, gather: from, to }));
