/** Each `data-say` that a page arrives with gets a speaker, and its heading's is said at once. */

import { read, speaker } from "/static/speech.js";

/** @param {Event} event */
function readChoice({ target }) {
  const chip = target instanceof Element && target.closest(".chip");
  if (!chip) return;
  const named = chip.querySelector("[aria-label]")?.getAttribute("aria-label");
  const words = (chip.querySelector("strong") ?? chip).textContent?.trim();
  read(named || words || chip.querySelector("img")?.alt || "");
}

/** Why a form was refused comes before what the heading would say. */
const mistake = document.querySelector("#mistake")?.textContent?.trim();

for (const part of document.querySelectorAll("[data-say]")) {
  const words = () => part.getAttribute("data-say") ?? "";
  if (part.matches("h1")) {
    // Or its name, and that of each group that it labels, would end in the speaker's.
    part.setAttribute("aria-label", part.textContent?.trim() ?? "");
    if (mistake) part.setAttribute("data-say", `${mistake} ${words()}`);
    read(words());
    addEventListener("change", readChoice, true);
  }
  part.append(speaker(words));
}
