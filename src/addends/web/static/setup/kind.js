/** Asks how big the sums are and how long to play, or else leaves the game as it is published. */

import { h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { captioned, chips } from "/static/setup/controls.js";
import { RulesPicker } from "/static/setup/rules.js";

/** @import { Fitting } from "/static/structs.js" */
/** @import { GameChoices } from "./choices.js" */

export const CLASSIC = 0;

/** @type {Record<number, string>} */
export const EXAMPLES = { 10: "3 + 4", 20: "8 + 5", 100: "27 + 9" };

/** @param {number} minutes */
export const inMinutes = (minutes) => tr("{minutes} min", { minutes });

export class KindPicker {
  /** The largest number in a sum, or `CLASSIC`. */
  within = CLASSIC;
  minutes = 10;
  /** Called when a size of sums is tapped. */
  onSize = () => {};
  /** Called whenever the rules may have changed. */
  onChange = () => {};
  #sizes = h("div");
  #lengths = h("div");

  /**
   * @param {GameChoices} game
   * @param {string} preset
   */
  constructor(game, preset) {
    this.game = game;
    this.rules = new RulesPicker(game, preset);
    this.rules.onChange = () => this.#draw();
    const { element, modesElement } = this.rules;
    this.element = h("div", { class: "stack" }, modesElement, this.#sizes, this.#lengths, element);
  }

  /** @param {number} within */
  setSize(within) {
    this.within = within;
    // The youngest begin in Starter's way to play, which has no race.
    this.rules.standIn(within === CLASSIC ? null : within === 10 ? "starter" : "quick");
  }

  reportValidity() {
    return this.within !== CLASSIC || this.rules.reportValidity();
  }

  /** As the server takes it. */
  get chosen() {
    const { preset, houseRules, mode } = this.rules;
    if (this.within === CLASSIC) return { preset, options: houseRules };
    const fit = /** @type {Fitting} */ ({ within: this.within, minutes: this.#nearest });
    return { preset, options: mode?.options ?? {}, fit };
  }

  /** The lengths at which these players would have a lively game. */
  get #offered() {
    const { mode, players } = this.rules;
    return this.game.fitted[this.within][players][mode ? this.game.modes.indexOf(mode) : 0];
  }

  get #nearest() {
    const distance = (/** @type {number} */ minutes) => Math.abs(minutes - this.minutes);
    return [...this.#offered].sort((a, b) => distance(a) - distance(b))[0];
  }

  #draw() {
    const classic = this.within === CLASSIC;
    patch(this.#sizes, this.#sizeChips());
    patch(this.#lengths, !classic && this.#lengthChips());
    this.#lengths.hidden = classic;
    this.rules.element.hidden = !classic;
    this.onChange();
  }

  #sizeChips() {
    const sizes = Object.entries(EXAMPLES).map(([within, example]) => ({
      value: Number(within),
      label: tr("{example}: sums within {within}", { example, within }),
      content: captioned(h("span", { class: `counters within-${within}` }), example),
    }));
    return chips({
      name: "within",
      legend: tr("Sums that fit us"),
      showLegend: true,
      kind: "sizes",
      choices: [...sizes, { value: CLASSIC, content: captioned(icon("crown"), tr("Classic")) }],
      chosen: this.within,
      onChoose: (within) => {
        this.setSize(within);
        this.onSize();
      },
    });
  }

  #lengthChips() {
    return chips({
      name: "minutes",
      legend: tr("How long"),
      kind: "lengths",
      choices: this.#offered.map((minutes) => ({
        value: minutes,
        content: captioned(h("span", { class: `timer of-${minutes}` }), inMinutes(minutes)),
      })),
      chosen: this.#nearest,
      onChoose: (minutes) => {
        this.minutes = minutes;
        this.#draw();
      },
    });
  }
}
