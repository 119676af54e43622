/** Picks a preset, a way to play and house rules, from what the game declares. */

import { button, fill, h, icon } from "/static/dom.js";
import { captioned, chips, toggle } from "/static/setup/controls.js";

/** @import { Options } from "/static/protocol.js" */

/**
 * @typedef {object} Option A switch has neither a range nor values.
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} zero What 0 means, where it is allowed.
 * @property {[number, number] | null} range
 * @property {number[]} values
 */
/**
 * @typedef {object} GameChoices
 * @property {string} name
 * @property {string} title
 * @property {string} picture
 * @property {[number, number]} players
 * @property {Record<string, Record<number, { options: Options, minutes: number | null }>>} presets
 * @property {{ label: string, text: string, icon: string, options: Options }[]} modes
 * @property {Option[]} options
 */

/** @type {Record<string, { symbol: string, title: string, note: string }>} */
export const PRESETS = {
  starter: { symbol: "sprout", title: "Starter", note: "Small sums" },
  quick: { symbol: "clock", title: "Quick", note: "A short game" },
  standard: { symbol: "trophy", title: "Standard", note: "The full game" },
};

/** @param {number} minutes */
function aboutHowLong(minutes) {
  if (minutes >= 90) return `About ${Math.round(minutes / 30) / 2} hours`;
  return `About ${minutes > 15 ? Math.round(minutes / 5) * 5 : minutes} min`;
}

export class RulesPicker {
  /** @type {Options} What was chosen on top of the preset. */
  houseRules = {};
  #players = 0;
  #presets = h("div");
  #summary = h("summary");
  #fields = h("div", { class: "stack" });
  #details = h("details", { class: "rule-changes" }, this.#summary, this.#fields);
  /** Part of `element`, unless a page moves it somewhere more prominent. */
  modesElement = h("div");
  element = h("div", { class: "stack" }, this.modesElement, this.#presets, this.#details);

  /**
   * @param {GameChoices} game
   * @param {string} preset
   */
  constructor(game, preset) {
    this.game = game;
    this.preset = preset;
  }

  /** @param {number} count Presets depend on how many play. */
  setPlayers(count) {
    const [fewest, most] = this.game.players;
    this.#players = Math.min(Math.max(count, fewest), most);
    this.#draw();
  }

  /**
   * Starts from a table's present rules.
   * @param {Options} options
   * @param {number} players
   */
  load(options, players) {
    this.setPlayers(players);
    const changed = Object.entries(options).filter(([name, value]) => value !== this.#base[name]);
    this.houseRules = Object.fromEntries(changed);
    this.#draw();
  }

  /** Points at the first house rule that is out of range, if there is one. */
  reportValidity() {
    const wrong = this.#fields.querySelector("input:invalid");
    if (!(wrong instanceof HTMLInputElement)) return true;
    this.#details.open = true;
    return wrong.reportValidity();
  }

  /** The house rules that differ from the preset's. */
  get changed() {
    return this.#ordinary.filter(({ name }) => this.#values[name] !== this.#base[name]);
  }

  get mode() {
    const values = this.#values;
    return this.game.modes.find(({ options }) =>
      Object.entries(options).every(([name, value]) => values[name] === value),
    );
  }

  get #base() {
    return this.game.presets[this.preset][this.#players].options;
  }

  get #values() {
    return { ...this.#base, ...this.houseRules };
  }

  /** The options that no mode looks after. */
  get #ordinary() {
    return this.game.options.filter(({ name }) => !(name in (this.game.modes[0]?.options ?? {})));
  }

  #draw() {
    fill(this.#presets, this.#presetChips());
    fill(this.modesElement, this.#modeChips());
    this.modesElement.hidden = !this.game.modes.length;
    fill(
      this.#fields,
      this.#ordinary.map((option) => this.#field(option)),
      button("undo", "Put the rules back", () => this.#reset(), "small"),
    );
    this.#drawSummary();
  }

  #drawSummary() {
    const { changed } = this;
    const badge = changed.length > 0 && h("span", { class: "badge" }, `${changed.length} changed`);
    fill(this.#summary, icon("settings"), " House rules ", badge);
  }

  #reset() {
    for (const { name } of this.#ordinary) delete this.houseRules[name];
    this.#draw();
  }

  #presetChips() {
    const choices = Object.entries(PRESETS).map(([value, { symbol, title, note }]) => {
      const { minutes } = this.game.presets[value][this.#players];
      const length = minutes !== null && h("span", { class: "badge blue" }, aboutHowLong(minutes));
      return { value, content: [...captioned(icon(symbol), title, note), length] };
    });
    return chips({
      name: "preset",
      legend: "Kind of game",
      kind: "presets",
      choices,
      chosen: this.preset,
      onChoose: (preset) => {
        this.preset = preset;
        this.#draw();
      },
    });
  }

  #modeChips() {
    const { modes } = this.game;
    return chips({
      name: "mode",
      legend: "Way to play",
      kind: "modes",
      choices: modes.map((mode, value) => ({
        value,
        content: captioned(icon(mode.icon), mode.label, mode.text),
      })),
      chosen: this.mode ? modes.indexOf(this.mode) : -1,
      onChoose: (index) => {
        Object.assign(this.houseRules, modes[index].options);
        this.#draw();
      },
    });
  }

  /** @param {Option} option */
  #field(option) {
    const value = this.#values[option.name];
    /** @param {number | boolean} chosen */
    const set = (chosen) => {
      if (chosen === this.#base[option.name]) delete this.houseRules[option.name];
      else this.houseRules[option.name] = chosen;
      this.#drawSummary();
    };
    if (typeof value === "boolean") return toggle(option.label, option.help, value, set);
    const { range, zero } = option;
    const limits = range ? `${range[0]} to ${range[1]}${zero && `, or 0 for ${zero}`}.` : "";
    const note = h("span", { class: "hint" }, `${option.help} ${limits}`);
    const control = range ? numberBox(option, range, value, set) : menu(option, value, set);
    return h("label", { class: "house-rule" }, control, h("span", {}, option.label, " ", note));
  }
}

/**
 * @param {Option} option
 * @param {[number, number]} range
 * @param {number} value
 * @param {(value: number) => void} set
 */
function numberBox({ name, label, zero }, [min, max], value, set) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    value,
    min: zero ? 0 : min,
    max,
    "data-key": name,
  });
  input.addEventListener("input", () => {
    const typed = input.valueAsNumber;
    const fits = Number.isInteger(typed) && ((typed >= min && typed <= max) || (zero && !typed));
    const problem = `${label} must be a whole number from ${min} to ${max}${zero && ", or 0"}.`;
    input.setCustomValidity(fits ? "" : problem);
    input.setAttribute("aria-invalid", String(!fits));
    if (fits) set(typed);
  });
  return input;
}

/**
 * @param {Option} option
 * @param {number} value
 * @param {(value: number) => void} set
 */
function menu({ name, values, zero }, value, set) {
  const items = (zero ? [0, ...values] : values).map((one) =>
    h("option", { value: one, selected: one === value }, one || zero),
  );
  const select = h("select", { "data-key": name }, items);
  select.addEventListener("change", () => set(Number(select.value)));
  return select;
}
