/** Picks a preset, a way to play and house rules, from what the game declares. */

import { api } from "/static/api.js";
import { button, h, icon, patch } from "/static/dom.js";
import { tr, trn } from "/static/language.js";
import { captioned, chips, toggle } from "/static/setup/controls.js";

/** @import { Options } from "/static/structs.js" */
/** @import { GameChoices, OptionChoice } from "./choices.js" */

/** @type {Record<string, string>} */
export const PRESET_ICONS = { starter: "sprout", quick: "clock", standard: "trophy" };

const TYPING_PAUSE = 300;

/** @param {number} minutes */
function aboutHowLong(minutes) {
  const hours = (Math.round(minutes / 30) / 2).toLocaleString(document.documentElement.lang);
  if (minutes >= 90) return tr("{hours} hours", { hours });
  return tr("{minutes} min", { minutes: minutes > 20 ? Math.round(minutes / 5) * 5 : minutes });
}

export class RulesPicker {
  /** @type {Options} What was chosen on top of the preset. */
  houseRules = {};
  /** @type {Map<string, string>} What is typed in a box, while it is not a value for that rule. */
  #mistyped = new Map();
  /** Called whenever the rules may have changed. */
  onChange = () => {};
  players = 0;
  /** @type {string | null} */
  #standIn = null;
  /** @type {Map<string, Record<string, number | null>>} Each preset's minutes, by address. */
  #simulated = new Map();
  #asking = 0;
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
    this.preset = Object.keys(game.titles).includes(preset) ? preset : "standard";
    this.players = game.players[0];
  }

  /** @param {string | null} preset Decides the way to play, while the presets are out of sight. */
  standIn(preset) {
    this.#standIn = preset;
    this.#draw();
  }

  /** @param {number} count Presets depend on how many play. */
  setPlayers(count) {
    const [fewest, most] = this.game.players;
    this.players = Math.min(Math.max(count, fewest), most);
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

  /** Takes up the house rules in an address such as `?make=13`. @param {string} query */
  adopt(query) {
    const asked = new URLSearchParams(query);
    for (const { name, range, values, zero } of this.game.options) {
      const text = asked.get(name);
      if (text === null) continue;
      const number = Number(text);
      const listed = range ? isWithin(range, number) : values.includes(number);
      if (!range && !values.length) this.houseRules[name] = text.toLowerCase() === "true";
      else if (listed || (zero && number === 0)) this.houseRules[name] = number;
    }
  }

  /** Points at the first house rule that is out of range, if there is one. */
  reportValidity() {
    const wrong = this.#fields.querySelector("[aria-invalid=true]");
    if (!(wrong instanceof HTMLInputElement)) return true;
    this.#details.open = true;
    wrong.focus();
    return false;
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
    return this.game.presets[this.#standIn ?? this.preset][this.players].options;
  }

  get #values() {
    return { ...this.#base, ...this.houseRules };
  }

  /** The options that no mode looks after. */
  get #ordinary() {
    return this.game.options.filter(({ name }) => !(name in (this.game.modes[0]?.options ?? {})));
  }

  #draw() {
    patch(this.#presets, this.#presetChips());
    patch(this.modesElement, this.#modeChips());
    this.modesElement.hidden = !this.game.modes.length;
    patch(
      this.#fields,
      this.#ordinary.map((option) => this.#field(option)),
      button("undo", tr("Put the rules back"), () => this.#reset(), "small"),
    );
    const count = this.changed.length;
    const badge =
      count > 0 && h("span", { class: "badge" }, trn("{count} changed", "{count} changed", count));
    patch(this.#summary, icon("settings"), " ", tr("House rules"), " ", badge);
    this.onChange();
  }

  #reset() {
    this.#mistyped.clear();
    for (const { name } of this.#ordinary) delete this.houseRules[name];
    this.#draw();
  }

  /** Each preset's. Under house rules there are none until the server has simulated them. */
  #minutes() {
    const { game, players } = this;
    if (!Object.keys(this.houseRules).length || this.#standIn) {
      const usual = Object.entries(game.presets).map(([name, by]) => [name, by[players].minutes]);
      return Object.fromEntries(usual);
    }
    const address = `/api/games/${game.name}/minutes${optionsQuery({ players, ...this.houseRules })}`;
    const ask = async () => {
      this.#simulated.set(address, await api(address).catch(() => ({})));
      patch(this.#presets, this.#presetChips());
    };
    clearTimeout(this.#asking);
    if (!this.#simulated.has(address)) this.#asking = window.setTimeout(ask, TYPING_PAUSE);
    return this.#simulated.get(address) ?? {};
  }

  #presetChips() {
    const minutes = this.#minutes();
    const choices = Object.entries(PRESET_ICONS).map(([value, symbol]) => {
      const length = minutes[value] ? aboutHowLong(minutes[value]) : "…";
      return { value, content: captioned(icon(symbol), this.game.titles[value], length) };
    });
    return chips({
      name: "preset",
      legend: tr("Kind of game"),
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
      legend: tr("Way to play"),
      kind: "modes",
      choices: modes.map((mode, value) => ({
        value,
        content: captioned(icon(mode.icon), mode.label),
        label: `${mode.label}. ${mode.text}`,
      })),
      chosen: this.mode ? modes.indexOf(this.mode) : -1,
      onChoose: (index) => {
        Object.assign(this.houseRules, modes[index].options);
        this.#draw();
      },
    });
  }

  /** @param {OptionChoice} option */
  #field(option) {
    const value = this.#values[option.name];
    /** @param {number | boolean} chosen */
    const set = (chosen) => {
      if (chosen === this.#base[option.name]) delete this.houseRules[option.name];
      else this.houseRules[option.name] = chosen;
      this.#draw();
    };
    if (typeof value === "boolean") return toggle(option.label, option.help, value, set);
    const { name, label, help, range, zero } = option;
    const limits = range && limitsOf(range, zero);
    const mistake = this.#mistyped.has(name) && [tr("Choose a whole number:"), " ", limits];
    const note = [
      h("span", { class: "hint" }, help, " ", !mistake && limits),
      mistake && h("span", { class: "field-error" }, mistake),
    ];
    const control = range ? this.#numberBox(option, range, set) : menu(option, value, set);
    return h("label", { class: "house-rule" }, control, h("span", {}, label, " ", note));
  }

  /**
   * @param {OptionChoice} option
   * @param {[number, number]} range
   * @param {(value: number) => void} set
   */
  #numberBox({ name, zero }, [min, max], set) {
    return h("input", {
      type: "number",
      inputmode: "numeric",
      value: this.#mistyped.get(name) ?? this.#values[name],
      min: zero ? 0 : min,
      max,
      "aria-invalid": this.#mistyped.has(name),
      oninput: ({ target: { value, valueAsNumber: typed } }) => {
        const fits = isWithin([min, max], typed) || (zero && typed === 0);
        if (!fits) this.#mistyped.set(name, value);
        else this.#mistyped.delete(name);
        if (fits) set(typed);
        else this.#draw();
      },
    });
  }
}

/** @param {[number, number]} range @param {number} number */
const isWithin = ([min, max], number) => Number.isInteger(number) && number >= min && number <= max;

/** The end of an address, for a page that follows some options. @param {Options} options */
export function optionsQuery(options) {
  const query = `${new URLSearchParams(Object.entries(options).map((pair) => pair.map(String)))}`;
  return query && `?${query}`;
}

/** @param {[number, number]} range @param {string} zero */
function limitsOf([min, max], zero) {
  const slots = { min, max, zero };
  return zero ? tr("{min} to {max}, or 0 for {zero}.", slots) : tr("{min} to {max}.", slots);
}

/**
 * @param {OptionChoice} option
 * @param {number} value
 * @param {(value: number) => void} set
 */
function menu({ values, zero }, value, set) {
  const items = (zero ? [0, ...values] : values).map((one) =>
    h("option", { value: one, selected: one === value }, one || zero),
  );
  return h("select", { onchange: ({ target }) => set(Number(target.value)) }, items);
}
