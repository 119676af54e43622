/** Says what is amiss at each table, as pupils are moved between them. */

import { find } from "/static/dom.js";
import { tr } from "/static/language.js";
import { movePupils } from "/static/teacher/moving.js";

const form = find("#tables", HTMLFormElement);
/** @type {[number, number][]} */
const apart = JSON.parse(form.dataset.apart ?? "[]");
const most = Number(form.dataset.most);

/** @param {Element} table */
function remark(table) {
  const seated = [...table.querySelectorAll("li")].map((item) => Number(item.dataset.pupil));
  if (table.getAttribute("data-place") === "0") return { text: "", bad: false };
  if (seated.length > most)
    return { text: tr("This game is for {most} at most.", { most }), bad: true };
  if (apart.some((pair) => pair.every((pupil) => seated.includes(pupil)))) {
    return { text: tr("Two of these are to be kept apart."), bad: true };
  }
  return { text: [tr("A spare table."), tr("Plays a bot.")][seated.length] ?? "", bad: false };
}

movePupils(form, () => {
  for (const table of form.querySelectorAll("[data-place]")) {
    const { text, bad } = remark(table);
    const note = find("p", HTMLElement, table);
    note.textContent = text;
    note.className = bad ? "field-error" : "hint";
    table.classList.toggle("away", !table.querySelector("li") || table.matches("[data-place='0']"));
  }
});
