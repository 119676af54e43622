/** Draws a puzzle's grid. It knows no rules. */

import { h, icon, numeral, patch } from "/static/dom.js";
import { listed, tr, trc, trn } from "/static/language.js";
import { DIGITS } from "./solo.js";

/** @import { OpenedPuzzle, Run } from "./messages.js" */
/** @import { Work } from "./work.js" */

const SMALLEST_SQUARE = 44;
const LARGEST_SQUARE = 104;
const FRAME = 14;

/**
 * @typedef {object} Emphasis
 * @property {number} selected
 * @property {number[]} runs To light up.
 * @property {number | null} pointed The square that a hint is speaking of.
 * @property {number | null} next The square that the hand invites a tap on.
 * @property {Record<number, number[]>} hintMarks
 * @property {Set<number>} wrong
 */

export class Board {
  /**
   * @param {HTMLElement} room
   * @param {OpenedPuzzle} puzzle
   * @param {(cell: number) => void} onSelect
   */
  constructor(room, puzzle, onSelect) {
    this.puzzle = puzzle;
    this.room = room;
    this.pixels = LARGEST_SQUARE;
    this.clues = puzzle.runs.map((run) =>
      h("span", { class: `clue ${run.direction}`, "aria-hidden": true }, run.total),
    );
    this.squares = puzzle.cells.map((_, cell) =>
      h("div", { class: "square", role: "gridcell", onclick: () => onSelect(cell) }),
    );
    const lines = [...Array(puzzle.size).keys()];
    this.element = h(
      "div",
      {
        class: "kakuro-grid",
        role: "grid",
        "aria-label": tr("Puzzle {number}", { number: puzzle.number }),
      },
      lines.map((row) =>
        h(
          "div",
          { role: "row" },
          lines.map((column) => this.squareAt(row, column, onSelect)),
        ),
      ),
    );
    room.replaceChildren(this.element);
    this.fit();
  }

  /**
   * Squares never shrink below a fingertip; a grid that is then too big scrolls. Help comes and
   * goes beneath the grid, and squares that grew back each time would move under the finger.
   */
  fit({ mayGrow = true } = {}) {
    const side = Math.min(this.room.offsetWidth, this.room.offsetHeight) - FRAME;
    const square = Math.floor(side / this.puzzle.size);
    const largest = mayGrow ? LARGEST_SQUARE : this.pixels;
    this.pixels = Math.max(SMALLEST_SQUARE, Math.min(square, largest));
    this.element.style.setProperty("--square", `${this.pixels}px`);
  }

  /** @param {number} row @param {number} column @param {(cell: number) => void} onSelect */
  squareAt(row, column, onSelect) {
    /** @param {number[]} place */
    const isHere = ([r, c]) => r === row && c === column;
    const cell = this.puzzle.cells.findIndex(isHere);
    if (cell >= 0) {
      this.squares[cell].style.setProperty("--wave", String(row + column));
      return this.squares[cell];
    }
    const runs = this.puzzle.runs.filter((run) => isHere(run.clue_at));
    return h(
      "div",
      {
        class: runs.length ? "block clued" : "block",
        role: "gridcell",
        onclick: () => runs.length && onSelect(runs[0].cells[0]),
      },
      runs.map((run) => this.clues[this.puzzle.runs.indexOf(run)]),
      spoken(runs.map(describeRun).join(". ") || trc("Kakuro", "Block")),
    );
  }

  /** @param {Work} work @param {Emphasis} emphasis */
  show(work, { selected, runs, pointed, next, hintMarks, wrong }) {
    const { puzzle } = this;
    for (const [run, clue] of this.clues.entries())
      clue.classList.toggle("lit", runs.includes(run));
    for (const [cell, square] of this.squares.entries()) {
      const digit = work.entries[cell];
      const marks = hintMarks[cell] ?? work.marksIn(cell);
      const [row, column] = puzzle.cells[cell];
      const label = [
        describeSquare({ row, column }, digit, marks, wrong.has(cell)),
        ...puzzle.crossings[cell].map((run) => describeRun(puzzle.runs[run])),
      ].join(". ");
      square.tabIndex = cell === selected ? 0 : -1;
      square.setAttribute("aria-selected", String(cell === selected));
      square.classList.toggle(
        "lit",
        puzzle.crossings[cell].some((run) => runs.includes(run)),
      );
      square.classList.toggle("pointed", cell === pointed);
      square.classList.toggle("beckons", cell === next);
      square.classList.toggle("hinted", cell in hintMarks);
      square.classList.toggle("wrong", wrong.has(cell));
      if (square.lastChild?.textContent === label) continue;
      const drawn = digit ? numeral(digit) : pencilled(marks);
      drawn.setAttribute("aria-hidden", "true");
      drawn.dataset.key = `digit-${digit}`;
      patch(square, drawn, wrong.has(cell) && icon("close"), spoken(label));
    }
  }

  /** @param {number} cell */
  reveal(cell) {
    this.squares[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} cell */
  focus(cell) {
    this.squares[cell].focus({ preventScroll: true });
  }

  /**
   * The next white square in a direction, over any blocks. At the edge it is `cell` itself.
   * @param {number} cell
   * @param {number[]} step
   */
  beyond(cell, [down, right]) {
    const { cells, size } = this.puzzle;
    const [row, column] = cells[cell];
    for (let far = 1; far < size; far++) {
      const next = cells.findIndex(
        ([r, c]) => r === row + far * down && c === column + far * right,
      );
      if (next >= 0) return next;
    }
    return cell;
  }
}

/** @param {Run} run */
export function describeRun({ total, direction, cells }) {
  const [count, slots] = [cells.length, { total }];
  return direction === "across"
    ? trn("{total} across in {count} square", "{total} across in {count} squares", count, slots)
    : trn("{total} down in {count} square", "{total} down in {count} squares", count, slots);
}

/**
 * @param {{ row: number, column: number }} square
 * @param {number} digit
 * @param {number[]} marks
 * @param {boolean} wrong
 */
function describeSquare(square, digit, marks, wrong) {
  const slots = { ...square, digit, marks: listed(marks) };
  if (digit && wrong) return tr("Row {row}, column {column}: {digit}, wrong", slots);
  if (digit) return tr("Row {row}, column {column}: {digit}", slots);
  if (marks.length) return tr("Row {row}, column {column}: pencil marks {marks}", slots);
  return tr("Row {row}, column {column}: empty", slots);
}

/** @param {string} text */
function spoken(text) {
  return h("span", { class: "visually-hidden" }, text);
}

/** @param {number[]} marks */
function pencilled(marks) {
  const places = DIGITS.map((digit) => h("span", {}, marks.includes(digit) && digit));
  return h("span", { class: "pencilled" }, places);
}
