/** Ten-frames, number lines, bars and blocks, and sums made of cards and dice. */

import { h, svg } from "/static/dom.js";
import { listed, tr } from "/static/language.js";
import {
  actionCard,
  bigDie,
  die,
  digitCard,
  numberCard,
  playingCard,
} from "/static/table/pieces.js";
import { signed } from "/static/table/sums.js";

/** @import { Bar, Blocks, Explanation, Frames, Line, Piece } from "/static/structs.js" */

const SCALE = 1.25;
const CELL = 24;
const FRAME_GAP = 12;

/** @type {Record<string, (face: string) => HTMLElement>} */
const PIECES = {
  digit: digitCard,
  number: (face) => (Number(face) ? numberCard(Number(face)) : actionCard(face)),
  card: playingCard,
  die,
  target: (face) => bigDie(Number(face)),
  slot: () => h("span", { class: "unknown" }, "?"),
  sign: (face) => h("span", { class: "between" }, face),
};

/** @param {Piece} piece */
export function drawPiece({ kind, face, marked }) {
  const element = PIECES[kind](face);
  element.classList.toggle("ringed", Boolean(marked));
  return element;
}

/**
 * The words beside a row of pieces say the same, so a screen reader skips them.
 * @param {Piece[]} pieces
 * @param {HTMLElement} [entry] Takes the place of the empty slot.
 */
export function pieceRow(pieces, entry) {
  const row = pieces.map((piece) => {
    if (entry && piece.kind === "slot") return entry;
    const element = drawPiece(piece);
    element.setAttribute("aria-hidden", "true");
    return element;
  });
  return h("div", { class: pieces.length > 10 ? "piece-row long" : "piece-row" }, row);
}

/** @param {Explanation} explanation */
export function inWords({ steps, result }) {
  return [...steps, result].join(" ");
}

/** No line ends in the middle of an equation. @param {string} sentence */
function unbroken(sentence) {
  const parts = sentence.split(/(\d+ [+−] \d+ = \d+)/);
  return parts.map((part, place) => (place % 2 ? h("span", { class: "unbroken" }, part) : part));
}

/** A strategy's picture, beside its name and its steps. @param {Explanation} explanation */
export function explained(explanation) {
  const { title, steps, result, picture } = explanation;
  return h(
    "div",
    { class: "explained" },
    drawn(picture, Boolean(result)),
    h(
      "p",
      {},
      h("span", { class: "badge blue" }, title),
      steps.map((step) => h("span", { class: "step" }, unbroken(` ${step} `))),
      result && h("b", { class: "result" }, result),
    ),
  );
}

/**
 * @param {Explanation["picture"]} picture
 * @param {boolean} answered
 */
function drawn(picture, answered) {
  switch (picture.type) {
    case "frames":
      return tenFrames(picture);
    case "line":
      return numberLine(picture, answered);
    case "bar":
      return partsAndWhole(picture, answered);
    case "blocks":
      return tensAndOnes(picture);
  }
}

/**
 * @param {string} kind
 * @param {{ x: number, y: number, width: number, height: number, rx: number }} box
 * @param {boolean} [isTaken]
 */
function counter(kind, box, isTaken = false) {
  const shape = svg("rect", { class: `counter-${kind}${isTaken ? " taken" : ""}`, ...box });
  const { x, y, width, height } = box;
  const cross = `M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`;
  return isTaken ? [shape, svg("path", { class: "cross", d: cross })] : [shape];
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @param {SVGElement[]} shapes
 */
function drawing(width, height, label, shapes) {
  const size = { width: width * SCALE, height: height * SCALE, viewBox: `0 0 ${width} ${height}` };
  return svg("svg", { class: "sum-picture", role: "img", "aria-label": label, ...size }, shapes);
}

/** Each part's counters differ from the last part's in shape as well as colour. @param {Frames} frames */
function tenFrames({ parts, missing, apart, taken }) {
  const runs = parts.map((count, index) => Array(count).fill(index % 2 ? "boxy" : "dot"));
  if (missing) runs.push(Array(missing).fill("wanted"));
  const counters = runs.flatMap((run) =>
    apart ? [...run, ...Array(10 - run.length).fill("")] : run,
  );
  const frames = Math.max(1, Math.ceil(counters.length / 10));
  const shapes = [];
  for (let place = 0; place < frames * 10; place++) {
    const x = 1 + Math.floor(place / 10) * (5 * CELL + FRAME_GAP) + (place % 5) * CELL;
    const y = 1 + (place % 10 < 5 ? 0 : CELL);
    shapes.push(svg("rect", { class: "cell", x, y, width: CELL, height: CELL }));
    const kind = counters[place];
    if (!kind) continue;
    const box = { x: x + 4, y: y + 4, width: 16, height: 16, rx: kind === "boxy" ? 3 : 8 };
    shapes.push(...counter(kind, box, place >= counters.length - taken));
  }
  const counts = listed(parts);
  let label = tr("Ten-frames with {counts} counters", { counts });
  if (missing) label = tr("Ten-frames with {counts} counters, and empty rings", { counts });
  if (taken)
    label = tr("Ten-frames with {counts} counters, {taken} crossed out", { counts, taken });
  return drawing(frames * (5 * CELL + FRAME_GAP) - FRAME_GAP + 2, 2 * CELL + 2, label, shapes);
}

/**
 * @param {Bar} bar
 * @param {boolean} answered
 */
function partsAndWhole({ whole, part }, answered) {
  const step = whole > 10 ? 14 : 21;
  const [split, width, size] = [part * step + 7, whole * step + 14, step - 4];
  const rest = answered ? String(whole - part) : "?";
  /** @type {SVGElement[]} */
  const shapes = [
    svg("rect", { class: "cell", x: 1, y: 1, width: width - 2, height: 22 }),
    svg("rect", { class: "cell", x: 1, y: 23, width: split - 1, height: 26 }),
    svg("rect", { class: "cell", x: split, y: 23, width: width - split - 1, height: 26 }),
    svg("text", { x: width / 2, y: 18 }, String(whole)),
    svg("text", { x: split / 2, y: 66 }, String(part)),
    svg("text", { class: answered ? null : "asked", x: (split + width) / 2, y: 66 }, rest),
  ];
  for (let place = 0; place < whole; place++) {
    const isKnown = place < part;
    const box = { x: place * step + (isKnown ? 6 : 12), y: 36 - size / 2, rx: size / 2 };
    shapes.push(...counter(isKnown ? "dot" : "wanted", { ...box, width: size, height: size }));
  }
  const label = tr("A bar of {whole}, split into {part} and the rest", { whole, part });
  return drawing(width, 70, label, shapes);
}

/** Each pile's rods, and then its cubes in columns of five. @param {Blocks} blocks */
function tensAndOnes({ piles, taken }) {
  const [side, step, between] = [9, 13, 16];
  const rod = 5 * step - (step - side);
  const shapes = [];
  let left = 1;
  for (const [index, { tens, ones }] of piles.entries()) {
    const kind = index % 2 ? "boxy" : "dot";
    for (let place = 0; place < tens; place++) {
      const x = left + place * step;
      const box = { x, y: 1, width: side, height: rod, rx: 1 };
      const isTaken = place >= tens - taken.tens;
      shapes.push(...counter(`${kind} block`, box, isTaken));
      const notches = `M${x} 1${`m0 ${rod / 10}h${side}m${-side} 0`.repeat(9)}`;
      if (!isTaken) shapes.push(svg("path", { class: "notches", d: notches }));
    }
    for (let place = 0; place < ones; place++) {
      const x = left + (tens + Math.floor(place / 5)) * step + 2;
      const box = { x, y: 1 + (4 - (place % 5)) * step, width: side, height: side, rx: 1 };
      shapes.push(...counter(`${kind} block`, box, place >= ones - taken.ones));
    }
    const wide = (tens + Math.ceil(ones / 5)) * step;
    shapes.push(svg("text", { x: left + wide / 2, y: rod + 18 }, String(10 * tens + ones)));
    left += wide + between;
  }
  const numbers = listed(piles.map(({ tens, ones }) => 10 * tens + ones));
  const gone = 10 * taken.tens + taken.ones;
  const label = gone
    ? tr("Tens and ones that make {numbers}, {taken} crossed out", { numbers, taken: gone })
    : tr("Tens and ones that make {numbers}", { numbers });
  return drawing(left - between + 2, rod + 22, label, shapes);
}

/**
 * An open number line: a longer hop is drawn longer, though not to scale.
 * @param {Line} line
 * @param {boolean} answered
 */
function numberLine({ start, hops, end_given }, answered) {
  const [margin, level] = [22, 40];
  const lengths = hops.map((hop) => 34 + 3 * Math.min(Math.abs(hop), 14));
  const width = 2 * margin + lengths.reduce((sum, length) => sum + length, 0);
  const way = hops[0] < 0 ? -1 : 1;
  /** @param {number} x @param {string} text */
  const stop = (x, text) => [
    svg("circle", { class: "stop", cx: x, cy: level, r: 4 }),
    svg("text", { class: text === "?" ? "asked" : null, x, y: level + 21 }, text),
  ];
  let [x, number] = [way > 0 ? margin : width - margin, start];
  const shapes = [
    svg("path", { class: "axis", d: `M2 ${level}H${width - 2}` }),
    ...stop(x, signed(start)),
  ];
  hops.forEach((hop, index) => {
    const end = x + way * lengths[index];
    const arrow = `M${end - way * 9} ${level - 7}l${way * 7} 3 ${-way} -8`;
    const arc = `M${x} ${level - 4}Q${(x + end) / 2} 2 ${end - way * 2} ${level - 4}`;
    const hopIsAsked = !answered && end_given && hops.length === 1;
    const endIsAsked = !answered && !end_given && index === hops.length - 1;
    const size = hopIsAsked ? "?" : `${hop > 0 ? "+" : ""}${signed(hop)}`;
    number += hop;
    shapes.push(
      svg("path", { class: "hop", d: arc + arrow }),
      svg("text", { class: hopIsAsked ? "asked" : "hop-size", x: (x + end) / 2, y: 14 }, size),
      ...stop(end, endIsAsked ? "?" : signed(number)),
    );
    x = end;
  });
  const label =
    way > 0
      ? tr("A number line that hops on from {start}", { start })
      : tr("A number line that hops back from {start}", { start });
  return drawing(width, 64, label, shapes);
}
