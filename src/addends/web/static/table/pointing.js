/**
 * When the hand points. A game marks where the next tap may be, going only by the phase and by what
 * is picked. The hand goes only by the clock, so it cannot tell whether there is a sum to make.
 */

import { recall, remember } from "/static/settings.js";

/** @import { Scene } from "./scene.js" */

/** How many moves of a game a child makes before the hand waits for them to sit idle. */
const FIRST_MOVES = 12;
const IDLE_MILLISECONDS = 5000;
/** The look for a sum comes first. Then the way past it is shown, so that nobody is stuck. */
const LOOKING_MILLISECONDS = 7000;

export class PointingHand {
  #root;
  #key;
  #choice = "";
  #timer = 0;

  /** @param {HTMLElement} root @param {string} game */
  constructor(root, game) {
    this.#root = root;
    this.#key = `moves-made.${game}`;
  }

  get #moves() {
    return Number(recall(this.#key)) || 0;
  }

  countMove() {
    if (this.#moves < FIRST_MOVES) remember(this.#key, this.#moves + 1);
    this.#choice = "";
  }

  /** Starts the clock again whenever the child has something new to decide. @param {Scene} scene */
  follow({ frame, seat, table }) {
    const allowed = frame.seats.map(({ view }) => view.can);
    const choice = JSON.stringify([seat, table.panel, allowed, [...table.picks.keys()]]);
    if (choice === this.#choice) return;
    this.#choice = choice;
    if (this.#moves < FIRST_MOVES) return this.point();
    this.#show("", () => this.point(), IDLE_MILLISECONDS);
  }

  point() {
    this.#show("next", () => this.#show("later"), LOOKING_MILLISECONDS);
  }

  /** @param {string} stage @param {() => void} [then] @param {number} [milliseconds] */
  #show(stage, then, milliseconds) {
    clearTimeout(this.#timer);
    this.#root.dataset.hand = stage;
    if (then) this.#timer = setTimeout(then, milliseconds);
  }
}
