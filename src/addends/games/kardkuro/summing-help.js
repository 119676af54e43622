/** Summing Help: the lettered ways to make the Number. It loads when first opened. */

import { added, dialog, digitCard, h, picture, toast, tr, trn } from "/static/table/index.js";

/** @param {number} count */
const withCards = (count) => trn("With {count} card", "With {count} cards", count);

/**
 * @param {number} number
 * @param {number} length The pointer's length comes first, and the others are folded away.
 * @param {number} longest
 */
export async function showSummingHelp(number, length, longest) {
  const response = await fetch(`/api/sums/${number}?longest=${longest}`).catch(() => null);
  if (!response?.ok) return toast(tr("Summing Help could not be fetched. Try again in a moment."));
  /** @type {Record<string, Record<string, number[]>>} */
  const byLength = await response.json();
  if (document.querySelector(".ways")) return;

  /** @param {string} count */
  const ways = (count) =>
    h(
      "ul",
      { class: "ways" },
      Object.entries(byLength[count]).map(([letter, digits]) =>
        h("li", {}, h("b", {}, letter), added(digits.map(String).map(digitCard))),
      ),
    );
  const others = Object.keys(byLength)
    .filter((count) => Number(count) !== length)
    .map((count) => h("details", {}, h("summary", {}, withCards(Number(count))), ways(count)));
  const heading = h("h3", {}, picture("cards"), " ", withCards(length));
  const body = [heading, ways(`${length}`), others];
  dialog({ title: tr("Ways to make {number}", { number }), body, kind: "wide" });
}
