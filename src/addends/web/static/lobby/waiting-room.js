/** The lobby: people arrive and sit down, and the host arranges the table and starts the game. */

import { api, messageOf } from "/static/api.js";
import { ask } from "/static/connection.js";
import { avatar, button, dialog, h, icon, patch, toast } from "/static/dom.js";
import { listed, tr, trc, trn } from "/static/language.js";
import { plusButton } from "/static/setup/controls.js";
import { CLASSIC, EXAMPLES, inMinutes, KindPicker } from "/static/setup/kind.js";
import { PRESET_ICONS, RulesPicker } from "/static/setup/rules.js";
import { speaker } from "/static/speech.js";
import { invitePanel } from "./invite.js";
import { lobbyArrival } from "./newcomer.js";
import { follow, maySit, pictured, watchers } from "./room.js";
import { chooseAndSit, pupilButtons, removedList, seatList } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */
/** @import { GameChoices } from "/static/setup/choices.js" */

/**
 * @param {HTMLElement} element
 * @param {Connection} connection
 * @param {HTMLElement} pastime
 */
export async function showLobby(element, connection, pastime) {
  const game = await loadGame(connection.room?.game ?? "");
  const head = h("div", { class: "lobby-head" });
  const news = h("p", { class: "visually-hidden", role: "status" });
  const seats = h("section", { class: "panel stack" });
  const invite = h("section", { class: "panel" });
  element.classList.add("lobby", "page", "stack");
  element.replaceChildren(
    head,
    lobbyArrival(connection),
    pastime,
    h("div", { class: "lobby-panels" }, seats, invite),
    news,
  );

  follow(connection, (room) => {
    element.hidden = room.phase !== "lobby";
    if (element.hidden) {
      for (const part of [head, seats, invite]) patch(part);
      return;
    }
    patch(head, heading(game, room), starter(connection, room));
    patch(seats, seating(connection, game, room));
    invite.hidden = room.policy.supervised;
    if (!invite.hidden && !invite.firstChild) {
      patch(
        invite,
        h("h2", { class: "visually-hidden" }, tr("Invite friends")),
        invitePanel(room.code),
      );
    }
    const names = listed(room.seats.map(({ name }) => name));
    const seated = names ? tr("At the table: {names}.", { names }) : tr("Nobody is at the table.");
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
  const home = { href: room.lesson ? "/class" : "/", "aria-label": tr("Home"), "data-key": "home" };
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
    const kind = room.seats.length >= room.players[0] ? "primary big beckons" : "big";
    return button("play", tr("Start"), () => ask(connection, { type: "start" }), kind);
  }
  const host = room.seats.find((seat) => seat.host);
  const nameless = room.policy.supervised ? tr("Wait for your teacher") : tr("Wait for the host");
  const words = host ? tr("Wait for {name}", { name: host.name }) : nameless;
  return h(
    "p",
    { class: "lobby-waiting" },
    host && avatar(host),
    h("span", { class: "pulsing" }, icon("clock")),
    h("span", { class: "named" }, words),
    speaker(() => words),
  );
}

/**
 * @param {Connection} connection
 * @param {GameChoices} game
 * @param {Room} room
 */
function seating(connection, game, room) {
  const [, most] = room.players;
  const { host } = room.you;
  const hasSpace = room.seats.length < most;
  const empty = Array.from(
    { length: Math.max(Math.min(most, 4) - room.seats.length, hasSpace ? 1 : 0) },
    () => h("li", { class: "seat-card empty" }, pictured(tr("Free seat"), "", icon("person"))),
  );
  const pupils =
    hasSpace && maySit(room) ? pupilButtons(connection, room, "primary big beckons") : [];
  const addBot = () => ask(connection, { type: "add_bot", level: "easy" });
  const addPerson = () => chooseAndSit(connection, room);
  const taken = room.seats.length;
  const count = trn("{taken} of {count} seat", "{taken} of {count} seats", most, { taken });
  return [
    h("h2", { class: "visually-hidden" }, tr("Who is playing?")),
    h(
      "p",
      { class: "row" },
      pictured(count, "hint", icon("people"), `${taken} / ${most}`),
      watchers(room),
    ),
    pupils.length > 0 && h("div", { class: "row" }, pupils),
    seatList(connection, room, empty),
    hasSpace &&
      h(
        "div",
        { class: "row" },
        host && plusButton("bot", tr("Add a bot"), addBot),
        maySit(room) &&
          !room.you.signed_in.length &&
          (host || room.you.seats.length > 0) &&
          plusButton("person", tr("Add a person here"), addPerson),
      ),
    removedList(connection, room),
    h(
      "div",
      { class: "row spread lobby-rules" },
      h("p", { class: "row" }, rulesInBrief(game, room)),
      host &&
        button("settings", tr("Change rules"), () => changeRules(connection, game, room), "round"),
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
  const { mode } = picker;
  const way = mode && h("span", { class: "badge teal" }, icon(mode.icon), mode.label);
  if (room.fit) {
    const notes = [EXAMPLES[room.fit.within], inMinutes(room.fit.minutes)];
    return [
      pictured(tr("Sums that fit us"), "badge blue", icon("people")),
      notes.map((note) => h("span", { class: "badge" }, note)),
      way,
    ];
  }
  const changes = picker.changed.map(({ name, label, zero }) => {
    const value = room.options[name];
    const switched = value ? trc("switch", "on") : trc("switch", "off");
    const text = typeof value === "boolean" ? switched : value || zero || value;
    return h("span", { class: "badge" }, tr("{rule}: {value}", { rule: label, value: text }));
  });
  return [
    h("span", { class: "badge blue" }, icon(PRESET_ICONS[room.preset]), game.titles[room.preset]),
    way,
    changes,
  ];
}

/**
 * @param {Connection} connection
 * @param {GameChoices} game
 * @param {Room} room
 */
function changeRules(connection, game, room) {
  const picker = new KindPicker(game, room.preset);
  // A fitted game's options are not house rules, apart from its way to play.
  const ways = Object.entries(room.options).filter(
    ([name]) => name in (game.modes[0]?.options ?? {}),
  );
  picker.minutes = room.fit?.minutes ?? picker.minutes;
  picker.setSize(room.fit?.within ?? CLASSIC);
  picker.rules.load(room.fit ? Object.fromEntries(ways) : room.options, room.seats.length);
  async function save() {
    if (!picker.reportValidity()) return;
    if (await ask(connection, { type: "configure", ...picker.chosen })) close();
  }
  const { close } = dialog({
    title: tr("What kind of game?"),
    body: picker.element,
    actions: button("check", tr("Use these rules"), save, "primary"),
  });
}
