/** The picture password: three taps, and it is sent. */

import { find, h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { read } from "/static/speech.js";

const form = find("#password", HTMLFormElement);
const undo = find("#undo", HTMLButtonElement);
const advice = find("#advice");
const heading = find("h1", HTMLElement);
const slots = [...form.querySelectorAll(".slots li")];
const keys = [...find(".picture-pad").querySelectorAll("button")];
const readyAt = Date.now() + 1000 * Number(form.dataset.wait);

/** @type {HTMLButtonElement[]} */
let chosen = [];

function draw() {
  slots.forEach((slot, place) => {
    patch(slot, chosen[place]?.firstElementChild?.cloneNode() ?? place + 1);
  });
  undo.disabled = !chosen.length;
}

/** @param {HTMLButtonElement} key */
function choose(key) {
  // No password repeats a picture, so a second tap is a slip of the finger.
  if (chosen.includes(key) || chosen.length === slots.length) return;
  chosen.push(key);
  draw();
  if (chosen.length < slots.length) return;
  find("[name=pictures]", HTMLInputElement).value = chosen.map(({ value }) => value).join(" ");
  form.submit();
}

/** @param {string} symbol @param {string} words @param {HTMLElement} [count] */
function advise(symbol, words, count) {
  patch(advice, icon(symbol), words, count);
  heading.dataset.say = words;
  read(words);
}

function waitIfSlowed() {
  const seconds = Math.ceil((readyAt - Date.now()) / 1000);
  for (const key of keys) key.disabled = seconds > 0;
  if (seconds <= 0) return advise("again", tr("Now try again."));
  if (!advice.querySelector("b")) {
    advise("clock", tr("Wait, or scan your card."), h("b", { "aria-hidden": true }));
  }
  find("b", HTMLElement, advice).textContent = String(seconds);
  setTimeout(waitIfSlowed, 250);
}

for (const key of keys) key.addEventListener("click", () => choose(key));
undo.addEventListener("click", () => {
  chosen.pop();
  draw();
});
// The Back button must not show the next child these pictures.
addEventListener("pagehide", () => {
  chosen = [];
  find("[name=pictures]", HTMLInputElement).value = "";
  draw();
});
// The keys come disabled, so that no tap is lost before this script has arrived.
for (const key of keys) key.disabled = false;
if (readyAt > Date.now()) waitIfSlowed();
