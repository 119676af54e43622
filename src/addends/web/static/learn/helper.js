/** One seat's help at a live table: its hint button, its card of help and its running total. */

import { avatar, button, fill, h, icon } from "/static/dom.js";
import { say } from "/static/table/speech.js";
import { explained, inWords, pieceRow, speaker } from "./pictures.js";
import { QuestionCard, tellVerdict } from "./question.js";

/** @import { Ask, Explanation, Guide, HintStep, Panel } from "./types.js" */
/** @import { Child } from "/static/dom.js" */
/** @import { Player } from "/static/table/types.js" */

const NEXT_STEP = ["Hint", "More", "Show me", "Show me"];

export class Helper {
  /** Goes in the table's coach slot, unless it is empty. */
  card = h("div", { class: "help-card" });
  button = h("button", { type: "button", class: "button sunny hint-button" });
  total = h("output", { class: "running-total" });

  #ask;
  /** What the card was drawn from. It is redrawn, and spoken, only when this changes. */
  #drawn = "";
  #dismissed = "";
  #step = 0;
  /** @type {QuestionCard | undefined} */
  #question;
  #redraw;

  /**
   * @param {Ask} ask
   * @param {() => void} redraw
   */
  constructor(ask, redraw) {
    this.#ask = ask;
    this.#redraw = redraw;
    this.button.addEventListener("click", () => {
      if (this.button.getAttribute("aria-disabled") === "true") return;
      const reopening = this.#step > 0 && this.#dismissed !== "";
      this.#dismissed = "";
      if (reopening) redraw();
      else ask("hint");
    });
  }

  /**
   * @param {Panel} panel
   * @param {boolean} mayAct
   * @param {Player} [player] Whose help it is, where several players' are on the screen.
   * @returns {HintStep | undefined} The hint that is on show.
   */
  show(panel, mayAct, player) {
    const question = panel.question?.scoring ? undefined : panel.question;
    const hint = question ? undefined : panel.hint;
    const verdict = panel.verdict?.key.startsWith("missing") ? panel.verdict : undefined;
    this.#drawButton(hint?.step ?? 0, mayAct, player);

    const asked = question && [question.key, question.text];
    const source = JSON.stringify(asked ?? hint ?? panel.review ?? verdict) ?? "";
    if (source !== this.#dismissed) this.#dismissed = "";
    const wanted = this.#dismissed ? "" : source;
    if (wanted === this.#drawn) {
      if (question) this.#question?.update(question);
      return wanted ? hint : undefined;
    }
    this.#drawn = wanted;
    this.#question?.dispose();
    this.#question = undefined;
    const whose = player && avatar(player, player.name);
    if (!wanted) fill(this.card);
    else if (question) {
      this.#question = new QuestionCard(question, this.#ask, panel.support.help !== "none");
      if (whose) this.#question.element.firstElementChild?.prepend(whose);
      fill(this.card, this.#question.element);
      this.#question.introduce();
    } else if (hint) this.#drawCard(whose, hintParts(hint), hintWords(hint));
    else if (panel.review) this.#drawCard(whose, reviewParts(panel.review), inWords(panel.review));
    else if (verdict) this.#drawCard(whose, tellVerdict(verdict), "");
    return wanted ? hint : undefined;
  }

  /**
   * @param {Guide | undefined} guide
   * @param {string[]} picked
   */
  showTotal(guide, picked) {
    const values = picked.map((word) => guide?.values?.[word] ?? []);
    const sums = guide?.apart ? values : [[...(guide?.base ?? []), ...values.flat()]];
    const totals = sums.filter((addends) => addends.length).map(runningTotal);
    const text = totals.slice(-2).join(" · ");
    if (this.total.textContent !== text) this.total.textContent = text;
  }

  /**
   * @param {number} step
   * @param {boolean} mayAct
   * @param {Player} [player]
   */
  #drawButton(step, mayAct, player) {
    this.#step = step;
    const label = NEXT_STEP[step];
    const dots = [1, 2, 3].map((each) => h("i", { class: each <= step ? "done" : null }));
    const name = `${player ? `${player.name}: ` : ""}${label}${step ? " (hint)" : ""}`;
    this.button.setAttribute("aria-disabled", String(!mayAct));
    if (this.button.getAttribute("aria-label") === name && this.button.dataset.step === `${step}`) {
      return;
    }
    this.button.setAttribute("aria-label", name);
    this.button.dataset.step = `${step}`;
    const steps = h("span", { class: "hint-steps" }, dots);
    fill(this.button, player ? avatar(player) : icon("hint"), h("span", {}, label), steps);
  }

  /**
   * @param {HTMLElement | undefined} whose
   * @param {Child} parts
   * @param {string} words
   */
  #drawCard(whose, parts, words) {
    const dismiss = () => {
      this.#dismissed = this.#drawn;
      this.#redraw();
    };
    const tools = [words && speaker(() => words), button("close", "Close help", dismiss, "round")];
    fill(
      this.card,
      h("div", { class: "help-body" }, whose, parts),
      h("div", { class: "help-tools" }, tools),
    );
    say(words, { after: true });
  }
}

/** @param {HintStep} hint */
function hintParts({ text, pieces, explanation, tip }) {
  return [
    pieces && pieceRow(pieces),
    h("p", { class: "help-text" }, text, tip && h("span", { class: "tip" }, icon("star"), tip)),
    explanation && explained(explanation),
  ];
}

/** @param {Explanation} review */
function reviewParts(review) {
  return [h("p", { class: "help-text" }, "Let's check that sum."), explained(review)];
}

/** @param {HintStep} hint */
function hintWords({ text, explanation, tip }) {
  return [text, explanation && inWords(explanation), tip].filter(Boolean).join(" ");
}

/** A wild card adds 0, and is shown as a star. @param {number[]} addends */
function runningTotal(addends) {
  const numbers = addends.filter(Boolean);
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const sum = numbers.length > 1 ? `${numbers.join(" + ")} = ${total}` : numbers.join("");
  return [sum, "★".repeat(addends.length - numbers.length)].filter(Boolean).join(" and ");
}
