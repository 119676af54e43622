/** A number that a child enters, by taps or by keys. */

import { button, h } from "/static/dom.js";
import { tr } from "/static/language.js";
import { play } from "/static/table/sound.js";

const MOST_DIGITS = 3;

export class NumberPad {
  typed = "";
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Shows what has been entered. It belongs in the sum, apart from the keys. */
  entry() {
    const shown = this.typed.replace("-", "−") || "?";
    return h("output", { class: "unknown entry", "aria-label": tr("Your answer") }, shown);
  }

  /**
   * @param {string} label Names the button that confirms.
   * @param {(number: number) => unknown} submit
   * @param {boolean} [signed] Allows a number below zero.
   */
  keys(label, submit, signed = false) {
    const ready = /\d/.test(this.typed);
    const confirm = button(
      "check",
      label,
      () => ready && submit(Number(this.typed)),
      "round primary",
    );
    confirm.setAttribute("aria-disabled", String(!ready));
    /** @param {string} key As a keyboard names it. */
    const key = (key, symbol = "", label = key, kind = "") => {
      const element = button(symbol, label, () => this.#press(key), kind);
      element.dataset.types = key;
      return element;
    };
    return h(
      "div",
      { class: "number-pad" },
      [..."12345"].map((digit) => key(digit)),
      key("Backspace", "back", tr("Rub out"), "round"),
      [..."67890"].map((digit) => key(digit)),
      confirm,
      signed && key("-", "minus", tr("Below zero"), "round minus"),
    );
  }

  /** @param {string} key */
  #press(key) {
    const below = this.typed.startsWith("-");
    const digits = this.typed.slice(below ? 1 : 0);
    if (key === "Backspace") this.typed = this.typed.slice(0, -1);
    else if (key === "-") this.typed = below ? digits : `-${digits}`;
    else if (digits.length < MOST_DIGITS) this.typed += key;
    play("tap");
    this.#redraw();
  }
}

// A keyboard types on whichever pad is on top, and Enter then confirms.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const top = [...document.querySelectorAll("dialog")].pop() ?? document;
  const key = top.querySelector(`.number-pad [data-types="${CSS.escape(event.key)}"]`);
  if (!(key instanceof HTMLElement)) return;
  event.preventDefault();
  key.click();
  /** @type {HTMLElement | null} */ (top.querySelector(".number-pad .primary"))?.focus();
});
