/** Makes the moves that leave a player nothing to decide, such as the roll that opens a turn. */

/** @import { Table } from "./shell.js" */

export class Unasked {
  /** The move that is on its way, and the view that it is for. */
  #due = "";
  #timer = 0;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Call it after each redraw. */
  follow() {
    const { scene, game, panel, refusal, source } = this.#table;
    const free = scene && scene.seat !== null && !panel && !refusal;
    const next = free ? game.unasked?.(scene) : undefined;
    const due = next ? JSON.stringify([next.move, scene?.frame.id, scene?.view]) : "";
    if (due === this.#due) return;
    this.#due = due;
    clearTimeout(this.#timer);
    if (!next) return;
    const wait = () => {
      this.#timer = setTimeout(make, 1000 * next.seconds);
    };
    const make = () => {
      // The player must see it happen, so it waits for a round of sums or the rules to be put away.
      if (document.hidden || document.querySelector("dialog")) wait();
      else source.send?.(Number(scene?.seat), next.move);
    };
    wait();
  }
}
