/**
 * What the two games of taking tens with dice have in common. A turn arrives with its die rolled,
 * and ends with a take or with "No ten". Nothing here goes by the dice's faces, only by how many
 * there are, so neither the screen nor its timing tells whether there is a ten.
 */

import { avatar, h } from "/static/dom.js";
import { tr } from "/static/language.js";
import { picture } from "./pictures.js";
import { die } from "./pieces.js";
import { captioned } from "./scene.js";
import { progress } from "./signs.js";
import { added, missedSum, sign, totalToMake } from "./sums.js";
import { zone } from "./zones.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Event as GameEvent } from "/static/structs.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Refusal } from "./types.js" */

export const DICE_SCORE = { picture: "dice", word: tr("Dice") };

const SECONDS = { toRoll: 0.5, afterChallenge: 2, toLand: 0.9, toJoin: 1.5, toTakeMore: 3 };

/** The zone of a seat's pile. @param {number} seat */
export const pileOf = (seat) => `seat-${seat}`;

/** Whether so many dice are something to add up. @param {Scene} scene @param {number} dice */
export const isASum = ({ view: { options } }, dice) =>
  dice > (options.sides < options.make ? 1 : 0);

/** Whether someone here has a take to check, which the roll would end. @param {Scene} scene */
export const isChecking = (scene) => scene.own.some((seat) => scene.can("challenge", seat));

/**
 * The roll, and the end of a turn that has had its take or has nothing to add up.
 * @param {Scene} scene
 * @param {number} dice The most that could be taken together.
 */
export function unaskedMove(scene, dice) {
  const { view, events, table } = scene;
  if (scene.can("roll") && !isChecking(scene)) {
    const challenged = events.some(({ type }) => type === "Challenged");
    return { move: "roll", seconds: challenged ? SECONDS.afterChallenge : SECONDS.toRoll };
  }
  if (!scene.can("done") || table.picks.size) return undefined;
  if (!isASum(scene, dice)) {
    return { move: "done", seconds: view.took ? SECONDS.toJoin : SECONDS.toLand };
  }
  // Help is being read, or keys or a screen reader are in use, which take longer to reach a die.
  const unhurried = document.querySelector(".help-card, :focus-visible");
  return view.took && !unhurried ? { move: "done", seconds: SECONDS.toTakeMore } : undefined;
}

/** The target with a tick or a cross. @param {Scene} scene @param {boolean} made @param {string} text */
export const verdict = ({ view }, made, text) => [
  h(
    "span",
    {
      class: made ? "verdict made-it" : "verdict",
      "data-make": view.options.make,
      "aria-hidden": true,
    },
    picture(made ? "check" : "close"),
  ),
  h("span", { class: "caption" }, text),
];

/**
 * "No ten" and Take.
 * @param {Scene} scene
 * @param {{looking: boolean, ready: boolean}} state Nothing is chosen yet, or enough to take.
 */
export function turnButtons(scene, { looking, ready }) {
  const target = scene.view.options.make;
  const { refusal } = scene.table;
  // The roll comes by itself, unless the table could not take it.
  if (refusal && scene.can("roll")) {
    return scene.action({ verb: "roll", next: true }, captioned("dice", tr("Roll")));
  }
  return [
    scene.action(
      { verb: "done", later: looking },
      verdict(scene, false, target === 10 ? tr("No ten") : tr("No {target}", { target })),
    ),
    scene.action(
      { verb: "take", words: scene.picked(), ready, next: !looking && !refusal },
      verdict(scene, true, tr("Take")),
    ),
  ];
}

/**
 * Dice on their way to a sum, with a gap for each that is still wanted.
 * @param {Scene} scene
 * @param {(string | number)[]} faces
 * @param {(index: number) => void} [putBack] For a tap on one. A keyboard uses the die's own place.
 */
export function terms({ view: { options } }, faces, putBack) {
  const fewest = Math.max(2, Math.ceil(options.make / options.sides));
  const dice = faces.map((face, index) =>
    h("span", { class: "term", onclick: putBack && (() => putBack(index)) }, die(face)),
  );
  const gaps = Array.from({ length: fewest - faces.length }, () =>
    h("span", { class: "term gap" }, "?"),
  );
  return h("div", { class: "terms", "aria-hidden": true }, zone("sum", "", [...dice, ...gaps]));
}

/** @param {Scene} scene @param {number} seat @param {readonly number[]} faces */
export const takenBy = ({ players }, seat, faces) =>
  h(
    "li",
    { class: faces.length > 3 ? "take long" : "take" },
    avatar(players[seat], tr("{name} took", { name: players[seat].name })),
    added(faces.map(die)),
  );

/**
 * A sum beside the target, and under it any ten that went by.
 * @param {Scene} scene
 * @param {Child} sum
 * @param {boolean} asked It has yet to be judged.
 */
export const aim = (scene, sum, asked) =>
  h(
    "div",
    { class: "dice-aim" },
    sum,
    h(
      "div",
      { class: "wanted" },
      h("span", { class: asked ? "sign equals asked" : "sign equals", "aria-hidden": true }, "="),
      totalToMake(scene.view.options.make),
    ),
    missedTens(scene),
  );

/** The tutor names one only when it is no longer there to take. @param {Scene} scene */
function missedTens({ frame, players, view, seat }) {
  const missing = frame.seats.filter(({ learn }) => learn?.missed?.length);
  const shown = missing.find((each) => each.view.seat === seat) ?? missing[0];
  const faces = shown?.learn?.missed;
  if (!faces) return false;
  const [player, target] = [players[Number(shown.view.seat)], view.options.make];
  const words = tr("{sum} = {target} was hiding from you, {name}.", {
    sum: faces.join(" + "),
    target,
    name: player.name,
  });
  return h(
    "div",
    { class: "went-by made", role: "img", "aria-label": words, "data-say": words },
    frame.shared && avatar(player),
    picture("look"),
    added(faces.map(die)),
    sign(`= ${target}`),
  );
}

/**
 * The turn that is being played or, once the game is over, the last one that was.
 * @param {import("/static/structs.js").View} view
 * @param {number} begun How many turns the busiest player has begun.
 */
export function turnCount({ options }, begun) {
  const { turns } = options;
  return turns > 0 && progress(begun, turns, tr("Turn {turn} of {turns}", { turn: begun, turns }));
}

/** @param {Refusal} refusal */
export const explainNotTen = ({ code, facts }) =>
  code === "not_ten" && missedSum(facts.addends, facts.target);

/** A right take, for the shell to join up. @param {GameEvent} claim @param {string} from */
export const takenSum = ({ addends, total, seat }, from) => ({
  terms: addends.map((/** @type {number} */ face) => ({ piece: die(face), from })),
  total,
  to: pileOf(seat),
});
