/** A number that a child enters, by taps or by keys. */

import { button, h } from "/static/dom.js";
import { play } from "/static/table/sound.js";

const MOST_DIGITS = 3;

export class NumberPad {
  /** Shows what has been entered. It belongs in the sum, apart from the keys. */
  entry = h("output", { class: "unknown entry", "aria-label": "Your answer" });
  #confirm;
  #signed;
  #typed = "";

  /**
   * @param {string} label Names the button that confirms.
   * @param {(number: number) => unknown} submit
   * @param {{signed?: boolean}} [options] `signed` allows a number below zero.
   */
  constructor(label, submit, { signed = false } = {}) {
    const confirm = () => /\d/.test(this.#typed) && submit(Number(this.#typed));
    this.#confirm = button("check", label, confirm, "round primary");
    this.#signed = signed;
    /** @param {string} digits */
    const keys = (digits) =>
      [...digits].map((digit) => button("", digit, () => this.#press(digit)));
    this.element = h(
      "div",
      { class: "number-pad" },
      keys("12345"),
      button("back", "Rub out", () => this.#press("Backspace"), "round"),
      keys("67890"),
      this.#confirm,
      signed && button("minus", "Below zero", () => this.#press("-"), "round minus"),
    );
    this.clear();
  }

  clear() {
    this.#show("");
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !/^(\d|-|Backspace)$/.test(key)) return;
    event.preventDefault();
    this.#press(key);
    this.#confirm.focus();
  }

  /** @param {string} key */
  #press(key) {
    const below = this.#typed.startsWith("-");
    const digits = this.#typed.slice(below ? 1 : 0);
    play("tap");
    if (key === "Backspace") this.#show(this.#typed.slice(0, -1));
    else if (key === "-") this.#show(below || !this.#signed ? digits : `-${digits}`);
    else if (digits.length < MOST_DIGITS) this.#show(this.#typed + key);
  }

  /** @param {string} text */
  #show(text) {
    this.#typed = text;
    this.entry.textContent = text.replace("-", "−") || "?";
    this.#confirm.setAttribute("aria-disabled", String(!/\d/.test(text)));
  }
}
