/** A question with its number pad. The tutor marks it, so the answer is never on this page. */

import { button, fill, h, icon } from "/static/dom.js";
import { play } from "/static/table/sound.js";
import { say } from "/static/table/speech.js";
import { NumberPad } from "./number-pad.js";
import { explained, inWords, pieceRow, speaker } from "./pictures.js";

/** @import { Ask, Question, Verdict } from "./types.js" */

export class QuestionCard {
  element = h("div", { class: "question", role: "group", "aria-label": "Question" });
  #text = h("p");
  #help = h("div", { class: "question-help" });
  #pad;
  #waiting = false;
  #question;
  #ask;

  /**
   * @param {Question} question
   * @param {Ask} ask
   * @param {boolean} withHints
   */
  constructor(question, ask, withHints) {
    this.#question = question;
    this.#ask = ask;
    this.#pad = new NumberPad("Check my answer", (answer) => this.#submit(answer), question);
    // In play, the table's own hint button is in reach, and room is short.
    const tools = question.scoring
      ? [
          withHints && button("hint", "Show a picture", () => ask("hint"), "round sunny"),
          button("next", "Skip", () => ask("skip"), "small"),
        ]
      : [button("close", "Skip", () => ask("skip"), "round")];
    const row = pieceRow(question.pieces, this.#pad.entry);
    const reader = speaker(() => this.#words());
    fill(
      this.element,
      h("div", { class: "question-head" }, this.#text, reader, tools),
      h("div", { class: "question-asked" }, row, this.#help),
      this.#pad.element,
    );
    this.#drawHelp();
    addEventListener("keydown", this.#onKey);
  }

  get key() {
    return this.#question.key;
  }

  /** Say the question, once it is on the screen. */
  introduce() {
    say(this.#words(), { after: true });
  }

  /** @param {Question} question The same question, perhaps after a wrong try or with help. */
  update(question) {
    const before = this.#question;
    this.#question = question;
    const missed = question.tries > before.tries;
    if (!missed && Boolean(question.help) === Boolean(before.help)) return;
    if (missed) play("wrong");
    this.#drawHelp();
    say(`${missed ? "Not quite. Try again. " : ""}${question.help ? inWords(question.help) : ""}`);
  }

  dispose() {
    removeEventListener("keydown", this.#onKey);
  }

  #words() {
    const { text, help, pieces, scoring } = this.#question;
    const cards = pieces.filter(({ kind }) => kind === "digit");
    const listed = cards.map(({ face }) => (face === "W" ? "Wild" : face)).join(" + ");
    return [text, scoring && listed, help && inWords(help)].filter(Boolean).join(" ");
  }

  #drawHelp() {
    const { help, tries, text } = this.#question;
    const again = [icon("again"), " Not quite. Try again! "];
    fill(this.#text, tries ? [...again, h("span", { class: "visually-hidden" }, text)] : text);
    fill(this.#help, help && explained(help));
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    // Where several players share a screen, the keyboard answers the first question.
    const first = document.querySelector(".question") === this.element;
    if (first && !document.querySelector("dialog")) this.#pad.hear(event);
  };

  /** @param {number} answer */
  async #submit(answer) {
    if (this.#waiting) return;
    this.#waiting = true;
    const marked = await this.#ask("answer", answer);
    this.#waiting = false;
    if (marked) this.#pad.clear();
  }
}

/** How a question ended, for the eye and the ear. @param {Verdict} verdict */
export function tellVerdict({ right, explanation }) {
  const words = right ? "Yes!" : "That was a hard one. Here is how it goes.";
  play(right ? "right" : "end");
  say(`${words} ${right ? explanation.result : inWords(explanation)}`);
  const line = h(
    "p",
    { class: right ? "verdict right" : "verdict" },
    icon(right ? "check" : "learn"),
  );
  line.append(right ? `${words} ${explanation.result}` : words);
  return [line, !right && explained(explanation)];
}
