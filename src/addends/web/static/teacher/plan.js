/** Shows only the choices that suit each centre's activity, with how long each preset takes. */

import { find } from "/static/dom.js";
import { tr } from "/static/language.js";

/**
 * @typedef {object} Choices
 * @property {Record<string, { largest: number, minutes: Record<string, number | null> }>} games
 * @property {Record<string, { alone: boolean, levels: Record<string, string> }>} others
 */

export const form = find("#plan", HTMLFormElement);
/** @type {Choices} */
export const { games, others } = JSON.parse(form.dataset.choices ?? "");

/** @param {string} name */
const inputs = (name) => [...form.querySelectorAll("input")].filter((each) => each.name === name);

/** @param {Element} centre @param {string} field */
const nameOf = (centre, field) => centre.getAttribute("data-centre") + field;

/** @param {Element} centre @param {string} field */
export const chosen = (centre, field) =>
  String(new FormData(form).get(nameOf(centre, field)) ?? "");

/** @param {ParentNode} root @param {string} selector @param {unknown} shown */
function show(root, selector, shown) {
  for (const part of root.querySelectorAll(selector)) part.toggleAttribute("hidden", !shown);
}

/** @param {Element} centre */
function updateCentre(centre) {
  const activity = chosen(centre, "activity");
  const [game, levels] = [games[activity], others[activity]?.levels];
  show(centre, "[data-for-games]", game);
  show(centre, "[data-for-levels]", game || levels?.quick);
  for (const rules of centre.querySelectorAll("fieldset")) {
    if (rules.dataset.forGame) rules.hidden = rules.disabled = rules.dataset.forGame !== activity;
  }
  if (game) allowOnly(nameOf(centre, "table_size"), (size) => Number(size) <= game.largest);
  allowOnly(nameOf(centre, "preset"), (preset) => Boolean(game) || preset !== "fitted");
  show(centre, "[data-for-fitted]", chosen(centre, "preset") === "fitted");
  const manner = chosen(centre, "forgiving") ? "forgiving" : "strict";
  const setting = `${chosen(centre, "table_size")} ${manner}`;
  for (const note of centre.querySelectorAll("[data-length]")) {
    const preset = note.getAttribute("data-length") ?? "";
    const fitted = game && preset === "fitted" && chosen(centre, "minutes");
    const minutes = fitted || game?.minutes[`${preset} ${setting}`];
    note.textContent = minutes ? tr("{minutes} min", { minutes }) : (levels?.[preset] ?? "");
  }
}

/**
 * A choice that is ruled out passes to the nearest that is left.
 * @param {string} name
 * @param {(value: string) => boolean} isAllowed
 */
function allowOnly(name, isAllowed) {
  const choices = inputs(name);
  for (const choice of choices) choice.disabled = !isAllowed(choice.value);
  const left = choices.filter((choice) => !choice.disabled);
  const nearest = choices[0]?.disabled ? left[0] : left.at(-1);
  if (nearest && !left.some((choice) => choice.checked)) nearest.checked = true;
}

function update() {
  for (const centre of form.querySelectorAll("[data-centre]")) updateCentre(centre);
  if (!form.querySelector("[data-place]")) {
    show(form, ".launch-bar [data-for-games]", games[chosen(find("[data-centre]"), "activity")]);
  }
  const pupils = inputs("absent");
  const here = pupils.filter((input) => !input.checked).length;
  find("#headcount").textContent = tr("{here} of {all} here", { here, all: pupils.length });
}

form.addEventListener("change", update);
addEventListener("pageshow", update);
update();
