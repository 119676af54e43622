/** A round of sums, which fills whatever box it is given. The server chooses and marks them. */

import { ApiError, api, messageOf } from "/static/api.js";
import { button, h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { NumberPad } from "/static/learn/number-pad.js";
import { explained, inWords } from "/static/learn/pictures.js";
import { hush, say, speaker } from "/static/speech.js";
import { confetti } from "/static/table/motion.js";
import { play } from "/static/table/sound.js";
import {
  cheer,
  coachLine,
  doneList,
  farewell,
  prompt,
  questionInWords,
  sumRow,
  track,
} from "./cards.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Pieces } from "./cards.js" */
/** @import { Explanation } from "/static/structs.js" */
/** @import { RoundView, Shown } from "./messages.js" */
/**
 * @typedef {object} Options
 * @property {{occasion: string, table?: string, seat?: number, pupil?: number | null, child?: string, plant?: string | null}} who
 * @property {Pieces} pieces
 * @property {() => Child} [waysOut] Go beside the offer of another round.
 * @property {() => Promise<() => Child>} [grown] What the round did for the garden.
 * @property {() => void} [onEnd] Called once the last mark has been seen. No more are offered.
 * @property {(error: ApiError) => void} [onRefused] The child has gone, or sums are turned off.
 */
/** @typedef {{line: string, words: string, stage: Child, tools?: Child, keys: Child}} Screen */

const CHEERS = [tr("Yes!"), tr("Great!"), tr("Super!"), tr("You got it!"), tr("Well done!")];
const REFUSALS = [404, 409];
const PAUSED = 423;
const PAUSE_MILLISECONDS = 2000;
const SETTLE_MILLISECONDS = 400;
const CHEER_MILLISECONDS = 1200;
const SHRINKING = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

export class SumsRound {
  element = h("section", { class: "sums-round", "aria-label": tr("Sums"), tabindex: -1 });
  #options;
  #pad = new NumberPad(() => this.#draw());
  #gone = new AbortController();
  #resizing = new ResizeObserver(() => this.#fit());
  /** @type {RoundView | undefined} */
  #view;
  /** @type {{question: Shown, explanation: Explanation} | undefined} On show until it is read. */
  #slip;
  /** @type {{error: unknown, retry: () => void} | undefined} */
  #trouble;
  /** @type {(() => Child) | undefined} */
  #grown;
  #cheer = "";
  #timer = 0;
  #said = "";
  #sending = false;
  #keysChangedAt = 0;
  #shownAt = 0;
  #interrupted = false;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#resizing.observe(this.element);
    this.element.addEventListener("click", (event) => this.#dropRepeat(event), { capture: true });
    const { signal } = this.#gone;
    for (const name of ["class-paused", "visibilitychange"]) {
      addEventListener(name, () => (this.#interrupted = true), { signal });
    }
    this.#open();
  }

  /** Takes the round away at once. A question that was not answered counts for nothing. */
  dismiss() {
    this.#gone.abort();
    this.#resizing.disconnect();
    this.element.remove();
    hush();
  }

  #open() {
    this.#send("round", {});
  }

  /** @param {"round" | "answer" | "hint"} action @param {object} message */
  async #send(action, message) {
    if (this.#sending || this.#gone.signal.aborted) return;
    this.#sending = true;
    const [view, error] = await api(`/api/sums/${action}`, {
      ...this.#options.who,
      ...message,
    }).then(
      (reply) => [reply, null],
      (failure) => [null, failure],
    );
    this.#sending = false;
    if (this.#gone.signal.aborted) return;
    if (view) this.#receive(view);
    else this.#fail(error, () => this.#send(action, message));
  }

  /** @param {RoundView} view */
  #receive(view) {
    const { marked } = view;
    const question = this.#view?.question;
    const explanation = marked?.explanation;
    this.#slip = question && explanation ? { question, explanation } : undefined;
    this.#cheer = marked?.right ? CHEERS[view.done.length % CHEERS.length] : "";
    this.#trouble = undefined;
    this.#view = view;
    this.#grown = undefined;
    if (!view.question) this.#seeWhatGrew();
    if (marked) play(!marked.right ? "wrong" : view.question ? "right" : "win");
    if (question?.number !== view.question?.number) this.#begin();
    this.#draw();
    const newestStar = this.element.querySelector(`.stop:nth-child(${view.done.length})`);
    if (marked?.right && question?.kind !== "copy") confetti(newestStar, view.question ? 8 : 40);
    this.#after(CHEER_MILLISECONDS, () => {
      this.#cheer = "";
      this.#draw();
      this.#endIfOver();
    });
  }

  async #seeWhatGrew() {
    this.#grown = await this.#options.grown?.();
    this.#draw();
  }

  /** Only the latest wait is kept. @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {unknown} error @param {() => void} resend */
  #fail(error, resend) {
    const status = error instanceof ApiError ? error.status : 0;
    // An answer that was lost on the way is sent again, and one given during a pause is not.
    const retry = status === PAUSED ? () => this.#open() : resend;
    this.#trouble = { error, retry };
    this.#pad.typed = this.#cheer = "";
    this.#interrupted = true;
    this.#draw();
    if (status === PAUSED) this.#after(PAUSE_MILLISECONDS, retry);
    if (REFUSALS.includes(status)) this.#options.onRefused?.(/** @type {ApiError} */ (error));
  }

  #endIfOver() {
    if (!(this.#view?.question || this.#slip || this.#gone.signal.aborted)) this.#options.onEnd?.();
  }

  #begin() {
    this.#pad.typed = "";
    this.#shownAt = performance.now();
    this.#interrupted = document.hidden;
  }

  #draw() {
    const screen = this.#screen();
    if (!screen || this.#gone.signal.aborted) return;
    const focused = document.activeElement;
    const hadFocus = focused === document.body || this.element.contains(focused);
    const key = this.#view?.question?.number ?? 0;
    const firstKey = () => this.element.querySelector(".sums-keys .button");
    const before = firstKey();
    patch(
      this.element,
      this.#view && track(this.#view),
      coachLine(
        screen.line,
        speaker(() => screen.words),
        screen.tools,
      ),
      h("div", { class: "sums-stage" }, h("div", { class: "sums-shown" }, screen.stage)),
      h("div", { class: "sums-keys" }, screen.keys),
      this.#cheer && this.#view?.question ? cheer(this.#cheer, key) : null,
    );
    if (firstKey() !== before) this.#keysChangedAt = performance.now();
    this.#fit();
    // The round itself holds the focus only while a sum is being typed.
    if (hadFocus && !this.element.querySelector(":focus")) {
      const main = this.element.querySelector(".sums-keys > .primary");
      (main instanceof HTMLElement ? main : this.element).focus({ preventScroll: true });
    }
    const fresh = `${key} ${screen.words}`;
    if (fresh !== this.#said) say(`${this.#cheer} ${screen.words}`.trim());
    this.#said = fresh;
  }

  /** @returns {Screen | undefined} */
  #screen() {
    if (this.#trouble) {
      const line = messageOf(this.#trouble.error);
      const keys = button("again", tr("Try again"), this.#trouble.retry, "primary big");
      return { line, words: line, stage: null, keys };
    }
    if (this.#slip) return this.#explaining(this.#slip.question, this.#slip.explanation);
    if (this.#view?.question) return this.#asking(this.#view.question);
    return this.#view && this.#ending(this.#view);
  }

  /** @param {Shown} question @returns {Screen} */
  #asking(question) {
    const { number, help, may_hint } = question;
    const isRetry = help && this.#view?.marked?.right === false;
    const line = isRetry ? tr("Try again") : prompt(question);
    /** @param {number} answer */
    const submit = (answer) => {
      const millis = this.#interrupted ? null : Math.round(performance.now() - this.#shownAt);
      this.#send("answer", { number, answer, millis });
    };
    const hint = () => this.#send("hint", { number });
    return {
      line,
      words: [isRetry && line, questionInWords(question), help && inWords(help)]
        .filter(Boolean)
        .join(" "),
      stage: [sumRow(question, this.#options.pieces, this.#pad.entry()), help && explained(help)],
      tools: may_hint && button("hint", tr("Hint"), hint, "round sunny"),
      keys: this.#pad.keys(tr("Check my answer"), submit),
    };
  }

  /** @param {Shown} question @param {Explanation} explanation @returns {Screen} */
  #explaining(question, explanation) {
    const line = tr("Not quite. Look!");
    const { kind, addends, total } = question;
    const known = addends.reduce((sum, addend) => sum + addend, 0);
    const answer = kind === "missing" ? (total ?? 0) - known : known;
    const found = h("span", { class: "unknown entry found" }, answer);
    const next = () => {
      this.#slip = undefined;
      this.#begin();
      this.#draw();
      clearTimeout(this.#timer);
      this.#endIfOver();
    };
    return {
      line,
      words: `${line} ${inWords(explanation)}`,
      stage: [sumRow(question, this.#options.pieces, found), explained(explanation)],
      keys: button("next", tr("Next"), next, "primary big beckons"),
    };
  }

  /** @param {RoundView} view @returns {Screen} */
  #ending({ done }) {
    const { waysOut, onEnd } = this.#options;
    const line = farewell(done);
    const more = () => this.#open();
    const keys = !onEnd && [
      button("again", tr("More sums"), more, "primary big beckons"),
      waysOut?.(),
    ];
    return { line, words: line, stage: [this.#grown?.() || icon("trophy"), doneList(done)], keys };
  }

  /** A second click or Enter must not press whatever the first brought up. @param {MouseEvent} event */
  #dropRepeat(event) {
    const onPad = event.target instanceof Element && event.target.closest(".number-pad");
    const repeats = event.detail > 1 || (event.detail === 0 && !onPad);
    if (!repeats || performance.now() - this.#keysChangedAt > SETTLE_MILLISECONDS) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Every length is in em, so one font size fits the box. Safari 15 has no container queries. */
  #fit() {
    const { clientWidth: width, clientHeight: height, style } = this.element;
    const stage = this.element.querySelector(".sums-stage");
    const wide = width > 1.45 * height && height < 420;
    this.element.classList.toggle("wide", wide);
    const em = wide ? Math.min(width / 34, height / 16) : Math.min(width / 20, height / 26);
    style.fontSize = `${Math.max(14, Math.min(em, 27))}px`;
    const shown = /** @type {HTMLElement | null | undefined} */ (stage?.firstElementChild);
    if (!(stage && shown)) return;
    this.element.classList.toggle("side-by-side", stage.clientWidth > 2 * stage.clientHeight);
    for (const size of SHRINKING) {
      style.setProperty("--shrink", `${size}`);
      if (shown.offsetHeight <= stage.clientHeight && shown.scrollWidth <= stage.clientWidth) break;
    }
  }
}
