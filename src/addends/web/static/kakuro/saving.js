/** Opens and saves the puzzles of one size and level: a guest's here, others' on the server. */

import { recall, remember } from "/static/settings.js";
import { isGuest, send } from "./solo.js";
import { Work } from "./work.js";

/** @import { OpenedPuzzle, PuzzleReply } from "./messages.js" */

const RETRY_AFTER = 3000;

export class Series {
  /**
   * @param {number} size
   * @param {string} level
   * @param {(error: unknown) => void} onSaved Given what went wrong, or null.
   */
  constructor(size, level, onSaved) {
    this.name = { size, level };
    this.key = `kakuro.${size}.${level}`;
    this.onSaved = onSaved;
    /** Requests go one at a time, so that old work never overtakes new. @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.isSaveQueued = false;
    this.retry = 0;
  }

  /**
   * @param {number} [number] Without it, carry on from last time.
   * @returns {Promise<{ puzzle: OpenedPuzzle, work: Work }>}
   */
  async open(number) {
    const kept = /** @type {any} */ (isGuest ? recall(this.key) : null);
    const last = Number.isInteger(kept?.number) && kept.number > 0 && kept.number <= 1000;
    const asked = { ...this.name, number: number ?? (last ? kept.number : null) };
    const puzzle = await this.inTurn(() => send("kakuro/open", asked));
    clearTimeout(this.retry);
    const carriesOn =
      number === undefined && kept?.clues === cluesOf(puzzle) && fits(kept.work, puzzle);
    const opened = { puzzle, work: new Work(carriesOn ? kept.work : puzzle.work) };
    if (isGuest) this.save(puzzle, opened.work);
    return opened;
  }

  /** @param {OpenedPuzzle} puzzle @param {Work} work */
  save(puzzle, work) {
    if (isGuest) return remember(this.key, { number: puzzle.number, clues: cluesOf(puzzle), work });
    if (this.isSaveQueued) return;
    this.isSaveQueued = true;
    clearTimeout(this.retry);
    this.inTurn(() => {
      this.isSaveQueued = false;
      return send("kakuro/work", { ...this.name, number: puzzle.number, work, wants: "save" });
    }).then(
      () => this.onSaved(null),
      (error) => {
        this.onSaved(error);
        this.retry = setTimeout(() => this.save(puzzle, work), RETRY_AFTER);
      },
    );
  }

  /**
   * @param {"check" | "hint"} wants
   * @param {OpenedPuzzle} puzzle
   * @param {Work} work
   * @returns {Promise<PuzzleReply>}
   */
  async ask(wants, puzzle, work) {
    const asked = { ...this.name, number: puzzle.number, work, wants };
    const answer = await this.inTurn(() => send("kakuro/work", asked));
    if (answer.check?.solved && isGuest) remember(this.key, { number: puzzle.number + 1 });
    return answer;
  }

  /** @param {() => Promise<any>} request */
  inTurn(request) {
    const answer = this.queue.then(request);
    this.queue = answer.catch(() => {});
    return answer;
  }
}

/** @param {OpenedPuzzle} puzzle */
function cluesOf(puzzle) {
  return puzzle.runs.map((run) => run.total).join();
}

/** Anything may be in a browser's storage. @param {any} work @param {OpenedPuzzle} puzzle */
function fits(work, { cells, runs }) {
  /** @param {unknown} list @param {number} limit */
  const below = (list, limit) =>
    Array.isArray(list) && list.every((n) => Number.isInteger(n) && n >= 0 && n < limit);
  return (
    below(work?.entries, 10) &&
    below(work.marks, 512) &&
    below(work.looked_up, runs.length) &&
    work.entries.length === cells.length &&
    work.marks.length === cells.length
  );
}
