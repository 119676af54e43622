/** The teacher's own table: draws the worked sum, and saves each mark as it is tapped. */

import { api, messageOf } from "/static/api.js";
import { find, icon, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { explained } from "/static/learn/pictures.js";

const worked = find(".worked", HTMLElement);
worked.append(explained(JSON.parse(worked.dataset.explanation ?? "")));

const sheet = find(".spoken", HTMLElement);
const sumSet = JSON.parse(sheet.dataset.set ?? "");

/** @param {string | undefined} pupil @param {Record<string, string>} marks By the sum's place. */
function showMarks(pupil, marks) {
  for (const answer of sheet.querySelectorAll(`[data-pupil="${pupil}"]`)) {
    const mark = marks[answer.getAttribute("data-place") ?? ""];
    for (const button of answer.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === mark));
    }
  }
}

/** @param {HTMLButtonElement} button @param {string | null} mark */
async function save(button, mark) {
  const { pupil, place } = button.parentElement?.dataset ?? {};
  try {
    showMarks(pupil, await api(sheet.dataset.address ?? "", { ...sumSet, pupil, place, mark }));
  } catch (error) {
    toast([icon("warning"), tr("That mark was not saved."), " ", messageOf(error)]);
  }
  button.classList.remove("pulsing");
}

/** Marks are saved one at a time, so that the last tap stands. */
let saving = Promise.resolve();

sheet.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const mark = button.getAttribute("aria-pressed") === "true" ? null : button.value;
  button.classList.add("pulsing");
  saving = saving.then(() => save(button, mark));
});
