/** A number that a child enters, by taps or by keys. */

import { button, find, h } from "/static/dom.js";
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
      ready ? "round primary beckons" : "round primary",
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

/**
 * What a key types. A French keyboard's top row gives digits only with Shift, and a keypad only
 * with Num Lock, so those keys are known by where they are.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  return /^\d$/.test(key) ? key : (/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key);
}

/** A keyboard types on whichever pad is on top, and Enter then confirms. @param {KeyboardEvent} event */
function typeOnPad(event) {
  const inField = event.target instanceof Element && event.target.matches("input, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || inField) return;
  const top = [...document.querySelectorAll("dialog")].pop() ?? document;
  const pad = [...top.querySelectorAll(".number-pad")].filter((each) => each.clientWidth).pop();
  const key = pad?.querySelector(`[data-types="${CSS.escape(keyOf(event))}"]`);
  if (!(pad && key instanceof HTMLElement)) return;
  event.preventDefault();
  // The page would take a keypad's 4 for an arrow.
  event.stopPropagation();
  if (!event.repeat) key.click();
  find(".primary", HTMLElement, pad).focus();
}

addEventListener("keydown", typeOnPad, { capture: true });
