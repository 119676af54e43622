/** Ten-frames, number lines, and sums made of cards and dice. */

import { button, h, svg } from "/static/dom.js";
import { listed, tr } from "/static/language.js";
import {
  actionCard,
  bigDie,
  die,
  digitCard,
  numberCard,
  playingCard,
} from "/static/table/pieces.js";
import { canSpeak, speak } from "/static/table/speech.js";
import { signed } from "/static/table/sums.js";

/** @import { Explanation, Frames, Line, Piece } from "/static/structs.js" */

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
  const drawn = pieces.map((piece) => {
    if (entry && piece.kind === "slot") return entry;
    const element = drawPiece(piece);
    element.setAttribute("aria-hidden", "true");
    return element;
  });
  return h("div", { class: pieces.length > 10 ? "piece-row long" : "piece-row" }, drawn);
}

/** @param {() => string} text */
export function speaker(text) {
  return canSpeak() && button("speak", tr("Read this out"), () => speak(text()), "round");
}

/** @param {Explanation} explanation */
export function inWords({ steps, result }) {
  return [...steps, result].join(" ");
}

/** A strategy's picture, beside its name and its steps. @param {Explanation} explanation */
export function explained(explanation) {
  const { title, steps, result, picture } = explanation;
  return h(
    "div",
    { class: "explained" },
    picture.type === "frames" ? tenFrames(picture) : numberLine(picture, Boolean(result)),
    h(
      "p",
      {},
      h("span", { class: "badge blue" }, title),
      steps.map((step) => h("span", { class: "step" }, ` ${step} `)),
      result && h("b", { class: "result" }, result),
    ),
  );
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
function tenFrames({ parts, missing, apart }) {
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
    const counter = { x: x + 4, y: y + 4, width: 16, height: 16, rx: kind === "boxy" ? 3 : 8 };
    shapes.push(svg("rect", { class: `counter-${kind}`, ...counter }));
  }
  const counts = listed(parts);
  const label = missing
    ? tr("Ten-frames with {counts} counters, and empty rings", { counts })
    : tr("Ten-frames with {counts} counters", { counts });
  return drawing(frames * (5 * CELL + FRAME_GAP) - FRAME_GAP + 2, 2 * CELL + 2, label, shapes);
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
