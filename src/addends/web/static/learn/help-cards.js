/** How a tutor's hints, questions and recap look. It marks the answers, so none is on this page. */

import { button, dialog, h, icon } from "/static/dom.js";
import { tr } from "/static/language.js";
import { speaker } from "/static/speech.js";
import { written } from "/static/table/sums.js";
import { explained, inWords, pieceRow } from "./pictures.js";

/** @import { Child } from "/static/dom.js" */
/** @import { NumberPad } from "./number-pad.js" */
/** @import { Asking, Explanation, HintStep, Marked, Panel, Recap } from "/static/structs.js" */
/** @typedef {(topic: string, value?: number) => unknown} Ask */
/** @typedef {{parts: Child, words: string}} Advice What a card shows, and what it says aloud. */

const MOST_STARS = 10;

/** @param {unknown[]} sentences */
const spoken = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * @param {Advice} advice
 * @param {() => void} dismiss
 * @param {Child} whose
 * @param {boolean} secret It may tell of a hidden hand, and others can hear.
 */
export function adviceCard({ parts, words }, dismiss, whose, secret) {
  const aloud = secret ? tr("Look at your hint. It is a secret!") : words;
  const close = button("close", tr("Close help"), dismiss, "round");
  return [
    h("div", { class: "help-body", "data-say": words, "data-aloud": aloud }, whose, parts),
    h("div", { class: "help-tools" }, words && speaker(() => aloud), close),
  ];
}

/** @param {HintStep} hint @returns {Advice} */
export const hintAdvice = ({ text, pieces, explanation, tip }) => ({
  parts: [
    pieces && pieceRow(pieces),
    h("p", { class: "help-text" }, text, tip && h("span", { class: "tip" }, icon("star"), tip)),
    explanation && explained(explanation),
  ],
  words: spoken(text, explanation && inWords(explanation), tip),
});

/** @param {Explanation} review @returns {Advice} */
export const reviewAdvice = (review) => ({
  parts: [h("p", { class: "help-text" }, tr("Let's check.")), explained(review)],
  words: inWords(review),
});

/** How a question ended. @param {Marked} marked @returns {Advice} */
export function markedAdvice({ right, explanation }) {
  if (right) {
    const words = spoken(tr("Yes!"), explanation.result);
    return { parts: h("p", { class: "verdict right" }, icon("check"), words), words };
  }
  const words = tr("Here is how.");
  return {
    parts: [h("p", { class: "verdict" }, icon("learn"), words), explained(explanation)],
    words: spoken(words, inWords(explanation)),
  };
}

/**
 * @param {Asking} question
 * @param {{pad: NumberPad, ask: Ask, withHints: boolean, whose?: Child}} seat
 */
export function questionCard(question, { pad, ask, withHints, whose }) {
  const { text, help, pieces, scoring, tries, signed } = question;
  const cards = pieces.filter(({ kind }) => kind === "digit");
  const sum = cards.map(({ face }) => (face === "W" ? tr("Wild") : face)).join(" + ");
  const words = spoken(text, scoring && sum);
  const helpWords = help && inWords(help);
  const again = [icon("again"), " ", tr("Not quite. Try again!"), " "];
  // In play, the table's own hint button is in reach, and room is short.
  const tools = scoring
    ? [
        withHints && button("hint", tr("Show a picture"), () => ask("hint"), "round sunny"),
        button("next", tr("Skip"), () => ask("skip"), "round"),
      ]
    : button("close", tr("Skip"), () => ask("skip"), "round");
  return h(
    "div",
    { class: "question", role: "group", "aria-label": tr("Question"), "data-say": words },
    h(
      "div",
      { class: "question-head" },
      whose,
      h("p", {}, tries ? [again, h("span", { class: "visually-hidden" }, text)] : text),
      speaker(() => spoken(words, helpWords)),
      tools,
    ),
    h(
      "div",
      { class: "question-asked" },
      pieceRow(pieces, pad.entry()),
      help && h("div", { "data-say": helpWords }, explained(help)),
    ),
    pad.keys(tr("Check my answer"), (answer) => ask("answer", answer), signed),
  );
}

/**
 * A player's private word after a game: stars and sums, with the sentences a tap away.
 * @param {Recap} recap
 * @param {string} code The table's.
 * @param {number | undefined} match
 */
export function recapCard({ stars, well, best, try_next, explanation }, code, match) {
  const longest = best.length > 0 && `${written(best)} = ${best.reduce((a, b) => a + b)}`;
  const words = spoken(...well, tr("Next time:"), try_next, explanation && inWords(explanation));
  const earned = Array.from({ length: Math.min(stars, MOST_STARS) }, () => icon("star"));
  /** @param {string} href @param {string} symbol @param {string} label */
  const link = (href, symbol, label, download = false) =>
    h(
      "a",
      { class: "button round", href, download, "aria-label": label, title: label },
      icon(symbol),
    );
  const inFull = () =>
    dialog({
      title: tr("How you did"),
      body: [
        h("h3", {}, icon("smile"), " ", tr("What went well")),
        h("p", {}, well.join(" ")),
        h("h3", {}, icon("sprout"), " ", tr("Next time")),
        h("p", {}, try_next),
      ],
    });
  const sum = longest && {
    role: "img",
    "aria-label": tr("Your longest sum: {sum}", { sum: longest }),
  };
  return h(
    "div",
    { class: "recap", "data-say": words },
    (stars > 0 || sum) &&
      h(
        "div",
        { class: "recap-part green" },
        h("span", { class: "stars" }, earned),
        sum && h("b", { class: "result", ...sum }, longest),
      ),
    explanation && h("div", { class: "recap-part blue" }, explained(explanation)),
    h(
      "div",
      { class: "row centred" },
      speaker(() => words),
      button("smile", tr("How you did"), inFull, "round"),
      link(`/replay?table=${code}&match=${match}`, "eye", tr("Watch again")),
      link(`/api/tables/${code}/record?match=${match}`, "download", tr("Save game"), true),
    ),
  );
}
