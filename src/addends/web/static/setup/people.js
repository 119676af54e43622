/** A person's name, animal and help, and the bots to choose from. */

import { avatar, dialog, h, icon, named, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { recall, remember } from "/static/settings.js";
import { captioned, chips, forGrownUps, toggle } from "/static/setup/controls.js";

/** @import { BotLevel, Support } from "/static/structs.js" */
/** @typedef {{ name: string, avatar: number, settings: Support, learner?: string, within?: number }} Person */

/** In the order of `AVATARS`. */
const ANIMAL_NAMES = [
  ...[tr("Fox"), tr("Panda"), tr("Frog"), tr("Owl"), tr("Cat"), tr("Rabbit")],
  ...[tr("Lion"), tr("Penguin"), tr("Dog"), tr("Koala"), tr("Tiger")],
  ...[tr("Octopus"), tr("Bear"), tr("Chick"), tr("Mouse"), tr("Whale")],
];
const ANIMALS = [...ANIMAL_NAMES.keys()];

/** As `MAX_NAME` in tables/model.py. */
const LONGEST_NAME = 24;

/** @type {Support} */
const USUAL_SETTINGS = {
  help: "request",
  read_aloud: null,
  score_yourself: true,
  how_much_more: false,
};

/** @type {{ value: Support["help"], symbol: string, title: string, note: string }[]} */
export const HELP_LEVELS = [
  { value: "none", symbol: "star", title: tr("No help"), note: tr("All by myself") },
  { value: "request", symbol: "hint", title: tr("Hints"), note: tr("When I ask") },
  { value: "guided", symbol: "hand", title: tr("Guide me"), note: tr("Show totals and what fits") },
];

/** @type {Record<BotLevel, { name: string, level: string }>} */
export const BOTS = {
  easy: { name: "Pip", level: tr("Easy") },
  medium: { name: "Bolt", level: tr("Medium") },
  hard: { name: "Nova", level: tr("Hard") },
  match: { name: "Echo", level: tr("Match me") },
};

/** @param {Person} person Somebody who types no name goes by their animal's. */
export function nameOf(person) {
  return person.name.trim() || ANIMAL_NAMES[person.avatar];
}

/** @returns {any[]} */
function rememberedPeople() {
  const people = recall("people");
  return Array.isArray(people) ? people : [];
}

/**
 * Whoever was this device's first, second… player last time, or else somebody new.
 * @param {number} place
 * @param {number[]} taken Avatars that others have.
 * @returns {Person}
 */
export function recallPerson(place, taken) {
  const saved = rememberedPeople()[place];
  const free = ANIMALS.filter((animal) => !taken.includes(animal));
  const { help, score_yourself, how_much_more } = { ...USUAL_SETTINGS, ...saved?.settings };
  return {
    name: typeof saved?.name === "string" ? saved.name.slice(0, LONGEST_NAME) : "",
    avatar: free.includes(saved?.avatar) ? saved.avatar : free[0],
    settings: {
      ...USUAL_SETTINGS,
      help: HELP_LEVELS.some(({ value }) => value === help) ? help : USUAL_SETTINGS.help,
      score_yourself: Boolean(score_yourself),
      how_much_more: Boolean(how_much_more),
    },
  };
}

/**
 * A record has only names. A bot, an animal or one of this device's players is known by theirs.
 * Others get the animals that are seldom picked, so that nobody wears a friend's.
 * @param {string[]} names
 */
export function likelyFaces(names) {
  const levels = /** @type {BotLevel[]} */ (Object.keys(BOTS));
  const known = names.map((name) => {
    const animal = rememberedPeople().find((person) => person?.name?.trim?.() === name)?.avatar;
    return ANIMALS.includes(animal) ? animal : ANIMAL_NAMES.indexOf(name);
  });
  const spare = ANIMALS.filter((animal) => !known.includes(animal));
  return names.map((name, seat) => {
    const bot =
      known[seat] < 0 && levels.find((level) => BOTS[level].name === name.replace(/ \d+$/, ""));
    const own = known[seat] >= 0 && known.indexOf(known[seat]) === seat;
    return bot
      ? { name, bot, avatar: 0 }
      : { name, avatar: own ? known[seat] : (spare.pop() ?? 0) };
  });
}

/**
 * @param {number} place
 * @param {Person} person
 */
export function rememberPerson(place, person) {
  const people = rememberedPeople();
  people[place] = person;
  remember("people", people);
}

/**
 * Fields that change `person` as they are used.
 * @param {Person} person
 * @param {string} id Keeps these apart from any other such fields on the page.
 */
export function identityFields(person, id) {
  const animals = h("div");
  const input = h("input", {
    value: person.name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    oninput: () => {
      person.name = input.value;
    },
  });

  /** @param {number} animal */
  function onChoose(animal) {
    person.avatar = animal;
    input.placeholder = ANIMAL_NAMES[animal];
  }

  /**
   * Leaves the name box alone, as redrawing it would close a tablet's keyboard in mid-word.
   * @param {number[]} taken
   */
  function offerAllBut(taken) {
    onChoose([person.avatar, ...ANIMALS].find((animal) => !taken.includes(animal)) ?? ANIMALS[0]);
    const choices = ANIMALS.map((value) => ({
      value,
      content: avatar({ avatar: value }),
      label: ANIMAL_NAMES[value],
      disabled: taken.includes(value),
    }));
    const group = { name: `${id}-animal`, legend: tr("Animal"), kind: "animals" };
    patch(animals, chips({ ...group, choices, chosen: person.avatar, onChoose }));
  }

  const name = h("label", { class: "field name-field" }, tr("Name"), input);
  return { element: h("div", { class: "stack" }, animals, name), offerAllBut };
}

/** @param {Support} settings Changed as the fields are used. */
function helpFields(settings) {
  /** @type {<Key extends keyof Support>(key: Key) => (value: Support[Key]) => void} */
  const setting = (key) => (value) => {
    settings[key] = value;
  };
  return [
    chips({
      name: "help",
      legend: tr("Help with sums"),
      showLegend: true,
      choices: HELP_LEVELS.map(({ value, symbol, title, note }) => ({
        value,
        content: captioned(icon(symbol), title, note),
      })),
      chosen: settings.help,
      onChoose: setting("help"),
    }),
    toggle(
      tr("Score it yourself"),
      tr("Work out your own score in the card games."),
      settings.score_yourself,
      setting("score_yourself"),
    ),
    toggle(
      tr("How much more?"),
      tr("Now and then, say what a sum still needs."),
      settings.how_much_more,
      setting("how_much_more"),
    ),
  ];
}

/**
 * @param {Person} original
 * @param {number[]} taken
 * @returns {Promise<Person | null>} Null if the dialog was dismissed.
 */
export function editPerson(original, taken) {
  const name = original.name === ANIMAL_NAMES[original.avatar] ? "" : original.name;
  const person = { ...original, name, settings: { ...original.settings } };
  const identity = identityFields(person, "editor");
  identity.offerAllBut(taken);
  return new Promise((resolve) => {
    const form = h(
      "form",
      { class: "stack person-editor" },
      identity.element,
      forGrownUps(helpFields(person.settings)),
      h("button", { class: "button primary big beckons" }, icon("check"), tr("That’s me")),
    );
    const { close } = dialog({
      title: tr("Pick your animal"),
      body: form,
      kind: "wide",
      onClose: () => resolve(null),
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(person);
      close();
    });
  });
}

/**
 * @param {Person[]} children
 * @param {Person} guest
 * @returns {Promise<Person | null>} Null if the dialog was dismissed.
 */
export function chooseChild(children, guest) {
  return new Promise((resolve) => {
    const tiles = [...children, guest].map((person) => {
      function onclick() {
        resolve(person);
        close();
      }
      const name = person === guest ? tr("Guest") : named(nameOf(person));
      return h("button", { type: "button", class: "player-button", onclick }, avatar(person), name);
    });
    const { close } = dialog({
      title: tr("Who is playing?"),
      body: h("div", { class: "stack" }, tiles),
      onClose: () => resolve(null),
    });
  });
}

/**
 * @param {string} name Unique on the page.
 * @param {string} legend
 * @param {BotLevel} chosen
 * @param {(level: BotLevel) => void} onChoose
 */
export function botChips(name, legend, chosen, onChoose) {
  const choices = Object.entries(BOTS).map(([level, bot]) => ({
    value: /** @type {BotLevel} */ (level),
    content: captioned(avatar(`bot-${level}`), bot.level),
    label: `${bot.name}, ${bot.level}`,
  }));
  return chips({ name, legend, kind: "bots", choices, chosen, onChoose });
}
