/** A question with its number pad. The tutor marks it, so the answer is never on this page. */

import { button, fill, h, icon } from "/static/dom.js";
import { play } from "/static/table/sound.js";
import { say } from "/static/table/speech.js";
import { explained, inWords, pieceRow, speaker } from "./pictures.js";

/** @import { Ask, Question, Verdict } from "./types.js" */

const LONGEST_ANSWER = 3;

export class QuestionCard {
  element = h("div", { class: "question", role: "group", "aria-label": "Question" });
  #entry = h("output", { class: "unknown entry", "aria-label": "Your answer" });
  #text = h("p");
  #help = h("div", { class: "question-help" });
  #check = button("check", "Check my answer", () => this.#submit(), "round primary");
  #typed = "";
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
    // In play, the table's own hint button is in reach, and room is short.
    const tools = question.scoring
      ? [
          withHints && button("hint", "Show a picture", () => ask("hint"), "round sunny"),
          button("next", "Skip", () => ask("skip"), "small"),
        ]
      : [button("close", "Skip", () => ask("skip"), "round")];
    const row = pieceRow(question.pieces, this.#entry);
    const reader = speaker(() => this.#words());
    fill(
      this.element,
      h("div", { class: "question-head" }, this.#text, reader, tools),
      h("div", { class: "question-asked" }, row, this.#help),
      this.#pad(),
    );
    this.#type("");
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

  #pad() {
    /** @param {string} digits */
    const keys = (digits) =>
      [...digits].map((digit) => button("", digit, () => this.#press(digit)));
    const minus = button("minus", "Below zero", () => this.#press("-"), "round minus");
    return h(
      "div",
      { class: "number-pad" },
      keys("12345"),
      button("back", "Rub out", () => this.#press("Backspace"), "round"),
      keys("67890"),
      this.#check,
      this.#question.signed && minus,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    // Where several players share a screen, the keyboard answers the first question.
    const first = document.querySelector(".question") === this.element;
    if (!first || ctrlKey || metaKey || altKey || document.querySelector("[role=dialog]")) return;
    if (!/^(\d|-|Backspace)$/.test(key)) return;
    event.preventDefault();
    this.#press(key);
    this.#check.focus();
  };

  /** @param {string} key */
  #press(key) {
    const below = this.#typed.startsWith("-");
    const digits = this.#typed.slice(below ? 1 : 0);
    play("tap");
    if (key === "Backspace") this.#type(this.#typed.slice(0, -1));
    else if (key === "-") this.#type(below || !this.#question.signed ? digits : `-${digits}`);
    else if (digits.length < LONGEST_ANSWER) this.#type(this.#typed + key);
  }

  /** @param {string} text */
  #type(text) {
    this.#typed = text;
    this.#entry.textContent = text.replace("-", "−") || "?";
    this.#check.setAttribute("aria-disabled", String(!/\d/.test(text)));
  }

  async #submit() {
    if (this.#waiting || !/\d/.test(this.#typed)) return;
    this.#waiting = true;
    const marked = await this.#ask("answer", Number(this.#typed));
    this.#waiting = false;
    if (marked) this.#type("");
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
