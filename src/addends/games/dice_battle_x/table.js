/** Dice Battle X's grid. Each line has a button at its end, by which it is picked. */

import { avatar, h } from "/static/dom.js";
import {
  DICE_SCORE,
  explainNotTen,
  gathered,
  ownPile,
  timeToLook,
  turnButtons,
  turnCount,
} from "/static/table/dice.js";
import { picture } from "/static/table/pictures.js";
import { die } from "/static/table/pieces.js";
import { captioned } from "/static/table/scene.js";
import { added, hopedTen, sign } from "/static/table/sums.js";
import { zone } from "/static/table/zones.js";

/** @import { Scene } from "/static/table/scene.js" */
/** @import { GameTable, View } from "/static/table/types.js" */

/**
 * @typedef {object} Fields See view.py.
 * @property {"roll" | "place" | "placed" | "over"} phase
 * @property {string[]} squares
 * @property {number[]} faces
 * @property {Record<string, number[]>} lines
 * @property {number | null} rolled
 * @property {string | null} last_placed
 * @typedef {View & Fields} DiceBattle
 */

/** @type {Record<string, string>} */
const LINE_NAMES = { row: "Row", col: "Column", diag: "Diagonal going" };

/** @param {Scene<DiceBattle>} scene @param {string} line */
function lineButton(scene, line) {
  const { lines, faces } = scene.view;
  const [kind, which] = line.split("-");
  const dice = lines[line].map((square) => faces[square]).filter(Boolean);
  const name = `${LINE_NAMES[kind]} ${kind === "col" ? which.toUpperCase() : which}`;
  const label = `${name}: ${dice.join(", ") || "empty"}`;
  const open = scene.can("take") && dice.length > 0;
  const look = `line ${kind === "diag" ? line : kind}`;
  const letter = kind !== "diag" && h("span", { class: "letter" }, which.toUpperCase());
  return scene.pick({ key: line, word: line, open, kind: look, label }, [picture("back"), letter]);
}

/** @param {Scene<DiceBattle>} scene @param {number} index */
function square(scene, index) {
  const { squares, faces, lines, rolled, last_placed } = scene.view;
  const [name, face] = [squares[index], faces[index]];
  const lit = scene.picked().some((line) => lines[line].includes(index));
  const trying = rolled !== null && scene.picked("square").includes(name);
  const due = scene.can("place") && !scene.picked("square").length && index === faces.indexOf(0);
  const kind = ["square", due && "next", lit && "lit", face && name === last_placed && "fresh"];
  return scene.pick(
    {
      key: name,
      word: name,
      group: "square",
      open: scene.can("place") && !face,
      kind: kind.filter(Boolean).join(" "),
      label: `${name.toUpperCase()}: ${face || "empty"}`,
    },
    face ? die(face) : trying && h("span", { class: "trying" }, die(rolled)),
  );
}

/** @param {Scene<DiceBattle>} scene */
const looking = (scene) => timeToLook(scene, scene.view.faces.filter(Boolean).length);

/** @param {Scene<DiceBattle>} scene */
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
  return zone("board", "Board", cells, { kind, across: size + 2 });
}

/** The line that is picked, or else the last ten taken. @param {Scene<DiceBattle>} scene */
function lastTen(scene) {
  const { lines, faces } = scene.view;
  const line = scene.picked().pop();
  const claim = !line && scene.latest("Claimed");
  const hoped = line ? lines[line].map((square) => faces[square]).filter(Boolean) : [];
  return h(
    "div",
    { class: "made", "data-cheer": true },
    !claim && hopedTen(hoped.map(die)),
    claim && [
      avatar(scene.players[claim.seat], `${scene.players[claim.seat].name} took`),
      ...added(claim.addends.map(die)),
      h("span", { class: "total" }, sign("="), sign("10")),
    ],
  );
}

/** @type {GameTable<DiceBattle>} */
export default {
  score: DICE_SCORE,
  piece: die,
  explain: explainNotTen,

  draw(scene) {
    const { rolled } = scene.view;
    const words = scene.picked("square");
    const place = { verb: "place", words, ready: words.length > 0, next: true };
    return {
      status: turnCount(scene.view),
      felt: [
        h("div", { class: "cup", "data-zone": "rolled" }, rolled !== null && die(rolled)),
        board(scene),
        lastTen(scene),
      ],
      tray: ownPile(scene),
      actions: turnButtons(scene, {
        looking: looking(scene),
        between: scene.action(place, captioned("place", "Place")),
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
