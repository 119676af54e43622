/** A round of combination practice. This browser keeps a guest's place, and the server others'. */

import { ApiError, messageOf } from "/static/api.js";
import { avatar, button, find, h, icon, patch } from "/static/dom.js";
import { grownAt } from "/static/garden/news.js";
import { listed, tr, trc, trn } from "/static/language.js";
import { explained } from "/static/learn/pictures.js";
import { recall, remember } from "/static/settings.js";
import { announce, say, speaker } from "/static/speech.js";
import { confetti, moving, wiggle } from "/static/table/motion.js";
import { digitCard, numberCard } from "/static/table/pieces.js";
import { play } from "/static/table/sound.js";
import {
  bubble,
  DIGITS,
  helpLevel,
  isGuest,
  mountSwitches,
  onKeys,
  send,
  trouble,
} from "./solo.js";

/** @import { CardHint, Exercise, PracticeReply, PracticeRound } from "./messages.js" */
/** @import { Mood } from "./solo.js" */

const [MEMORY, ROUND] = ["practice.memory", "practice.round"];

const area = find("#practice");

/** @type {PracticeRound} */
let round;
/** @type {string[]} */
let prompts = [];
/** Which exercise is on the mat. It stays there, once done, until Next is pressed. */
let place = -1;
/** @type {number[]} */
let laid = [];
/** @type {{ mood: Mood, text: string, explanation?: CardHint["explanation"] } | null} */
let remark = null;
let busy = false;
/** When the thinking began. Unknown for an exercise that was open before a reload. */
let since = Number.NaN;
/** The last cards judged wrong, so that a second tap on Check is not a second mistake. */
let refused = "";
let began = 0;

/** @param {Exercise} each */
const isDone = ({ found, ways }) => found.length >= ways;
const exercise = () => round.exercises[place];
const gaps = () => exercise().length - exercise().given.length;

/** @param {string} path @param {object} message @returns {Promise<PracticeReply>} */
async function ask(path, message) {
  const kept = isGuest ? { memory: recall(MEMORY) ?? {}, round: recall(ROUND) } : {};
  const reply = await send(`practice/${path}`, { kept, ...message });
  ({ round } = reply.practice);
  ({ prompts } = reply);
  if (isGuest) keep(reply.practice.memory, round);
  return reply;
}

/** @param {object | null} memory @param {PracticeRound | null} latest */
function keep(memory, latest) {
  remember(MEMORY, memory);
  remember(ROUND, latest);
}

/** @returns {Promise<void>} */
async function openRound() {
  began = Date.now();
  try {
    await ask("round", { longest: Number(area.dataset.cards), kind: area.dataset.kind });
  } catch (error) {
    const damaged = isGuest && error instanceof ApiError && error.status === 400;
    if (!damaged || (recall(ROUND) ?? recall(MEMORY)) === null) {
      return patch(area, trouble(error, openRound));
    }
    keep(recall(ROUND) === null ? null : Object(recall(MEMORY)), null);
    return openRound();
  }
  nextExercise();
  if (round.actions) since = Number.NaN;
}

function nextExercise() {
  place = round.exercises.findIndex((each) => !isDone(each));
  if (place < 0) return finishRound();
  [laid, remark, refused, since] = [[], null, "", performance.now()];
  draw();
  area.focus();
  say(question());
}

function question() {
  const { kind, given, total } = exercise();
  const gap = tr("{sum} + what makes {total}?", { sum: given.join(" + "), total });
  return kind === "missing" ? `${prompts[place]} ${gap}` : prompts[place];
}

/** The cards on the mat say the rest. */
function heading() {
  const { kind, total } = exercise();
  return kind === "every" ? tr("Find every way!") : tr("Make {number}.", { number: total });
}

function draw() {
  const choosing = place === 0 && laid.length < gaps() && !isDone(exercise());
  const picture = remark?.explanation && explained({ ...remark.explanation, result: "" });
  patch(
    area,
    progress(),
    h("h2", { class: "prompt" }, heading(), speaker(question)),
    h("div", { class: "felt" }, sum(), exercise().kind === "every" && waysFound()),
    h(
      "div",
      { class: "practice-talk", tabindex: remark && 0 },
      remark && bubble(remark.mood, remark.text, picture),
    ),
    h(
      "div",
      {
        class: choosing ? "practice-hand beckons along" : "practice-hand",
        role: "group",
        "aria-label": tr("Your cards"),
      },
      DIGITS.map(inHand),
    ),
    h("div", { class: "row centred practice-actions" }, actions()),
  );
}

function progress() {
  const count = round.exercises.length;
  const label = tr("Question {number} of {count}", { number: place + 1 || count, count });
  const stars = round.exercises.map((each, index) =>
    h("span", { class: isDone(each) ? "won" : index === place && "now" }, icon("star")),
  );
  return h("div", { class: "practice-progress", role: "img", "aria-label": label }, stars);
}

function sum() {
  const { given, total, length } = exercise();
  const slots = Array.from({ length: gaps() }, (_, slot) =>
    slot < laid.length
      ? cardButton(laid[slot], tr("Take back {card}", { card: laid[slot] }), "laid")
      : h("span", { class: "card-gap", role: "img", "aria-label": tr("Empty place") }, "?"),
  );
  const cards = [...given.map((digit) => digitCard(String(digit))), ...slots];
  const element = h(
    "div",
    { class: "card-sum" },
    cards.map((card, index) => [index > 0 && h("span", { class: "operator" }, "+"), card]),
    h("span", { class: "operator" }, "="),
    numberCard(total),
  );
  element.style.setProperty("--cards", String(length + 1));
  return element;
}

function waysFound() {
  const { ways, found, length } = exercise();
  const items = Array.from({ length: ways }, (_, index) => {
    const way = found[index];
    const terms = way ?? Array(length).fill("?");
    return h("li", { class: way && "found" }, way && icon("check"), terms.join(" + "));
  });
  return h("ul", { class: "ways-found plain-list", "aria-label": tr("Ways found") }, items);
}

/** @param {number} digit */
function inHand(digit) {
  const card = cardButton(digit, String(digit), "held");
  const unusable = isDone(exercise()) || exercise().given.includes(digit);
  card.setAttribute("aria-pressed", String(laid.includes(digit)));
  card.setAttribute("aria-disabled", String(unusable));
  return card;
}

/** @param {number} digit @param {string} label @param {string} where */
function cardButton(digit, label, where) {
  const attributes = { type: "button", class: "card-button", "aria-label": label };
  return h(
    "button",
    { ...attributes, "data-key": `${where}-${digit}`, onclick: () => toggle(digit) },
    digitCard(String(digit)),
  );
}

function actions() {
  const done = isDone(exercise());
  const ready = laid.length === gaps() && laid.join() !== refused;
  const main = done
    ? button("next", tr("Next"), nextExercise, "primary big beckons")
    : button("check", trc("verb", "Check"), check, ready ? "primary big beckons" : "big");
  main.dataset.key = "main";
  return [
    !done && helpLevel !== "none" && button("hint", tr("Hint"), hint, "round big sunny"),
    main,
  ];
}

/** @param {number} digit */
function toggle(digit) {
  if (isDone(exercise()) || busy) return;
  if (exercise().given.includes(digit)) {
    const text = tr("The {card} is there already. The cards must all be different.", {
      card: digit,
    });
    return tell("again", text);
  }
  const from = area.querySelector(`[data-key="held-${digit}"]`)?.getBoundingClientRect();
  const wasLaid = laid.includes(digit);
  laid = wasLaid ? laid.filter((other) => other !== digit) : [...laid.slice(0, gaps() - 1), digit];
  play(wasLaid ? "untap" : "card");
  announce(laid.length ? tr("Laid: {cards}", { cards: listed(laid) }) : tr("Laid: nothing"));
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
  const more = gaps() - laid.length;
  if (more)
    return tell("plain", trn("Choose {count} more card.", "Choose {count} more cards.", more));
  if (laid.join() === refused) return wiggle(area.querySelector(".card-sum"));
  const reply = await act("answer", { cards: laid, millis: Math.round(performance.now() - since) });
  if (!reply?.marking) return;
  const { right, message } = reply.marking;
  const done = isDone(exercise());
  since = performance.now();
  play(right ? "right" : "wrong");
  if (!right) refused = laid.join();
  else if (!done) laid = [];
  tell(right ? "good" : "again", message);
  if (right) confetti(area.querySelector(".card-sum"), done ? 18 : 8);
  else wiggle(area.querySelector(".card-sum"));
  if (done) find("[data-key=main]").focus();
  showHint(reply.hint);
}

async function hint() {
  showHint((await act("hint", {}))?.hint);
}

/** @param {CardHint | null | undefined} given */
function showHint(given) {
  if (!given) return;
  const { text, cards, explanation } = given;
  [laid, remark] = [cards, { mood: "hint", text, explanation }];
  say([text, ...(explanation?.steps ?? [])].join(" "));
  draw();
}

/** @param {string} path @param {object} message */
async function act(path, message) {
  if (busy) return null;
  busy = true;
  try {
    const reply = await ask(path, { seen: [round.name, round.actions], ...message });
    // This page was behind, as after a reply that got lost, and now catches up.
    if (!reply.marking && !reply.hint) nextExercise();
    return reply;
  } catch (error) {
    tell("again", messageOf(error));
    return null;
  } finally {
    busy = false;
  }
}

/** @param {Mood} mood @param {string} text */
function tell(mood, text) {
  remark = { mood, text };
  say(text);
  draw();
}

function finishRound() {
  /** @param {Exercise} each */
  const unaided = (each) => !each.wrong_tries && !each.hints;
  const praise = round.exercises.every(unaided)
    ? tr("Every one right first time!")
    : tr("You got them all. The tricky ones will come back for another go.");
  const recap = round.exercises.map((each) => {
    const ways = each.found.map((way) => way.join(" + "));
    const note = unaided(each) ? tr("Right first time") : tr("This will come back");
    return h(
      "li",
      { class: unaided(each) ? "green" : "orange" },
      icon(unaided(each) ? "check" : "again"),
      `${each.total} = ${listed(ways, "or")}`,
      h("span", { class: "visually-hidden" }, note),
    );
  });
  const panel = h(
    "div",
    { class: "panel stack centred round-done", tabindex: 0 },
    avatar("bot-easy"),
    progress(),
    h("h2", {}, tr("Round done!")),
    h("ul", { class: "plain-list" }, recap),
  );
  const again = button("again", tr("Again"), openRound, "primary big beckons");
  const puzzles = h("a", { class: "button big", href: "/kakuro" }, icon("grid"), tr("Kakuro"));
  area.replaceChildren(panel, h("div", { class: "after-round row centred" }, again, puzzles));
  again.focus();
  say(`${tr("Round done!")} ${praise}`);
  play("win");
  confetti(panel, 50);
  if (!isGuest) showWhatGrew(panel);
}

/** @param {HTMLElement} panel */
async function showWhatGrew(panel) {
  const seconds = Math.ceil((Date.now() - began) / 1000);
  const draw = await grownAt(`/api/practice/grown?seconds=${seconds}`);
  panel.append(draw() ?? "");
}

onKeys(area, (key) => {
  if (place < 0 || isDone(exercise())) return false;
  if (DIGITS.includes(Number(key))) return () => toggle(Number(key));
  if (key === "Backspace" && laid.length) return () => toggle(laid[laid.length - 1]);
  if (key === "h" && helpLevel !== "none") return hint;
  return key === "Enter" && document.activeElement === area && check;
});
mountSwitches();
openRound();
