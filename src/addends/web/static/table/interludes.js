/** Decides which panel lies over the table, and remembers those that have been closed. */

import { h } from "/static/dom.js";
import { recall, remember } from "/static/settings.js";
import { openingPanel, resultPanel, scoringPanel } from "./panels.js";

/** @import { Scene } from "./scene.js" */
/** @import { Table } from "./shell.js" */
/** @import { Frame } from "./types.js" */

/** How long bots are asked to wait while a panel is read. The panel itself is not timed. */
const READING_SECONDS = 90;
/** Nobody taps a projector, so a live watcher's panel closes by itself. */
const WATCHER_MILLISECONDS = 6000;

/** @typedef {"notice" | "opening" | "scoring" | "result"} Kind */

/** Any seat's part of a frame tells which panel is due. @param {Frame} frame */
const anySeat = ({ seats, watched = seats[0] }) => watched;

export class Interludes {
  /** @type {Kind | null} */
  kind = null;
  /** @type {number | undefined} Whose recap is open. */
  #recapped;
  #table;
  #key = "";
  #closed = new Set([String(recall("closed-panel"))]);
  #timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Frame} frame
   * @param {Scene | null} before
   * @param {boolean} arriving It is the first frame of its match that this page has seen.
   */
  follow(frame, before, arriving) {
    const { view, events } = anySeat(frame);
    const scoring = this.#scoringKey(frame);
    const justScored = !frame.snapshot && before && scoring !== this.#scoringKey(before.frame);
    if (justScored) this.#closed.delete(scoring);
    if (frame.notice) return this.#open("notice", "notice", frame);
    // Others may play on, but the scoring stays until this device has had its look.
    if (frame.id && this.#key === scoring && scoring) return;
    const opening = `${frame.id} opening`;
    const due = arriving || (this.kind === "opening" && !events.length);
    if (due && frame.id && view.opening && !view.outcome && !this.#closed.has(opening)) {
      return this.#open("opening", opening, frame);
    }
    if (this.kind === "opening") remember("closed-panel", this.#key);
    this.#settle(frame, justScored || (frame.id && frame.seats.length) ? scoring : "");
  }

  /** @param {Frame} frame */
  close(frame) {
    this.#closed.add(this.#key);
    if (frame.id) remember("closed-panel", this.#key);
    this.#settle(frame, "");
  }

  /** @param {Frame} frame */
  #scoringKey(frame) {
    const round = this.#table.game.scoring?.(anySeat(frame).view, frame.players)?.round;
    return round ? `${frame.id} round ${round}` : "";
  }

  /** @param {Frame} frame @param {string} scoring The key of a scoring to show, if any. */
  #settle(frame, scoring) {
    if (scoring && !this.#closed.has(scoring)) this.#open("scoring", scoring, frame);
    else if (anySeat(frame).view.outcome) this.#open("result", `${frame.id} result`, frame);
    else this.#open(null, "", frame);
  }

  /** @param {Kind | null} kind @param {string} key @param {Frame} frame */
  #open(kind, key, frame) {
    if (key === this.#key) return;
    const wasReading = this.kind === "opening" || this.kind === "scoring";
    const own = frame.seats.map(({ view }) => Number(view.seat));
    this.kind = kind;
    this.#key = key;
    this.#recapped = own.find(
      (seat) => own.length === 1 || this.#table.tutor?.hasSlipToShow?.(seat),
    );
    clearTimeout(this.#timer);
    if (kind === "opening" || kind === "scoring") {
      this.#table.source.holdBots?.(READING_SECONDS);
      if (frame.id && !own.length) {
        this.#timer = setTimeout(() => this.#table.closePanel(), WATCHER_MILLISECONDS);
      }
    } else if (wasReading) this.#table.source.holdBots?.(0);
    if (kind !== "result") return;
    const winners = anySeat(frame).view.outcome?.winners ?? [];
    const cheer = !own.length || own.some((seat) => winners.includes(seat));
    this.#timer = setTimeout(() => {
      const { play, confetti } = this.#table.effects;
      play(cheer ? "win" : "end");
      if (cheer) confetti(document.querySelector(".winner"), 70);
    }, 700);
  }

  /** The seats that have yet to work out their points, in turn. @param {Scene} scene */
  hiddenScores({ own }) {
    return this.kind === "scoring" ? own.filter((seat) => this.#table.tutor?.ownScore?.(seat)) : [];
  }

  /** @param {Scene} scene */
  draw(scene) {
    const panel = this.#panel(scene);
    if (!panel) return null;
    return h(
      "div",
      { class: "interlude-card", "data-key": this.#key },
      h("div", { class: "interlude-head" }, panel.head),
      h("div", { class: "interlude-guest" }, panel.guest),
      h("div", { class: "interlude-foot" }, panel.foot),
    );
  }

  /** @param {Scene} scene @returns {import("./panels.js").PanelParts | undefined} */
  #panel(scene) {
    if (this.kind === "notice") return { head: scene.frame.notice };
    if (this.kind === "opening") return openingPanel(scene);
    if (this.kind === "scoring") return scoringPanel(scene, this.hiddenScores(scene));
    if (this.kind !== "result") return undefined;
    return resultPanel(scene, this.#recapped, (seat) => {
      this.#recapped = seat === this.#recapped ? undefined : seat;
      this.#table.draw();
    });
  }
}
