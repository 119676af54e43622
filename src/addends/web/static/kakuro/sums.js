/** The two sums that the selected square is part of, and Summing Help for them. */

import { h, icon, numeral } from "/static/dom.js";
import { listed, tr } from "/static/language.js";
import { describeRun } from "./board.js";
import { helpLevel } from "./solo.js";

/** @import { Run } from "./messages.js" */
/** @typedef {Record<string, number[]>} Ways */

/**
 * @param {Run} run
 * @param {number[]} entries
 * @param {number} selected
 * @param {Ways | null} ways Summing Help, if it is open.
 */
export function sumOf(run, entries, selected, ways) {
  const digits = run.cells.map((cell) => entries[cell]);
  const terms = run.cells.flatMap((cell, place) => [
    place > 0 && h("span", { class: "plus" }, "+"),
    h("span", { class: cell === selected ? "term chosen" : "term" }, digits[place] || ""),
  ]);
  const spoken = `${describeRun(run)}: ${digits.map((digit) => digit || tr("empty")).join(", ")}`;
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
    ways && summingHelp(run, ways, digits.filter(Boolean)),
  );
}

/** @param {Run} run @param {number[]} digits */
function runningTotal({ total }, digits) {
  const sum = digits.reduce((a, b) => a + b);
  const slots = { sum, gap: Math.abs(total - sum) };
  const short =
    sum < total ? tr("{sum} so far, {gap} to go", slots) : tr("That makes {sum}", slots);
  return h("p", { class: "hint" }, sum > total ? tr("{sum} so far, {gap} too many", slots) : short);
}

/** @param {Run} run @param {Ways} ways @param {number[]} placed */
function summingHelp({ total }, ways, placed) {
  const items = Object.entries(ways).map(([letter, way]) => {
    const fits = placed.every((digit) => way.includes(digit));
    return h(
      "li",
      { class: fits ? "way" : "way gone" },
      h("i", {}, letter),
      h("span", {}, ` ${way.join(" ")}`),
      !fits && h("span", { class: "visually-hidden" }, tr("Does not fit")),
    );
  });
  return h(
    "ul",
    { class: "ways plain-list", "aria-label": tr("Ways to make {total}", { total }) },
    items,
  );
}

/** Summing Help in words. @param {Run} run @param {Ways} ways */
export function tellWays({ total, direction }, ways) {
  const sums = Object.values(ways).map((way) => way.join(" + "));
  const slots = { total, ways: listed(sums, "or") };
  return direction === "across"
    ? tr("{total} across is {ways}.", slots)
    : tr("{total} down is {ways}.", slots);
}
