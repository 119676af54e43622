/** The lobby: people arrive and sit down, and the host arranges the table and starts the game. */

import { api, messageOf } from "/static/api.js";
import { avatar, button, dialog, fill, h, icon, toast } from "/static/dom.js";
import { identityFields, recallPerson } from "/static/setup/people.js";
import { PRESETS, RulesPicker } from "/static/setup/rules.js";
import { invitePanel } from "./invite.js";
import { ask, follow, maySit, takenAvatars } from "./room.js";
import { chooseAndSit, removedList, seatList, sit } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/protocol.js" */
/** @import { GameChoices } from "/static/setup/choices.js" */

/**
 * @param {HTMLElement} element
 * @param {Connection} connection
 */
export async function showLobby(element, connection) {
  const game = await loadGame(connection.room?.game ?? "");
  const head = h("div", { class: "lobby-head" });
  const news = h("p", { class: "visually-hidden", role: "status" });
  const arrival = arrivalForm(connection);
  const seats = h("section", { class: "panel stack" });
  const invite = h("section", { class: "panel" });
  element.classList.add("lobby", "page", "stack");
  fill(element, head, arrival.element, h("div", { class: "lobby-panels" }, seats, invite), news);

  follow(connection, (room) => {
    element.hidden = room.phase !== "lobby";
    if (element.hidden) {
      for (const part of [head, seats, invite]) fill(part);
      return;
    }
    fill(head, heading(game, room), starter(connection, room));
    arrival.update(room);
    fill(seats, seating(connection, game, room));
    invite.hidden = room.policy.supervised;
    if (!invite.hidden && !invite.firstChild) {
      fill(invite, h("h2", { class: "centred" }, "Invite friends"), invitePanel(room.code));
    }
    const seated = `At the table: ${room.seats.map(({ name }) => name).join(", ") || "nobody"}.`;
    if (news.textContent !== seated) news.textContent = seated;
  });
}

/**
 * @param {string} name
 * @returns {Promise<GameChoices>}
 */
function loadGame(name) {
  return api(`/api/games/${name}`).catch(async (error) => {
    toast(messageOf(error), 2000);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return loadGame(name);
  });
}

/**
 * @param {GameChoices} game
 * @param {Room} room
 */
function heading(game, room) {
  const home = { href: room.lesson ? "/class" : "/", "aria-label": "Home", "data-key": "home" };
  return [
    h("a", { class: "button round", ...home }, icon("home")),
    h("img", { src: game.picture, alt: "" }),
    h("h1", {}, game.title),
  ];
}

/**
 * @param {Connection} connection
 * @param {Room} room
 */
function starter(connection, room) {
  if (room.you.host) {
    const start = button("play", "Start", () => ask(connection, { type: "start" }), "primary big");
    start.classList.toggle("primary", room.seats.length >= room.players[0]);
    return start;
  }
  const host = room.seats.find((seat) => seat.host);
  const name = host?.name ?? (room.policy.supervised ? "your teacher" : "the host");
  return h(
    "p",
    { class: "lobby-waiting" },
    host && avatar(host),
    h("span", { class: "pulsing" }, icon("clock")),
    `Waiting for ${name} to start`,
  );
}

/**
 * A newcomer's way to sit down. What they have typed survives other people's arrival.
 * @param {Connection} connection
 */
function arrivalForm(connection) {
  const person = recallPerson(0, []);
  const identity = identityFields(person, "arrival");
  const sitDown = h("button", { class: "button primary big" }, icon("check"), "Sit down");
  const element = h(
    "form",
    { class: "panel stack arrival", hidden: true },
    h("h2", {}, "Pick your animal"),
    identity.element,
    sitDown,
    h("p", { class: "hint" }, "Already have a seat here? Tap it below. To watch, just wait."),
  );
  let sitting = false;
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sitting) return;
    sitting = true;
    // On success the form stays shut until the room shows the seat, so a double tap takes one.
    if (!(await sit(connection, person))) sitting = false;
  });

  /** @param {Room} room */
  function update(room) {
    const hasSpace = room.seats.length < room.players[1];
    element.hidden = room.you.host || room.you.seats.length > 0 || !maySit(room) || !hasSpace;
    if (element.hidden) sitting = false;
    else identity.offerAllBut(takenAvatars(room));
  }
  return { element, update };
}

/**
 * @param {Connection} connection
 * @param {GameChoices} game
 * @param {Room} room
 */
function seating(connection, game, room) {
  const [, most] = room.players;
  const { host, removed } = room.you;
  const hasSpace = room.seats.length < most;
  const empty = Array.from(
    { length: Math.max(Math.min(most, 4) - room.seats.length, hasSpace ? 1 : 0) },
    () => h("li", { class: "seat-card empty" }, icon("person"), "Free seat"),
  );
  const addBot = () => ask(connection, { type: "add_bot", level: "easy" });
  const addPerson = () => chooseAndSit(connection, room);
  const watching = room.watchers > 0 && ` · ${room.watchers} watching`;
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, "Who is playing?"),
      h("span", { class: "hint" }, `${room.seats.length} of ${most} seats`, watching),
    ),
    removed && h("p", { class: "notice" }, "The host has taken you off this table. You can watch."),
    seatList(connection, room, empty),
    hasSpace &&
      h(
        "div",
        { class: "row" },
        host && button("bot", "Add a bot", addBot),
        maySit(room) &&
          (host || room.you.seats.length > 0) &&
          button("plus", "Add a person here", addPerson),
      ),
    removedList(connection, room),
    h(
      "div",
      { class: "row spread lobby-rules" },
      h("p", { class: "row" }, rulesInBrief(game, room)),
      host &&
        button("settings", "Change rules", () => changeRules(connection, game, room), "small"),
    ),
  ];
}

/**
 * @param {GameChoices} game
 * @param {Room} room
 */
function rulesInBrief(game, room) {
  const picker = new RulesPicker(game, room.preset);
  picker.load(room.options, room.seats.length);
  const { symbol, title } = PRESETS[room.preset];
  const { mode } = picker;
  const changes = picker.changed.map(({ name, label }) => {
    const value = room.options[name];
    const text = typeof value === "boolean" ? (value ? "on" : "off") : value;
    return h("span", { class: "badge" }, `${label}: ${text}`);
  });
  return [
    h("span", { class: "badge blue" }, icon(symbol), title),
    mode && h("span", { class: "badge teal" }, icon(mode.icon), mode.label),
    changes,
  ];
}

/**
 * @param {Connection} connection
 * @param {GameChoices} game
 * @param {Room} room
 */
function changeRules(connection, game, room) {
  const picker = new RulesPicker(game, room.preset);
  picker.load(room.options, room.seats.length);
  async function save() {
    if (!picker.reportValidity()) return;
    const command = { type: "configure", preset: picker.preset, options: picker.houseRules };
    if (await ask(connection, command)) close();
  }
  const { close } = dialog({
    title: "What kind of game?",
    body: picker.element,
    actions: button("check", "Use these rules", save, "primary"),
  });
}
