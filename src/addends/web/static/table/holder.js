/** Where several players share a device, whose side of the table is on the screen. */

/** @import { Frame, Shown } from "./types.js" */

export class Holder {
  /** @type {number | null} The seat whose player has the device. */
  #seat = null;
  #hiddenHands;

  /** @param {boolean} hiddenHands */
  constructor(hiddenHands) {
    this.#hiddenHands = hiddenHands;
  }

  /**
   * A seat on this device that the game is waiting for: the holder's, if it is one.
   * @param {Frame} frame
   * @returns {number | undefined}
   */
  awaited({ seats }) {
    const awaited = seats
      .map(({ view }) => view)
      .filter(({ seat, waiting }) => seat !== null && waiting.includes(seat));
    return (awaited.find((view) => view.seat === this.#seat) ?? awaited[0])?.seat ?? undefined;
  }

  /**
   * A hidden hand is put away when its turn ends, and comes back only through `handOver`.
   * @param {Frame} frame
   * @returns {Shown}
   */
  onScreen(frame) {
    const { seats, watched = seats[0], open, shared } = frame;
    if (!shared) return seats[0] ?? watched;
    const awaited = this.awaited(frame);
    const secret = this.#hiddenHands && !open;
    if (!secret) this.#seat = awaited ?? this.#seat;
    else if (awaited !== this.#seat) this.#seat = null;
    return seats.find(({ view }) => view.seat === this.#seat) ?? (secret ? watched : seats[0]);
  }

  /** @param {number | null} seat */
  handOver(seat) {
    this.#seat = seat;
  }
}
