/** Dice Battle X's grid. A line is picked by its dice, or by the button at its end. */

import {
  added,
  avatar,
  captioned,
  DICE_SCORE,
  die,
  explainNotTen,
  gathered,
  h,
  hopedSum,
  listed,
  ownPile,
  picture,
  sign,
  timeToLook,
  totalToMake,
  tr,
  turnButtons,
  turnCount,
  zone,
} from "/static/table/index.js";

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

/**
 * The lines that some tapped dice stand for: each die's is the one with most of the others, and
 * then with most dice. The faces play no part, so a tap never finds a ten for the child.
 * @param {DiceBattleView} view
 * @param {number[]} squares
 */
function linesThrough({ lines, faces }, squares) {
  /** @param {string} line */
  const likelihood = (line) =>
    lines[line].reduce((sum, at) => sum + (squares.includes(at) ? 10 : Math.sign(faces[at])), 0);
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
  const { lines, faces } = scene.view;
  const [kind, which] = line.split("-");
  const dice = lines[line].map((square) => faces[square]).filter(Boolean);
  const label = lineLabel(line, dice.length ? listed(dice) : tr("empty"));
  const open = scene.can("take") && dice.length > 0;
  const look = `line ${kind === "diag" ? line : kind}`;
  const letter = kind !== "diag" && h("span", { class: "letter" }, which.toUpperCase());
  return scene.pick({ key: line, word: line, open, kind: look, label }, [picture("back"), letter]);
}

/** @param {Scene<DiceBattleView>} scene @param {number} index */
function square(scene, index) {
  const { squares, faces, lines, rolled, last_placed } = scene.view;
  const [name, face] = [squares[index], faces[index]];
  const lit = scene.picked().some((line) => lines[line].includes(index));
  const trying = rolled !== null && scene.picked("square").includes(name);
  const due = scene.can("place") && !scene.picked("square").length && index === faces.indexOf(0);
  const kind = [
    "square",
    !face && "free",
    due && "next",
    lit && "lit",
    face && name === last_placed && "fresh",
  ];
  return scene.pick(
    {
      key: name,
      word: name,
      group: "square",
      open: scene.can(face ? "take" : "place"),
      onclick: face ? () => tapDie(scene, index) : undefined,
      kind: kind.filter(Boolean).join(" "),
      label: `${name.toUpperCase()}: ${face || tr("empty")}`,
    },
    face ? die(face) : trying && h("span", { class: "trying" }, die(rolled)),
  );
}

/** @param {Scene<DiceBattleView>} scene */
const looking = (scene) => timeToLook(scene, scene.view.faces.filter(Boolean).length);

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
  const kind = looking(scene) ? "searched" : "";
  return zone("board", tr("Board"), cells, { kind, across: size + 2 });
}

/** The line that is picked, or else the last ten taken. @param {Scene<DiceBattleView>} scene */
function lastTen(scene) {
  const { lines, faces } = scene.view;
  const line = scene.picked().pop();
  const claim = !line && scene.latest("Claimed");
  const hoped = line ? lines[line].map((square) => faces[square]).filter(Boolean) : [];
  return h(
    "div",
    { class: "made extra", "data-cheer": true },
    !claim && hopedSum(hoped.map(die), scene.view.options),
    claim && [
      avatar(
        scene.players[claim.seat],
        tr("{name} took", { name: scene.players[claim.seat].name }),
      ),
      ...added(claim.addends.map(die)),
      h("span", { class: "total" }, sign("="), sign(`${claim.total}`)),
    ],
  );
}

/** @type {GameTable<DiceBattleView>} */
export default {
  score: DICE_SCORE,
  piece: die,
  explain: explainNotTen,

  draw(scene) {
    const { rolled, turns, scores, outcome } = scene.view;
    const words = scene.picked("square");
    const place = { verb: "place", words, ready: words.length > 0, next: true };
    return {
      status: turnCount(scene.view, Math.ceil((outcome ? turns : turns + 1) / scores.length)),
      felt: [
        totalToMake(scene.view.options.make),
        h("div", { class: "cup", "data-zone": "rolled" }, rolled !== null && die(rolled)),
        board(scene),
        lastTen(scene),
      ],
      tray: ownPile(scene),
      actions: turnButtons(scene, {
        looking: looking(scene),
        between: scene.action(place, captioned("place", tr("Place"))),
      }),
    };
  },

  trips(event, scene) {
    const home = scene.home(event.seat);
    if (event.type === "Claimed") return gathered(event.addends, "board", home);
    if (event.type === "Placed") return [{ piece: die(event.face), from: "rolled", to: "board" }];
    if (event.type !== "Rolled") return [];
    return [{ piece: die(event.face), from: home, to: "rolled", tumble: true }];
  },

  sounds: { Claimed: "right", Rolled: "roll", Placed: "place" },
};
