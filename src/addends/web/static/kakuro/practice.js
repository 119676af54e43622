/** A round of combination practice. */

import { messageOf } from "/static/api.js";
import { avatar, button, fill, find, h, icon } from "/static/dom.js";
import { explained } from "/static/learn/pictures.js";
import { recall, remember } from "/static/settings.js";
import { confetti, moving, wiggle } from "/static/table/motion.js";
import { digitCard, numberCard } from "/static/table/pieces.js";
import { play } from "/static/table/sound.js";
import { announce, say } from "/static/table/speech.js";
import { bubble, DIGITS, helpLevel, mountSwitches, onKeys, pupil, send, trouble } from "./solo.js";

/** @import { Question, Turn } from "./types.js" */

const MEMORY = "practice.memory";
const TRIES_BEFORE_A_PICTURE = 2;

const area = find("#practice");

let round = "";
/** @type {Question[]} */
let questions = [];
/** The turns so far, ending with the one being played. @type {Turn[]} */
let turns = [];
/** @type {Turn} */
let turn;
/** @type {number[]} */
let laid = [];
/** @type {HTMLElement | null} */
let remark = null;
let done = false;
let busy = false;
let since = 0;
/** The last cards judged wrong, so that a second tap on Check is not a second mistake. */
let refused = "";

const room = () => turn.question.length - turn.question.given.length;

/** @param {string} path @param {object} message */
async function ask(path, message) {
  const answer = await send(`practice/${path}`, { memory: guestMemory(), ...message });
  if (answer.memory) remember(MEMORY, answer.memory);
  return answer;
}

function guestMemory() {
  const kept = Object.entries((!pupil && recall(MEMORY)) || {});
  return Object.fromEntries(kept.filter(([, count]) => Number.isInteger(count) && count >= -1));
}

async function startRound() {
  const { cards, kind } = area.dataset;
  try {
    ({ round, questions } = await ask("round", { cards: Number(cards), kind }));
  } catch (error) {
    return fill(area, trouble(error, startRound));
  }
  turns = [];
  nextQuestion();
}

function nextQuestion() {
  const question = questions[turns.length];
  if (!question) return finishRound();
  turn = { question, found: [], wrong_tries: 0, hints: 0 };
  turns.push(turn);
  [laid, remark, done, refused, since] = [[], null, false, "", performance.now()];
  draw();
  area.focus();
  const gap = `${question.given.join(" + ")} + what makes ${question.total}?`;
  say(question.kind === "missing" ? `${question.prompt} ${gap}` : question.prompt);
}

function draw() {
  fill(
    area,
    progress(),
    h("h2", { class: "prompt" }, turn.question.prompt),
    h("div", { class: "felt" }, sum(), turn.question.kind === "every" && waysFound()),
    h("div", { class: "practice-talk" }, remark),
    h(
      "div",
      { class: "practice-hand", role: "group", "aria-label": "Your cards" },
      DIGITS.map(inHand),
    ),
    h("div", { class: "row centred practice-actions" }, actions()),
  );
  remark?.scrollIntoView({ block: "nearest" });
}

function progress() {
  const finished = turns.length - (done ? 0 : 1);
  const label = `Question ${turns.length} of ${questions.length}`;
  const steps = questions.map((_, place) =>
    h(
      "span",
      { class: place < finished ? "won" : place === turns.length - 1 && "now" },
      icon("star"),
    ),
  );
  return h("div", { class: "practice-progress", role: "img", "aria-label": label }, steps);
}

function sum() {
  const { given, total, length } = turn.question;
  const slots = Array.from({ length: room() }, (_, place) =>
    place < laid.length
      ? cardButton(laid[place], `Take back ${laid[place]}`, "laid")
      : h("span", { class: "card-gap", role: "img", "aria-label": "Empty place" }, "?"),
  );
  const cards = [...given.map((digit) => digitCard(String(digit))), ...slots];
  const element = h(
    "div",
    { class: "card-sum" },
    cards.flatMap((card, place) => [place > 0 && h("span", { class: "operator" }, "+"), card]),
    h("span", { class: "operator" }, "="),
    numberCard(total),
  );
  element.style.setProperty("--cards", String(length + 1));
  return element;
}

function waysFound() {
  const ways = Array.from({ length: turn.question.ways }, (_, place) => {
    const way = turn.found[place];
    const unknown = Array(turn.question.length).fill("?");
    return h("li", { class: way && "found" }, way && icon("check"), (way ?? unknown).join(" + "));
  });
  return h("ul", { class: "ways-found plain-list", "aria-label": "Ways found" }, ways);
}

/** @param {number} digit */
function inHand(digit) {
  const card = cardButton(digit, String(digit), "held");
  card.setAttribute("aria-pressed", String(laid.includes(digit)));
  card.setAttribute("aria-disabled", String(done || turn.question.given.includes(digit)));
  return card;
}

/** @param {number} digit @param {string} label @param {string} place */
function cardButton(digit, label, place) {
  const attributes = { type: "button", class: "card-button", "aria-label": label };
  const key = `${place}-${digit}`;
  return h(
    "button",
    { ...attributes, "data-key": key, onclick: () => toggle(digit) },
    digitCard(String(digit)),
  );
}

function actions() {
  const main = done
    ? button("next", "Next", nextQuestion, "primary big")
    : button("check", "Check", check, "primary big");
  main.dataset.key = "main";
  return [!done && helpLevel !== "none" && button("hint", "Hint", hint, "big"), main];
}

/** @param {number} digit */
function toggle(digit) {
  if (done || busy) return;
  if (turn.question.given.includes(digit)) {
    return tell("again", `There is a ${digit} already. The cards must all be different.`);
  }
  const from = area.querySelector(`[data-key="held-${digit}"]`)?.getBoundingClientRect();
  const wasLaid = laid.includes(digit);
  laid = wasLaid ? laid.filter((other) => other !== digit) : [...laid.slice(0, room() - 1), digit];
  play(wasLaid ? "untap" : "card");
  announce(`Laid: ${laid.join(", ") || "nothing"}`);
  draw();
  if (!area.contains(document.activeElement)) area.focus();
  const card = area.querySelector(`[data-key="laid-${digit}"]`);
  if (card && from && moving()) {
    const to = card.getBoundingClientRect();
    const away = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    card.animate({ transform: [away, "none"] }, { duration: 240, easing: "ease-out" });
  }
}

async function check() {
  if (laid.length < room()) {
    const more = room() - laid.length;
    return tell("plain", `Choose ${more} more card${more > 1 ? "s" : ""}.`);
  }
  if (laid.join() === refused) return wiggle(area.querySelector(".card-sum"));
  const is_last = turns.length === questions.length;
  const millis = Math.round(performance.now() - since);
  const ruling = (await request("answer", { cards: laid, is_last, millis }))?.ruling;
  if (!ruling) return;
  since = performance.now();
  play(ruling.right ? "right" : "wrong");
  if (ruling.right) {
    turn.found.push([...turn.question.given, ...laid].sort());
    done = ruling.done;
    if (!done) laid = [];
    tell("good", ruling.message);
    confetti(area.querySelector(".card-sum"), done ? 18 : 8);
    if (done) find("[data-key=main]").focus();
    return;
  }
  refused = laid.join();
  turn.wrong_tries++;
  tell("again", ruling.message);
  wiggle(area.querySelector(".card-sum"));
  if (turn.wrong_tries % TRIES_BEFORE_A_PICTURE === 0 && helpLevel !== "none") {
    turn.hints = Math.max(turn.hints, 1);
    await hint();
  }
}

async function hint() {
  const help = (await request("hint", {}))?.help;
  if (!help) return;
  turn.hints++;
  laid = help.cards;
  const picture = help.explanation && explained({ ...help.explanation, result: "" });
  remark = bubble("hint", help.text, picture);
  say([help.text, ...(help.explanation?.steps ?? [])].join(" "));
  draw();
}

/** @param {string} path @param {object} message */
async function request(path, message) {
  if (busy) return null;
  busy = true;
  try {
    return await ask(path, { round, turn, ...message });
  } catch (error) {
    tell("again", messageOf(error));
    return null;
  } finally {
    busy = false;
  }
}

/** @param {"good" | "again" | "plain"} mood @param {string} text */
function tell(mood, text) {
  remark = bubble(mood, text);
  say(text);
  draw();
}

function finishRound() {
  /** @param {Turn} each */
  const unaided = (each) => !each.wrong_tries && !each.hints;
  const praise = turns.every(unaided)
    ? "Every one right first time!"
    : "You got them all. The tricky ones will come back for another go.";
  const recap = turns.map((each) =>
    h(
      "li",
      { class: unaided(each) ? "green" : "orange" },
      icon(unaided(each) ? "check" : "again"),
      `${each.question.total} = ${each.found.map((way) => way.join(" + ")).join(" or ")}`,
      h("span", { class: "visually-hidden" }, unaided(each) ? ", first time" : ", will come back"),
    ),
  );
  const again = button("again", "Another round", startRound, "primary big");
  const puzzles = h("a", { class: "button big", href: "/kakuro" }, icon("grid"), "Try a puzzle");
  const panel = h(
    "div",
    { class: "panel stack centred round-done" },
    avatar("bot-easy"),
    progress(),
    h("h2", {}, "Round done!"),
    h("p", { class: "prompt" }, praise),
    h("ul", { class: "plain-list" }, recap),
    h("div", { class: "row centred" }, again, puzzles),
  );
  fill(area, panel);
  again.focus();
  say(`Round done! ${praise}`);
  play("win");
  confetti(panel, 50);
}

onKeys(area, (key) => {
  if (!turn || done) return false;
  if (DIGITS.includes(Number(key))) return () => toggle(Number(key));
  if (key === "Backspace" && laid.length) return () => toggle(laid[laid.length - 1]);
  if (key === "h" && helpLevel !== "none") return hint;
  return key === "Enter" && document.activeElement === area && check;
});
mountSwitches();
startRound();
