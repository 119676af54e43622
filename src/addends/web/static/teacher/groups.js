/** Keeps each group's card true to its pupils and activity, and counts the tablets needed. */

import { find } from "/static/dom.js";
import { tr, trn } from "/static/language.js";
import { movePupils } from "/static/teacher/moving.js";
import { chosen, form, games, others } from "/static/teacher/plan.js";

const cards = [...form.querySelectorAll("[data-place]")];

/** @param {Element} card */
const pupilsIn = (card) => [...card.querySelectorAll("li")].map((item) => item.dataset.pupil);
const proposed = new Map(cards.map((card) => [card, String(pupilsIn(card).sort())]));

/** @param {Element} card @param {number} size */
function redraw(card, size) {
  const activity = chosen(card, "activity");
  for (const picture of card.querySelectorAll("[data-picture]")) {
    picture.toggleAttribute("hidden", picture.getAttribute("data-picture") !== activity);
  }
  const reason = find("[data-reason]", HTMLElement, card);
  reason.classList.toggle("outdated", String(pupilsIn(card).sort()) !== proposed.get(card));
  find("span", HTMLElement, reason).hidden = reason.dataset.reason !== activity;
  find("[data-size]", HTMLElement, card).textContent = size
    ? trn("{count} pupil", "{count} pupils", size)
    : tr("Drag pupils here. A group can also stay empty, as a spare centre.");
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
    (card) => pupilsIn(card).filter((id) => !absent.includes(id ?? "")).length,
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
