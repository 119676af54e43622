/** Shows only the choices that suit the chosen activity, with how long each preset takes. */

import { find } from "/static/dom.js";
import { tr } from "/static/language.js";

/**
 * @typedef {object} Choices
 * @property {Record<string, { largest: number, minutes: Record<string, number | null> }>} games
 * @property {Record<string, Record<string, string>>} puzzles
 */

const form = find("#plan", HTMLFormElement);
/** @type {Choices} */
const { games, puzzles } = JSON.parse(form.dataset.choices ?? "");

/** @param {string} name */
const inputs = (name) => [...form.querySelectorAll("input")].filter((each) => each.name === name);
/** @param {string} name */
const chosen = (name) => inputs(name).find((input) => input.checked)?.value ?? "";

function update() {
  const activity = chosen("activity");
  const game = games[activity];
  for (const part of form.querySelectorAll("[data-for-games]")) {
    part.toggleAttribute("hidden", !game);
  }
  for (const rules of form.querySelectorAll("fieldset")) {
    if (rules.dataset.forGame) rules.hidden = rules.disabled = rules.dataset.forGame !== activity;
  }
  if (game) limitSize(game.largest);
  const setting = `${chosen("table_size")} ${chosen("forgiving") ? "forgiving" : "strict"}`;
  for (const note of form.querySelectorAll("[data-length]")) {
    const preset = note.getAttribute("data-length") ?? "";
    const minutes = game?.minutes[`${preset} ${setting}`];
    note.textContent = minutes
      ? tr("{minutes} min", { minutes })
      : (puzzles[activity]?.[preset] ?? "");
  }
  const pupils = inputs("absent");
  const here = pupils.filter((input) => !input.checked).length;
  find("#headcount").textContent = tr("{here} of {all} here", { here, all: pupils.length });
}

/** @param {number} largest */
function limitSize(largest) {
  const tooLarge = Number(chosen("table_size")) > largest;
  for (const size of inputs("table_size")) {
    size.disabled = Number(size.value) > largest;
    if (tooLarge) size.checked = Number(size.value) === largest;
  }
}

form.addEventListener("change", update);
addEventListener("pageshow", update);
update();
