/** Keeps each group's card true to its pupils and activity, and counts the tablets needed. */

import { find, patch } from "/static/dom.js";
import { tr, trn } from "/static/language.js";
import { movePupils } from "/static/teacher/moving.js";
import { chosen, form, games, others } from "/static/teacher/plan.js";

const cards = [...form.querySelectorAll("[data-place]")];

/** @type {[number, number][]} */
const apart = JSON.parse(form.dataset.apart ?? "[]");

/** @param {Element} card */
const pupilsIn = (card) => [...card.querySelectorAll("li")].map((li) => Number(li.dataset.pupil));

/** @param {Element} card @param {number} size */
function redraw(card, size) {
  const activity = chosen(card, "activity");
  for (const picture of card.querySelectorAll("[data-picture]")) {
    picture.toggleAttribute("hidden", picture.getAttribute("data-picture") !== activity);
  }
  const pupils = pupilsIn(card);
  const hasPair = apart.some((pair) => pair.every((pupil) => pupils.includes(pupil)));
  find("[data-size]", HTMLElement, card).textContent = size
    ? trn("{count} pupil", "{count} pupils", size)
    : tr("Drag pupils here. A group can also stay empty, as a spare centre.");
  find("[data-apart-note]", HTMLElement, card).hidden = !hasPair;
  const name = find("[type=text]", HTMLInputElement, card);
  const options = `[data-pupil] option[value="${card.getAttribute("data-place")}"]`;
  for (const option of form.querySelectorAll(options)) {
    option.textContent = name.value.trim() || name.placeholder;
  }
}

/** @param {Element} card @param {number} size */
function tabletsAt(card, size) {
  const activity = chosen(card, "activity");
  if (!games[activity]) return others[activity]?.alone ? size : 0;
  return chosen(card, "real_cards") ? 0 : Math.ceil(size / Number(chosen(card, "table_size")));
}

movePupils(form, () => {
  const absent = new FormData(form).getAll("absent");
  const sizes = cards.map(
    (card) => pupilsIn(card).filter((id) => !absent.includes(String(id))).length,
  );
  for (const [place, card] of cards.entries()) redraw(card, sizes[place] ?? 0);
  const eachTurn = cards.map((_, turn) =>
    cards.reduce((sum, card, place) => sum + tabletsAt(card, sizes.at(place - turn) ?? 0), 0),
  );
  find("#tablets-needed").textContent = trn(
    "{count} tablet is enough, if the pupils at a table share one.",
    "{count} tablets are enough, if the pupils at a table share one.",
    Math.max(...eachTurn),
  );
});

let asking = new AbortController();

/** Only the server knows the evidence, so it gives the reasons again for the groups as they are. */
form.addEventListener("change", async () => {
  asking.abort();
  asking = new AbortController();
  const body = new FormData(form);
  // Half-way through renaming, two groups may have one name.
  for (const card of cards) body.delete(`${card.getAttribute("data-centre")}name`);
  const request = { method: "POST", body, signal: asking.signal };
  const text = await fetch(form.dataset.editor ?? "", request)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (request.signal.aborted) return;
  const reasons = new DOMParser().parseFromString(text, "text/html").querySelectorAll(".reason");
  for (const [place, card] of cards.entries()) {
    patch(find(".reason", HTMLElement, card), [...(reasons[place]?.childNodes ?? [])]);
  }
});
