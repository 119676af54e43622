/** Moves a pupil to the table chosen for them, and says what is then amiss. */

import { find } from "/static/dom.js";
import { tr } from "/static/language.js";

const form = find("#tables", HTMLFormElement);
/** @type {[number, number][]} */
const apart = JSON.parse(form.dataset.apart ?? "[]");
const most = Number(form.dataset.most);

/** @param {Element} table */
function remark(table) {
  const seated = [...table.querySelectorAll("li")].map((item) => Number(item.dataset.pupil));
  if (table.getAttribute("data-table") === "0") return { text: "", bad: false };
  if (seated.length > most)
    return { text: tr("This game is for {most} at most.", { most }), bad: true };
  if (apart.some((pair) => pair.every((pupil) => seated.includes(pupil)))) {
    return { text: tr("Two of these are to be kept apart."), bad: true };
  }
  return { text: [tr("A spare table."), tr("Plays a bot.")][seated.length] ?? "", bad: false };
}

function arrange() {
  const focused = document.activeElement;
  for (const menu of form.querySelectorAll("select")) {
    const [pupil, list] = [menu.closest("li"), find(`[data-table="${menu.value}"] ul`)];
    if (pupil && pupil.parentElement !== list) list.append(pupil);
  }
  for (const table of form.querySelectorAll("[data-table]")) {
    const { text, bad } = remark(table);
    const note = find("p", HTMLElement, table);
    note.textContent = text;
    note.className = bad ? "field-error" : "hint";
    table.classList.toggle("away", !table.querySelector("li") || table.matches("[data-table='0']"));
  }
  if (focused instanceof HTMLElement) focused.focus();
}

form.addEventListener("change", arrange);
addEventListener("pageshow", arrange);
arrange();
