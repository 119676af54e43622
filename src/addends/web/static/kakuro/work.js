/** A child's digits and pencil marks, with every change open to undoing. */

import { DIGITS } from "./solo.js";

/** @import { Work as SavedWork } from "./messages.js" */

export class Work {
  /** @param {SavedWork} saved */
  constructor({ entries, marks, looked_up }) {
    this.entries = [...entries];
    this.marks = [...marks];
    this.lookedUp = new Set(looked_up);
    /** @type {{ cell: number, entries: number[], marks: number[] }[]} */
    this.history = [];
  }

  get isFull() {
    return !this.entries.includes(0);
  }

  get isBlank() {
    return !this.entries.some(Boolean) && !this.marks.some(Boolean);
  }

  /** @param {number} cell */
  marksIn(cell) {
    return DIGITS.filter((digit) => this.marks[cell] & (1 << (digit - 1)));
  }

  /** The pencil marks stay underneath, and come back if it is rubbed out. @param {number} cell @param {number} digit */
  write(cell, digit) {
    if (this.entries[cell] === digit) return;
    this.keep(cell);
    this.entries[cell] = digit;
  }

  /** @param {number} cell @param {number} digit */
  toggleMark(cell, digit) {
    this.keep(cell);
    const mark = 1 << (digit - 1);
    this.marks[cell] = this.entries[cell] ? this.marks[cell] | mark : this.marks[cell] ^ mark;
    this.entries[cell] = 0;
  }

  /** The digit first, and then the marks. @param {number} cell */
  rubOut(cell) {
    if (!this.entries[cell] && !this.marks[cell]) return;
    this.keep(cell);
    (this.entries[cell] ? this.entries : this.marks)[cell] = 0;
  }

  /** @param {number} cell Where to return to if this is undone. */
  clear(cell) {
    this.keep(cell);
    this.entries.fill(0);
    this.marks.fill(0);
  }

  /** Returns the cell that changed, if there was anything to undo. */
  undo() {
    const before = this.history.pop();
    if (before) ({ entries: this.entries, marks: this.marks } = before);
    return before?.cell;
  }

  /** @param {number} cell */
  keep(cell) {
    this.history.push({ cell, entries: [...this.entries], marks: [...this.marks] });
  }

  /** @returns {SavedWork} */
  toJSON() {
    return { entries: this.entries, marks: this.marks, looked_up: [...this.lookedUp] };
  }
}
