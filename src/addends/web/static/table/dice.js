/** What the two games of taking tens with dice have in common. */

import { h } from "/static/dom.js";
import { tr } from "/static/language.js";
import { die } from "./pieces.js";
import { token } from "./players.js";
import { captioned } from "./scene.js";
import { missedSum } from "./sums.js";
import { zone } from "./zones.js";

/** @import { Scene } from "./scene.js" */
/** @import { Refusal } from "./types.js" */

export const DICE_SCORE = { picture: "dice", word: tr("Dice") };

/** The dice that a player has yet to roll. @param {Scene} scene */
export function ownPile({ view, seat }) {
  const count = view.scores[seat ?? 0];
  const blanks = Array.from({ length: count }, () => h("i", { class: "blank-die" }));
  return h(
    "div",
    { class: "own-pile extra" },
    token("dice", tr("Your dice"), count, "score"),
    zone("hand", tr("Your pile"), blanks, { kind: "blanks" }),
  );
}

/**
 * Whether to invite a look for tens. It goes by how many dice there are, and never by their faces.
 * @param {Scene} scene
 * @param {number} dice
 */
export const timeToLook = (scene, dice) => {
  const { sides, make } = scene.view.options;
  return scene.can("done") && dice * Number(sides) >= Number(make) && !scene.picked().length;
};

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
      captioned("dice", tr("Roll")),
    ),
    between,
    scene.action({ verb: "take", words, ready: taking, next: true }, [
      h("span", { class: "make-ten", "aria-hidden": true }, scene.view.options.make),
      h("span", { class: "caption" }, tr("Take")),
    ]),
    scene.action({ verb: "done", next: !taking, later: looking }, captioned("check", tr("Done"))),
  ];
}

/**
 * The turn that is being played or, once the game is over, the last one that was.
 * @param {import("/static/structs.js").View} view
 * @param {number} begun How many turns the busiest player has begun.
 */
export function turnCount({ options }, begun) {
  return options.turns > 0 && tr("Turn {turn} of {turns}", { turn: begun, turns: options.turns });
}

/** @param {Refusal} refusal */
export const explainNotTen = ({ code, facts }) =>
  code === "not_ten" && missedSum(facts.addends, facts.target);

/**
 * A ten lines up in `from`, and then slides to its taker.
 * @param {number[]} faces
 * @param {string} from
 * @param {string} to
 */
export const gathered = (faces, from, to) =>
  faces.map((face) => ({ piece: die(face), from, gather: from, to }));
