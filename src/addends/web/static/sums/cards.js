/** How the parts of a round look and sound. */

import { avatar, h, icon, numeral } from "/static/dom.js";
import { tr } from "/static/language.js";
import { signsInWords } from "/static/speech.js";
import { bigDie, die, digitCard, numberCard, playingCard } from "/static/table/pieces.js";
import { written } from "/static/table/sums.js";

/** @import { Child } from "/static/dom.js" */
/** @import { FinishedSum, RoundView, Shown } from "./messages.js" */
/** @typedef {"dice" | "digits" | "cards"} Pieces */

const SUITS = "HSDC";

/** A number too big for the game's pieces goes on a Number card. @type {Record<Pieces, (number: number, place: number) => HTMLElement | false>} */
const PIECES = {
  digits: (number) => number <= 9 && digitCard(`${number}`),
  cards: (number, place) =>
    number <= 10 && playingCard(`${number === 1 ? "A" : number}${SUITS[place]}`),
  dice: (number) => (number <= 6 ? die(number) : number <= 20 && bigDie(number)),
};

/** @param {string} text */
const sign = (text) => h("span", { class: "between", "aria-hidden": true }, text);

/** @param {Shown} question @param {Pieces} pieces @param {HTMLElement} entry */
export function sumRow(question, pieces, entry) {
  const { number, kind, addends, total } = question;
  /** @param {number} value @param {number} place @param {Pieces} set */
  function piece(value, place, set = pieces) {
    const element = PIECES[set](value, place) || numberCard(value);
    element.setAttribute("aria-hidden", "true");
    return element;
  }
  const known = addends.map((addend, place) => [
    place > 0 && sign(addend < 0 ? "−" : "+"),
    piece(Math.abs(addend), place),
  ]);
  const whole = total ?? 0;
  const parts = {
    total: () => [known, sign("="), entry],
    missing: () => [known, sign("+"), entry, sign("="), piece(whole, addends.length)],
    // Never pips: counting them would be timed as tapping.
    copy: () => [piece(whole, 0, "digits"), sign("="), entry],
  }[kind]();
  const words = h("span", { class: "visually-hidden" }, signsInWords(questionInWords(question)));
  const long = addends.length > 2 ? " long" : "";
  return h("div", { class: `sum-row${long}`, "data-key": number }, words, parts);
}

/** A few words to go above the pieces. @param {Shown} question */
export function prompt({ kind, total }) {
  if (kind === "copy") return tr("Tap {number}.", { number: total ?? 0 });
  return kind === "missing" ? tr("How many more?") : tr("How many?");
}

/** The whole question, for the ear. @param {Shown} question */
export function questionInWords({ kind, addends, total }) {
  if (kind === "copy") return tr("Tap {number}, then the green button.", { number: total ?? 0 });
  const sum = written(addends);
  if (kind === "missing") return tr("{sum} + what makes {total}?", { sum, total: total ?? 0 });
  return tr("What is {sum}?", { sum });
}

/** A slip earns a sprout, and never a gap or a cross. @param {FinishedSum} done */
const badge = ({ right }) => icon(right ? "star" : "sprout");

/** @param {RoundView} view */
export function track({ done, length }) {
  const label = tr("{done} of {length} sums done", { done: done.length, length });
  const stops = Array.from({ length }, (_, place) => {
    const sum = done[place];
    const state = sum ? (sum.right ? "right" : "learnt") : place === done.length ? "now" : "ahead";
    return h("span", { class: `stop ${state}`, "data-key": place }, badge(sum ?? { right: true }));
  });
  return h("div", { class: "sums-track", role: "img", "aria-label": label }, stops);
}

/** @param {string} text @param {Child[]} tools */
export function coachLine(text, ...tools) {
  return h("div", { class: "sums-coach" }, avatar("bot-easy"), h("p", {}, text), tools);
}

/** It floats over the next question, and takes no taps. @param {string} text @param {number} key */
export function cheer(text, key) {
  const attributes = { class: "sums-cheer", "data-key": `cheer ${key}`, "aria-hidden": true };
  return h("div", attributes, icon("star"), text, icon("star"));
}

/** @param {FinishedSum[]} done */
export function farewell(done) {
  return done.every(({ right }) => right) ? tr("Perfect!") : tr("Well done!");
}

/** @param {FinishedSum[]} done */
export function doneList(done) {
  const items = done.map((sum) =>
    h("li", { class: sum.right ? "right" : "learnt" }, badge(sum), numeral(sum.equation)),
  );
  return h("ul", { class: "sums-done plain-list" }, items);
}
