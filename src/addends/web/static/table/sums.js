/** Number sentences, which a child can follow before they can read words. */

import { h, numeral } from "/static/dom.js";
import { tr } from "/static/language.js";
import { picture } from "./pictures.js";

const LONGEST_SUM = 7;
const HIGHEST_CARD = 10;

/** @param {string} text */
export const sign = (text) => h("span", { class: "sign" }, text);

/** @param {Node[]} terms */
export const added = (terms) => terms.flatMap((term, index) => (index ? [sign("+"), term] : term));

/**
 * 6 + 5 = 11, crossed out, beside the 10 that was wanted.
 * @param {readonly number[]} addends
 * @param {number} aim
 * @param {number} [more] How many more pieces must still be added.
 */
export function missedSum(addends, aim, more = 0) {
  const total = addends.reduce((sum, addend) => sum + addend, 0);
  const shown = addends.length > 1 && addends.length <= LONGEST_SUM;
  const terms = added((shown ? addends : [total]).map(numeral));
  return h(
    "span",
    { class: "missed-sum", "aria-hidden": true },
    // With more to add there is no total yet, and so no equals sign.
    shown && !more && h("span", { class: "working" }, terms, sign("=")),
    h(
      "span",
      { class: "got" },
      more ? terms : numeral(total),
      " + ?".repeat(more),
      picture("close"),
    ),
    h("span", { class: "aim" }, picture("target"), numeral(aim)),
  );
}

/** The total to make, which lies on the table all game. @param {number} make */
export const totalToMake = (make) =>
  h(
    "div",
    { class: "to-make", role: "img", "aria-label": tr("Make {target}", { target: make }) },
    picture("target"),
    h("b", {}, make),
  );

/**
 * What some pieces are claimed to make. With none, it shows the aim of the game.
 * @param {Node[]} pieces
 * @param {{make: number, sides?: number}} options
 */
export function hopedSum(pieces, { make, sides = HIGHEST_CARD }) {
  const gap = () => h("span", { class: "slot empty" }, "?");
  const fewest = Math.max(2, Math.ceil(make / sides));
  const terms = pieces.length ? pieces.slice(0, LONGEST_SUM) : Array.from({ length: fewest }, gap);
  if (pieces.length > LONGEST_SUM) terms.push(sign("…"));
  const total = sign(pieces.length ? `= ${make}?` : `= ${make}`);
  return h("div", { class: "hoped", "aria-hidden": true }, added(terms), total);
}

/** A true minus sign, which is as wide as a plus. @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `${number}`);

/** 9 + 8 − 4. A negative addend is taken away. @param {readonly number[]} addends */
export const written = (addends) => addends.join(" + ").replaceAll("+ -", "− ");
