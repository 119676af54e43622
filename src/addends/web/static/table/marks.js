/** Help that is drawn on the pieces themselves. It shows only when a hint or a tutorial asks. */

import { tr } from "/static/language.js";
import { isOpen, visible } from "./input.js";

/** @param {Element} button */
const isPicked = (button) => button.getAttribute("aria-pressed") === "true";

/**
 * Light up a move's pieces, and point at the next thing to tap: a piece, and at last the button.
 * @param {HTMLElement} root
 * @param {string} verb
 * @param {string[]} words
 * @param {number | null} seat
 */
export function markMove(root, verb, words, seat) {
  const spare = visible(root, "[data-pick]")
    .filter(isOpen)
    .sort((a, b) => Number(isPicked(b)) - Number(isPicked(a)));
  const wanted = words.flatMap((word) => {
    const index = spare.findIndex(({ dataset }) => dataset.pick === word);
    return index < 0 ? [] : spare.splice(index, 1);
  });
  const confirm = visible(root, `[data-verb="${verb}"][data-seat="${seat}"]`).pop();
  const stray = words.length ? spare.find((pick) => isPicked(pick) && !pick.dataset.group) : null;
  for (const button of wanted) button.classList.add("pointed");
  (wanted.find((button) => !isPicked(button)) ?? stray ?? confirm)?.classList.add("finger");
}

/** After a refusal the hand leaves the buttons, for the pieces to think again about. @param {HTMLElement} root */
export function markSecondThoughts(root) {
  const zones = visible(root, '.zone:has([aria-pressed="true"]), .zone.next');
  if (!zones.length) return;
  for (const button of visible(root, ".actions .button")) button.classList.remove("next", "later");
  zones[zones.length - 1].classList.add("next");
}

/**
 * Star the pieces that fit.
 * @param {HTMLElement} root
 * @param {readonly string[]} words Pieces' words, or verbs.
 * @param {number | null} seat
 */
export function markFitting(root, words, seat) {
  for (const button of visible(root, "[data-pick], [data-verb]").filter(isOpen)) {
    const { pick, verb, seat: owner } = button.dataset;
    if (!words.includes(pick ?? verb ?? "") || (verb && owner !== `${seat}`)) continue;
    button.classList.add("fits");
    button.setAttribute("aria-description", tr("Fits"));
  }
}
