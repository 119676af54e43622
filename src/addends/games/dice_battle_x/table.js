/** Dice Battle X's grid. A line is picked by its dice, or by the button at its end. */

import {
  aim,
  DICE_SCORE,
  explainNotTen,
  isASum,
  pileOf,
  takenBy,
  takenSum,
  terms,
  turnButtons,
  turnCount,
  unaskedMove,
} from "/static/table/dice.js";
import { die, h, listed, picture, tr, zone } from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { DiceBattleView } from "./view.js" */

/** @type {number[]} The squares whose dice have been tapped, in order. */
let tapped = [];

/** @param {string} line @param {string} dice */
function lineLabel(line, dice) {
  const [kind, which] = line.split("-");
  if (kind === "row") return tr("Row {row}: {dice}", { row: which, dice });
  if (kind === "col") return tr("Column {column}: {dice}", { column: which.toUpperCase(), dice });
  return which === "up"
    ? tr("Diagonal going up: {dice}", { dice })
    : tr("Diagonal going down: {dice}", { dice });
}

/** @param {DiceBattleView} view @param {string} line */
const diceIn = ({ lines, faces }, line) => lines[line].map((at) => faces[at]).filter(Boolean);

/** @param {DiceBattleView} view */
const longestLine = (view) =>
  Math.max(...Object.keys(view.lines).map((line) => diceIn(view, line).length));

/**
 * The lines that some tapped dice stand for: each die's is the one with most of the others, and
 * then with the die just placed, and then with most dice. The faces play no part, so a tap never
 * finds a ten for the child.
 * @param {DiceBattleView} view
 * @param {number[]} squares
 */
function linesThrough({ lines, faces, squares: names, last_placed }, squares) {
  /** @param {number} at */
  const weight = (at) =>
    squares.includes(at) ? 100 : Math.sign(faces[at]) * (names[at] === last_placed ? 10 : 1);
  /** @param {string} line */
  const likelihood = (line) => lines[line].reduce((sum, at) => sum + weight(at), 0);
  /** @type {string[]} */
  const found = [];
  for (const square of squares) {
    const through = Object.keys(lines).filter((line) => lines[line].includes(square));
    if (through.some((line) => found.includes(line))) continue;
    found.push(through.sort((a, b) => likelihood(b) - likelihood(a))[0]);
  }
  return found;
}

/** @param {Scene<DiceBattleView>} scene @param {number} square */
function tapDie(scene, square) {
  const picked = scene.picked();
  const before = tapped.filter((at) => picked.some((line) => scene.view.lines[line].includes(at)));
  tapped = before.includes(square) ? before.filter((at) => at !== square) : [...before, square];
  const replaced = linesThrough(scene.view, before);
  const lines = picked.filter((line) => !replaced.includes(line));
  lines.push(...linesThrough(scene.view, tapped));
  scene.table.choose(lines.map((line) => [line, { word: line }]));
}

/** @param {Scene<DiceBattleView>} scene @param {string} line */
function lineButton(scene, line) {
  const [kind] = line.split("-");
  const dice = diceIn(scene.view, line);
  const label = lineLabel(line, dice.length ? listed(dice) : tr("empty"));
  const open = scene.can("done") && (isASum(scene, dice.length) || scene.picked().includes(line));
  const look = `line ${kind === "diag" ? line : kind}`;
  return scene.pick({ key: line, word: line, open, kind: look, label }, picture("back"));
}

/** One tap on an empty square places the die. @param {Scene<DiceBattleView>} scene @param {number} index */
function square(scene, index) {
  const { squares, faces, lines, last_placed } = scene.view;
  const [name, face] = [squares[index], faces[index]];
  const lit = scene.picked().some((line) => lines[line].includes(index));
  const due = scene.can("place") && index === faces.indexOf(0);
  const fresh = face && name === last_placed;
  const kind = ["square", !face && "free", due && "next", lit && "lit", fresh && "fresh"];
  const place = () => scene.table.source.send?.(Number(scene.seat), `place ${name}`);
  return scene.pick(
    {
      key: name,
      word: name,
      group: "square",
      open: scene.can(face ? "done" : "place"),
      onclick: face ? () => tapDie(scene, index) : place,
      kind: kind.filter(Boolean).join(" "),
      label: `${name.toUpperCase()}: ${face || tr("empty")}`,
    },
    face > 0 && die(face),
  );
}

/** @param {Scene<DiceBattleView>} scene */
const isLooking = (scene) =>
  scene.can("done") && !scene.table.picks.size && isASum(scene, longestLine(scene.view));

/** @param {Scene<DiceBattleView>} scene */
function board(scene) {
  const { size } = scene.view.options;
  const steps = Array.from({ length: size }, (_, step) => step);
  const cells = [
    ...steps.flatMap((row) => [
      h("span", { class: "margin" }),
      ...steps.map((column) => square(scene, row * size + column)),
      lineButton(scene, `row-${row + 1}`),
    ]),
    lineButton(scene, "diag-up"),
    ...steps.map((column) => lineButton(scene, `col-${"abcde"[column]}`)),
    lineButton(scene, "diag-down"),
  ];
  const kind = isLooking(scene) && !scene.view.took ? "searched" : "";
  return zone("board", tr("Board"), cells, { kind, across: size + 2 });
}

/** The die to place, the line that is picked, or the ten just taken. @param {Scene<DiceBattleView>} scene */
function sum(scene) {
  const { view } = scene;
  const line = scene.picked().pop();
  const claim = view.took && !line && scene.latest("Claimed");
  if (claim) {
    return aim(
      scene,
      h("ul", { class: "takes" }, takenBy(scene, claim.seat, claim.addends)),
      false,
    );
  }
  const faces = line ? diceIn(view, line) : view.rolled ? [view.rolled] : [];
  return aim(scene, terms(scene, faces), Boolean(line));
}

/** @type {GameTable<DiceBattleView>} */
export default {
  score: DICE_SCORE,
  piece: die,
  explain: explainNotTen,
  unasked: (scene) => unaskedMove(scene, longestLine(scene.view)),

  draw(scene) {
    const { turns, scores, outcome } = scene.view;
    return {
      status: turnCount(scene.view, Math.ceil((outcome ? turns : turns + 1) / scores.length)),
      felt: [board(scene), sum(scene)],
      actions: turnButtons(scene, { looking: isLooking(scene), ready: scene.picked().length > 0 }),
    };
  },

  sum: (event) => (event.type === "Claimed" ? takenSum(event, "board") : undefined),

  trips(event) {
    if (event.type === "Placed") return [{ piece: die(event.face), from: "sum", to: "board" }];
    if (event.type !== "Rolled") return [];
    return [{ piece: die(event.face), from: pileOf(event.seat), to: "sum", tumble: true }];
  },

  sounds: { Claimed: "right", Rolled: "roll", Placed: "place" },
};
