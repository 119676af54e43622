/** Decides which panel lies over the table, and remembers those that have been closed. */

import { h } from "/static/dom.js";
import { recall, remember } from "/static/settings.js";
import { confetti } from "./motion.js";
import { openingPanel, resultPanel, scoringPanel } from "./panels.js";
import { patch } from "./patch.js";
import { play } from "./sound.js";

/** @import { Scene } from "./scene.js" */
/** @import { Table } from "./shell.js" */
/** @import { Parts } from "./types.js" */

/** How long bots are asked to wait while each panel is open. The panel itself is not timed. */
const READING_SECONDS = { opening: 90, scoring: 90 };
/** Nobody taps a projector, so a live watcher's panel closes by itself. */
const WATCHER_MILLISECONDS = 6000;

/** @typedef {"notice" | "opening" | "scoring" | "result"} Kind */

export class Interludes {
  #head = h("div", { class: "interlude-head" });
  #guest = h("div", { class: "interlude-guest" });
  #foot = h("div", { class: "interlude-foot" });
  #card = h("div", { class: "interlude-card" }, this.#head, this.#guest, this.#foot);
  element = h("section", { class: "interlude", hidden: true }, this.#card);

  /** @type {Kind | null} */
  kind = null;
  /** @type {Map<number, HTMLElement>} Seats that are working out their points, and where. */
  asking = new Map();
  /** @type {number | undefined} */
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
   * Follow a new frame.
   * @param {Scene} scene
   * @param {boolean} arriving It is the first of its match that this page has seen.
   */
  follow(scene, arriving) {
    const { frame, events, view } = scene;
    const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
    if (has("RoundScored")) this.#closed.delete(this.#scoringKey(scene));
    if (frame.notice) return this.#open("notice", "notice", scene);
    // Others may play on, but the scoring stays until this device has had its look.
    if (this.kind === "scoring" && frame.id && this.#key === this.#scoringKey(scene)) return;
    const opening = `${frame.id} opening`;
    // A page that was slow to load has missed the event, but the view still holds the cut.
    const late = arriving && frame.id && view.opening && !view.outcome;
    if ((has("Opened") || late) && !this.#closed.has(opening))
      return this.#open("opening", opening, scene);
    if (this.kind === "opening" && frame.id && !events.length && view.opening) return;
    if (this.kind === "opening" && frame.id) remember("closed-panel", this.#key);
    this.#settle(scene, has("RoundScored") || Boolean(frame.id && frame.seats.length));
  }

  /** @param {Scene} scene */
  close(scene) {
    if (this.kind !== "opening" && this.kind !== "scoring") return;
    if (scene.frame.id || this.kind === "scoring") this.#closed.add(this.#key);
    if (scene.frame.id) remember("closed-panel", this.#key);
    this.#settle(scene, false);
  }

  /** @param {Scene} scene */
  #scoringKey({ frame, view }) {
    const scoring = this.#table.game.scoring?.(view);
    return scoring ? `${frame.id} round ${scoring.round}` : "";
  }

  /** @param {Scene} scene @param {boolean} withScoring */
  #settle(scene, withScoring) {
    const key = withScoring ? this.#scoringKey(scene) : "";
    if (key && !this.#closed.has(key)) this.#open("scoring", key, scene);
    else if (scene.view.outcome) this.#open("result", `${scene.frame.id} result`, scene);
    else this.#open(null, "", scene);
  }

  /** @param {Kind | null} kind @param {string} key @param {Scene} scene */
  #open(kind, key, scene) {
    if (key === this.#key) return;
    const wasReading = this.kind === "opening" || this.kind === "scoring";
    this.kind = kind;
    this.#key = key;
    this.asking = new Map();
    this.#recapped = undefined;
    this.#guest.replaceChildren();
    clearTimeout(this.#timer);
    const { frame } = scene;
    const own = frame.seats.map(({ view }) => /** @type {number} */ (view.seat));
    if (kind === "opening" || kind === "scoring") {
      this.#table.emit("reading", { seconds: READING_SECONDS[kind] });
      if (frame.id && !own.length) {
        this.#timer = setTimeout(() => this.#table.closePanel(), WATCHER_MILLISECONDS);
      }
    } else if (wasReading) this.#table.emit("reading", { seconds: 0 });
    if (kind === "scoring") for (const seat of own) this.#ask(seat);
    if (kind === "result" && own.length === 1) this.recap(own[0]);
    if (kind === "result") this.#celebrate(scene, own);
  }

  /** @param {number} seat */
  #ask(seat) {
    const { asking } = this;
    const element = h("div");
    const answered = this.#table.hooks.ownScore?.(seat, element);
    if (!answered) return;
    asking.set(seat, element);
    answered.finally(() => {
      asking.delete(seat);
      this.#table.draw();
    });
  }

  /** @param {number} seat */
  recap(seat) {
    this.#recapped = seat === this.#recapped ? undefined : seat;
    const element = h("div");
    this.#guest.replaceChildren(...(this.#recapped === undefined ? [] : [element]));
    if (this.#recapped !== undefined) this.#table.hooks.recap?.(seat, element);
  }

  /** @param {Scene} scene @param {number[]} own */
  #celebrate({ view }, own) {
    const cheer = !own.length || own.some((seat) => view.outcome?.winners.includes(seat));
    this.#timer = setTimeout(() => {
      play(cheer ? "win" : "end");
      if (cheer) confetti(this.element.querySelector(".winner"), 70);
    }, 700);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { head, foot } = this.#panel(scene) ?? {};
    patch(this.#head, ...[head].flat());
    patch(this.#foot, ...[foot].flat());
    const [question] = this.asking.values();
    if (this.kind === "scoring" && this.#guest.firstChild !== (question ?? null)) {
      this.#guest.replaceChildren(...(question ? [question] : []));
    }
    this.element.hidden = !this.kind;
    this.element.dataset.kind = this.kind ?? "";
  }

  /**
   * @param {Scene} scene
   * @returns {{head: Parts, foot?: Parts} | undefined}
   */
  #panel(scene) {
    const { game } = this.#table;
    const { view, frame } = scene;
    const scoring = this.kind === "scoring" && game.scoring?.(view);
    if (scoring) return scoringPanel(scene, game, scoring, [...this.asking.keys()]);
    if (this.kind === "result") return resultPanel(scene, game, this.#recapped);
    if (this.kind === "notice") return { head: frame.notice };
    if (this.kind === "opening" && view.opening) {
      const told = scene.latest("Opened") && this.#table.news[0];
      return openingPanel(scene, game, view.opening, told);
    }
  }
}
