/** Summing Help: the lettered ways to make the Number. It loads when first opened. */

import { dialog, h, toast } from "/static/dom.js";
import { picture } from "/static/table/pictures.js";
import { digitCard } from "/static/table/pieces.js";
import { added } from "/static/table/sums.js";

/**
 * @param {number} number
 * @param {number} length The pointer's length comes first, and the others are folded away.
 * @param {number} longest
 */
export async function showSummingHelp(number, length, longest) {
  const response = await fetch(`/api/sums/${number}?longest=${longest}`).catch(() => null);
  if (!response?.ok) return toast("Summing Help could not be fetched. Try again in a moment.");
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
    .map((count) => h("details", {}, h("summary", {}, `With ${count} cards`), ways(count)));
  const heading = h("h3", {}, picture("cards"), ` With ${length} cards`);
  const body = [heading, ways(`${length}`), others];
  dialog({ title: `Ways to make ${number}`, body, kind: "wide" });
}
