/** The two sums that the selected square is part of, and Summing Help for them. */

import { h, icon, numeral } from "/static/dom.js";
import { describeRun } from "./board.js";
import { helpLevel } from "./solo.js";

/** @import { Run } from "./types.js" */

/**
 * @param {Run} run
 * @param {number[]} entries
 * @param {number} selected
 * @param {boolean} withHelp
 */
export function sumOf(run, entries, selected, withHelp) {
  const digits = run.cells.map((cell) => entries[cell]);
  const terms = run.cells.flatMap((cell, place) => [
    place > 0 && h("span", { class: "plus" }, "+"),
    h("span", { class: cell === selected ? "term chosen" : "term" }, digits[place] || ""),
  ]);
  const spoken = `${describeRun(run)}: ${digits.map((digit) => digit || "empty").join(", ")}`;
  return h(
    "div",
    { class: `run-sum ${run.direction}` },
    h(
      "div",
      {
        class: digits.length > 5 ? "equation long" : "equation",
        role: "img",
        "aria-label": spoken,
      },
      icon("next"),
      numeral(run.total),
      "=",
      terms,
    ),
    helpLevel === "guided" && runningTotal(run, digits),
    withHelp && summingHelp(run, digits.filter(Boolean)),
  );
}

/** @param {Run} run @param {number[]} digits */
function runningTotal({ total }, digits) {
  const sum = digits.reduce((a, b) => a + b);
  const gap = sum > total ? `${sum - total} too many` : `${total - sum} to go`;
  return h("p", { class: "hint" }, sum === total ? `That makes ${sum}` : `${sum} so far, ${gap}`);
}

/** @param {Run} run @param {number[]} placed */
function summingHelp(run, placed) {
  const ways = Object.entries(run.ways).map(([letter, way]) => {
    const fits = placed.every((digit) => way.includes(digit));
    return h(
      "li",
      { class: fits ? "way" : "way gone" },
      h("i", {}, letter),
      h("span", {}, ` ${way.join(" ")}`),
      !fits && h("span", { class: "visually-hidden" }, " does not fit"),
    );
  });
  return h("ul", { class: "ways plain-list", "aria-label": `Ways to make ${run.total}` }, ways);
}

/** Summing Help in words. @param {Run} run */
export function tellWays({ total, direction, ways }) {
  const sums = Object.values(ways).map((way) => way.join(" + "));
  return `${total} ${direction} is ${sums.join(", or ")}.`;
}
