/** The preview of a class list: notes what the teacher changes, and has the list read again. */

import { find, icon, patch, toast } from "/static/dom.js";
import { tr } from "/static/language.js";

const reading = find("#reading");
const form = find("#confirm", HTMLFormElement);
const saved = find("[name=answers]", HTMLInputElement);

/** @param {HTMLInputElement | HTMLSelectElement} control */
function note(control) {
  const isOff = control instanceof HTMLInputElement && control.dataset.off && !control.checked;
  const earlier = JSON.parse(saved.value);
  // What was said of one sheet's rows and columns is not true of another's.
  const kept = control.name === "sheet" ? { newest: earlier.newest } : earlier;
  // A choice of names sets the columns afresh.
  if (control.name === "names") {
    for (const key of Object.keys(kept)) if (/^(column\.|order$)/.test(key)) delete kept[key];
  }
  kept[control.name] = isOff ? control.dataset.off : control.value;
  saved.value = JSON.stringify(kept);
}

async function readAgain() {
  const sent = saved.value;
  const request = { method: "POST", body: new FormData(form) };
  const response = await fetch(form.dataset.again ?? "", request).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  if (saved.value !== sent) return readAgain();
  if (!page.querySelector("#reading")) {
    toast([icon("warning"), tr("The list could not be read that way. Please try again.")]);
    return;
  }
  for (const { id } of reading.querySelectorAll("details[open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  for (const region of [reading, find("#summary")]) {
    patch(region, [...(page.getElementById(region.id)?.childNodes ?? [])]);
  }
}

reading.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  note(target);
  if (target.type !== "text") readAgain();
});

// On a slow link, a teacher may have begun before this script arrived.
const begun = [...reading.querySelectorAll("input")].filter((input) =>
  input.type === "text"
    ? input.value !== input.defaultValue
    : input.checked !== input.defaultChecked,
);
const chosen = [...reading.querySelectorAll("select")].filter(
  (menu) => menu.selectedIndex > 0 && !menu.selectedOptions[0].defaultSelected,
);
for (const control of [...begun, ...chosen]) note(control);
if (begun.length || chosen.length) readAgain();
