/** The set-up page. It opens ready to play against a bot, so that one more tap starts a game. */

import { api, messageOf } from "/static/api.js";
import { AVATARS, avatar, button, find, h, icon, named, patch } from "/static/dom.js";
import { tr, trc, trn } from "/static/language.js";
import { recall, remember } from "/static/settings.js";
import { captioned, chips, plusButton } from "/static/setup/controls.js";
import { CLASSIC, EXAMPLES, KindPicker } from "/static/setup/kind.js";
import {
  BOTS,
  botChips,
  chooseChild,
  editPerson,
  HELP_LEVELS,
  nameOf,
  recallPerson,
  rememberPerson,
} from "/static/setup/people.js";
import { optionsQuery } from "/static/setup/rules.js";

/** @import { BotLevel } from "/static/structs.js" */
/** @import { Person } from "/static/setup/people.js" */
/** @import { GameChoices } from "./choices.js" */
/** @typedef {{ bot: BotLevel }} Bot */

const NO_COOKIES = tr("Please allow cookies for this address. One tells whose seat is whose.");

const form = find("#setup", HTMLFormElement);
const launch = find("#launch", HTMLButtonElement);
const problem = find("#problem");
/** @type {GameChoices} */
const game = JSON.parse(form.dataset.choices ?? "");
const [fewest, most] = game.players;
/** Those signed in here, whose games count in their progress. @type {Person[]} */
const pupils = JSON.parse(form.dataset.pupils ?? "");

/**
 * @template {string} Key
 * @param {string} name
 * @param {Record<Key, unknown>} allowed
 * @param {Key} fallback
 */
function lastChosen(name, allowed, fallback) {
  const keys = /** @type {Key[]} */ (Object.keys(allowed));
  return keys.find((key) => key === recall(name)) ?? fallback;
}

const kind = new KindPicker(game, lastChosen("preset", game.titles, "quick"));
const { rules } = kind;
/** Until a size of sums is asked for, it follows who is playing. */
let sizeIsChosen = false;
/** @type {(Person | Bot)[]} */
let seats = [];
let inviting = false;

const people = () => seats.filter((seat) => "settings" in seat);
const guests = () => people().filter((person) => !person.learner);

/** Nobody gets sums that are too big for them. Guests get what was last chosen here. */
function usualSize() {
  const known = people().flatMap((person) => person.within ?? []);
  const last = Number(recall("within"));
  return known.length ? Math.min(...known) : last in EXAMPLES ? last : CLASSIC;
}

/** @param {Person} [except] */
function takenAvatars(except) {
  return people().flatMap((person) => (person === except ? [] : [person.avatar]));
}

function addPerson() {
  const pupil = pupils.find((each) => !seats.includes(each));
  seats.push(pupil ?? recallPerson(guests().length, takenAvatars()));
}

function addBot() {
  seats.push({ bot: lastChosen("bot", BOTS, "easy") });
}

/** @param {string} lineUp */
function arrange(lineUp) {
  inviting = lineUp === "invite";
  seats = people().slice(0, lineUp === "together" ? most : 1);
  if (!seats.length) addPerson();
  while (!inviting && seats.length < fewest) (lineUp === "bot" ? addBot : addPerson)();
  draw();
}

function lineUpChips() {
  const [first, second] = people();
  const me = () => avatar(first ?? "fox");
  const friend = () => avatar(second ?? (AVATARS[first?.avatar] === "panda" ? "fox" : "panda"));
  const far = h("span", { class: "on-a-screen" }, friend());
  return chips({
    name: "line-up",
    legend: tr("Who to play with"),
    kind: "line-ups",
    choices: [
      {
        value: "bot",
        label: tr("Play a bot"),
        content: captioned([me(), avatar("bot-easy")], tr("Bot")),
      },
      {
        value: "together",
        label: tr("Share this device"),
        content: captioned([me(), friend()], tr("Share")),
      },
      {
        value: "invite",
        label: tr("Invite friends"),
        content: captioned([me(), far], tr("Invite")),
      },
    ],
    chosen: inviting ? "invite" : second ? "together" : "bot",
    onChoose: arrange,
  });
}

/** @param {Person} person */
const isAtHome = (person) => person.learner?.startsWith("guest:");

/** @param {Person} person */
function personRow(person) {
  async function edit() {
    const edited = await editPerson(person, takenAvatars(person));
    if (!edited) return;
    Object.assign(person, edited);
    rememberPerson(guests().indexOf(person), person);
    draw();
  }
  async function swap() {
    const guest = recallPerson(guests().length, takenAvatars());
    const others = pupils.filter((each) => each === person || !seats.includes(each));
    seats[seats.indexOf(person)] = (await chooseChild(others, guest)) ?? person;
    draw();
  }
  const help = HELP_LEVELS.find(({ value }) => value === person.settings.help) ?? HELP_LEVELS[0];
  const content = [
    avatar(person),
    h("span", { class: "player-words" }, h("strong", {}, named(nameOf(person)))),
    h("span", { class: "hint", title: help.title }, icon(help.symbol)),
  ];
  if (person.learner && !isAtHome(person)) {
    return h("div", { class: "player-button" }, content, icon("school"));
  }
  const label = `${tr("Change {name}", { name: nameOf(person) })}. ${help.title}`;
  const onclick = person.learner ? swap : edit;
  const attributes = { type: "button", class: "player-button", "aria-label": label, onclick };
  return h("button", attributes, content, icon(person.learner ? "people" : "pencil"));
}

/**
 * @param {Person | Bot} seat
 * @param {number} index
 */
function seatRow(seat, index) {
  const isBot = "bot" in seat;
  const content = isBot
    ? botChips(
        `bot-${index}`,
        tr("Player {number}, a bot", { number: index + 1 }),
        seat.bot,
        (level) => {
          seat.bot = level;
          remember("bot", level);
          draw();
        },
      )
    : personRow(seat);
  function remove() {
    seats.splice(index, 1);
    draw();
    find("#players > .row > button").focus();
  }
  // A host who invites others may leave the table to them, and watch.
  const removable = inviting || (seats.length > fewest && (isBot || people().length > 1));
  const label = isBot
    ? tr("Remove player {number}", { number: index + 1 })
    : tr("Remove {name}", { name: nameOf(seat) });
  return h("li", {}, content, removable && button("close", label, remove, "round quiet"));
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => void} add
 */
function adder(symbol, label, add) {
  function onclick() {
    if (seats.length < most) add();
    draw();
  }
  const control = plusButton(symbol, label, onclick);
  control.setAttribute("aria-disabled", String(seats.length >= most));
  return control;
}

function draw() {
  const later = h(
    "li",
    { class: "row code-later" },
    icon("qr"),
    h("span", { class: "visually-hidden" }, tr("Next you get a code for the others to join with.")),
    icon("next"),
    icon("device"),
  );
  patch(
    find("#players"),
    lineUpChips(),
    h("ol", { class: "plain-list seat-rows" }, seats.map(seatRow), inviting && later),
    h(
      "div",
      { class: "row" },
      adder("person", tr("Add a person"), addPerson),
      adder("bot", tr("Add a bot"), addBot),
      h(
        "span",
        { class: "visually-hidden", role: "status" },
        trn("{taken} of {count} seat", "{taken} of {count} seats", most, { taken: seats.length }),
      ),
    ),
  );
  patch(launch, icon(inviting ? "qr" : "play"), inviting ? tr("Invite") : trc("verb", "Play"));
  rules.setPlayers(seats.length);
  if (!sizeIsChosen) kind.setSize(usualSize());
}

async function start() {
  launch.disabled = true;
  problem.hidden = true;
  remember("preset", rules.preset);
  remember("minutes", kind.minutes);
  if (sizeIsChosen) remember("within", kind.within);
  try {
    const table = { seats, ...kind.chosen, invite: inviting };
    if (!navigator.cookieEnabled) throw new Error(NO_COOKIES);
    const { code } = await api(`/api/games/${game.name}/tables`, table);
    // Back then leads to "Carry on playing", and not to a Play button that would start afresh.
    location.replace(`/t/${code}`);
  } catch (error) {
    launch.disabled = false;
    problem.hidden = false;
    patch(problem, icon("warning"), messageOf(error));
    problem.scrollIntoView({ block: "nearest" });
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (kind.reportValidity()) start();
});

// Play comes along when a long list of choices scrolls its place out of sight.
new IntersectionObserver(
  (changes) => launch.classList.toggle("floating", !changes.pop()?.isIntersecting),
  { rootMargin: "-60px 0px 1000px" },
).observe(find(".launch"));

const blurb = find(".blurb");
const publishedBlurb = blurb.textContent;
kind.onChange = () => {
  const { options, fit } = kind.chosen;
  const make = Number(options.make);
  patch(blurb, make ? tr("In this game, the total to make is {make}.", { make }) : publishedBlurb);
  // The published words may say "ten", and a fitted game's total is not known yet.
  blurb.hidden = Boolean(fit);
  blurb.classList.toggle("visually-hidden", !make);
  for (const link of find(".game-banner .learn").querySelectorAll("a")) {
    link.search = optionsQuery(options);
  }
};
kind.onSize = () => {
  sizeIsChosen = true;
};
kind.minutes = Number(recall("minutes")) || kind.minutes;
rules.adopt(location.search);
sizeIsChosen = Object.keys(rules.houseRules).length > 0;

find("#rules").append(kind.element);
problem.after(rules.modesElement);
arrange("bot");
launch.disabled = false;
