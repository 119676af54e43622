/** A player's private word after a game. */

import { fill, h, icon } from "/static/dom.js";
import { say } from "/static/table/speech.js";
import { explained, inWords, speaker } from "./pictures.js";

/** @import { Recap } from "./types.js" */

const MOST_STARS = 10;

/**
 * @param {HTMLElement} element
 * @param {Recap} recap
 * @param {string} code The table's.
 */
export function showRecap(element, { stars, well, best, try_next, explanation }, code) {
  const longest = best.length > 0 && `${best.join(" + ")} = ${best.reduce((a, b) => a + b)}`;
  const words = [...well, "Next time:", try_next, explanation && inWords(explanation)].join(" ");
  const earned = Array.from({ length: Math.min(stars, MOST_STARS) }, () => icon("star"));
  element.className = "recap";
  fill(
    element,
    h(
      "div",
      { class: "recap-part green" },
      h("h3", {}, icon("smile"), "What went well", h("span", { class: "stars" }, earned)),
      h("p", {}, well.join(" ")),
      longest && h("p", {}, "Your longest sum: ", h("b", { class: "result" }, longest)),
    ),
    h(
      "div",
      { class: "recap-part blue" },
      h("h3", {}, icon("sprout"), "Next time"),
      h("p", {}, try_next),
      explanation && explained(explanation),
    ),
    h(
      "div",
      { class: "row centred" },
      speaker(() => words),
      link(`/replay?table=${code}`, "eye", "Watch again"),
      link(`/api/tables/${code}/record`, "download", "Save game", true),
    ),
  );
  say(words, { after: true });
}

/**
 * @param {string} href
 * @param {string} symbol
 * @param {string} label
 */
function link(href, symbol, label, download = false) {
  return h("a", { class: "button small", href, download }, icon(symbol), label);
}
