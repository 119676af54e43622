/** A card for each seat, and behind it whatever this visitor may do with that seat. */

import { ask } from "/static/connection.js";
import { avatar, button, confirmed, h, icon, named } from "/static/dom.js";
import { tr } from "/static/language.js";
import { BOTS, botChips, editPerson, recallPerson, rememberPerson } from "/static/setup/people.js";
import { liveDialog, ownSeat, pictured, takenAvatars } from "./room.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Child } from "/static/dom.js" */
/** @import { Room } from "/static/structs.js" */
/** @import { Person } from "/static/setup/people.js" */

/** @typedef {{ type: "edit" | "sit" | "stand_in" | "come_back" | "remove" | "pass_hosting" }} SeatCommand */
/** @typedef {{ symbol: string, label: string, kind?: string, run: () => unknown }} Action */

/**
 * @param {Room} room
 * @param {number} index
 */
function badges(room, index) {
  const seat = room.seats[index];
  /** @type {(colour: string, symbol: string, text: string) => Child} */
  const badge = (colour, symbol, text) =>
    h("span", { class: `badge ${colour}` }, icon(symbol), text);
  return [
    ownSeat(room, index) &&
      badge("green", "person", room.you.seats.length > 1 ? tr("Here") : tr("You")),
    seat === room.seats.find(({ host }) => host) &&
      pictured(tr("Host"), "badge orange", icon("crown")),
    seat.bot && badge("purple", "bot", BOTS[seat.bot].level),
    seat.stand_in && badge("purple", "bot", tr("Bot playing")),
    !seat.present && badge("red", "wifi", tr("Away")),
  ];
}

/**
 * @param {Room} room
 * @param {number} index
 * @param {(() => unknown) | null} onclick
 */
export function seatCard(room, index, onclick) {
  const seat = room.seats[index];
  const content = [
    avatar(seat),
    h("strong", {}, named(seat.name)),
    h("span", { class: "badges" }, ...badges(room, index)),
  ];
  const card = onclick
    ? h("button", { type: "button", "data-key": `seat-${seat.name}`, onclick }, content)
    : h("div", {}, content);
  card.className = seat.present ? "seat-card" : "seat-card away";
  return h("li", {}, card);
}

/**
 * @param {Connection} connection
 * @param {Room} room
 * @param {Child} [spare] Cards to follow the seats.
 */
export function seatList(connection, room, spare) {
  const cards = room.seats.map((seat, index) => {
    const opens = actionsFor(connection, room, index).length > 0;
    return seatCard(room, index, opens ? () => openSeat(connection, seat.name) : null);
  });
  return h("ol", { class: "plain-list seat-cards", "aria-label": tr("Seats") }, cards, spare);
}

/**
 * The host's list of people who were removed, each with a way back in.
 * @param {Connection} connection
 * @param {Room} room
 */
export function removedList(connection, room) {
  const readmit = room.removed.map(({ name, ticket }) =>
    button(
      "undo",
      tr("Let {name} back in", { name }),
      () => ask(connection, { type: "admit", ticket }),
      "small",
    ),
  );
  return readmit.length > 0 && h("div", { class: "row" }, readmit);
}

/**
 * Seats a person at this device: in a new seat, or in place of a bot.
 * @param {Connection} connection
 * @param {Person} person
 * @param {number} [seat]
 */
export function sit(connection, person, seat) {
  rememberPerson(connection.room?.you.seats.length ?? 0, person);
  return ask(connection, { type: "sit", ...person, seat });
}

/**
 * @param {Connection} connection
 * @param {Room} room
 * @param {number} [seat]
 * @param {Person} [draft] What has been chosen already.
 */
export async function chooseAndSit(connection, room, seat, draft) {
  const [pupil] = room.you.signed_in;
  if (pupil) return ask(connection, { type: "sit", learner: pupil.learner, seat });
  const taken = takenAvatars(room);
  const person = await editPerson(draft ?? recallPerson(room.you.seats.length, taken), taken);
  return person && sit(connection, person, seat);
}

/**
 * A pupil who is signed in here has a name and an animal already, and plays as themselves.
 * @param {Connection} connection
 * @param {Room} room
 * @param {string} [kind]
 */
export function pupilButtons(connection, room, kind = "") {
  return room.you.signed_in.map(({ learner, name, avatar: animal }) => {
    const sitDown = () => ask(connection, { type: "sit", learner });
    const control = button("", tr("Sit down as {name}", { name }), sitDown, kind);
    control.prepend(avatar({ avatar: animal }));
    return control;
  });
}

/**
 * Seats shift while a dialog is open, but no two share a name.
 * @param {Room | null} room
 * @param {string} name
 */
function seatNamed(room, name) {
  return room?.seats.findIndex((seat) => seat.name === name) ?? -1;
}

/**
 * @param {Connection} connection
 * @param {string} name
 */
function openSeat(connection, name) {
  liveDialog(connection, { title: name }, (room, close) => {
    const index = seatNamed(room, name);
    const actions = index < 0 ? [] : actionsFor(connection, room, index);
    if (!actions.length) return null;
    const seat = room.seats[index];
    const levels =
      seat.bot &&
      room.you.host &&
      botChips("bot-level", tr("How well the bot plays"), seat.bot, (level) =>
        ask(connection, { type: "edit", seat: index, level }),
      );
    const buttons = actions.map(({ symbol, label, kind, run }) => {
      const closeAndRun = () => {
        close();
        run();
      };
      return button(symbol, label, closeAndRun, kind);
    });
    const actionList = h("div", { class: "seat-actions" }, buttons);
    return [levels, h("div", { class: "seat-sheet" }, !levels && avatar(seat), actionList)];
  });
}

/**
 * @param {Connection} connection
 * @param {Room} room
 * @param {number} index
 * @returns {Action[]}
 */
function actionsFor(connection, room, index) {
  const seat = room.seats[index];
  const own = ownSeat(room, index);
  const { host } = room.you;
  const { supervised } = room.policy;
  const inLobby = room.phase === "lobby";
  const playing = room.phase === "playing";

  /** @param {SeatCommand} command */
  function send(command) {
    const now = seatNamed(connection.room, seat.name);
    return now >= 0 && ask(connection, { ...command, seat: now });
  }
  /** @type {(symbol: string, label: string, type: SeatCommand["type"], kind?: string) => Action} */
  const sending = (symbol, label, type, kind) => ({
    symbol,
    label,
    kind,
    run: () => send({ type }),
  });

  async function edit() {
    if (!own) return;
    const { name, avatar: animal } = seat;
    const current = { name, avatar: animal, settings: own.settings };
    const person = await editPerson(current, takenAvatars(room, index));
    if (!person) return;
    rememberPerson(room.you.seats.indexOf(own), person);
    const change = { type: /** @type {const} */ ("edit"), ...person };
    await send(change);
  }

  /** @param {number} step */
  function shift(step) {
    const order = [...room.seats.keys()];
    order.splice(index + step, 0, ...order.splice(index, 1));
    return ask(connection, { type: "arrange", order });
  }

  const removal = own ? tr("Leave the table") : tr("Remove {name}", { name: seat.name });
  async function remove() {
    const question = own ? tr("Leave the table?") : tr("Remove {name}?", { name: seat.name });
    if (inLobby || (await confirmed(question, tr("A bot will play instead."), tr("Yes")))) {
      await send({ type: "remove" });
    }
  }

  const takeOver = () => chooseAndSit(connection, room, index);
  const last = room.seats.length - 1;
  const arranging = host && inLobby;
  const isOther = !own && !seat.bot;
  const mayRetake = isOther && seat.takeable && (!room.you.seats.length || !seat.present);
  const mayRemove = (host || own) && !supervised && (inLobby || !seat.bot);
  /** @type {(Action | false | null | undefined)[]} */
  const actions = [
    own && !own.pupil && { symbol: "pencil", label: tr("Change animal, name or help"), run: edit },
    own && playing && !seat.stand_in && sending("bot", tr("Take a break"), "stand_in"),
    own && seat.stand_in && sending("play", tr("I’m back"), "come_back", "primary"),
    host && isOther && seat.stand_in && sending("undo", tr("Give the seat back"), "come_back"),
    seat.replaceable && sending("bot", tr("Let a bot play for now"), "stand_in"),
    mayRetake && sending("person", tr("This is my seat"), "sit"),
    seat.bot && seat.takeable && { symbol: "person", label: tr("Take this seat"), run: takeOver },
    arranging && index > 0 && { symbol: "back", label: tr("Move earlier"), run: () => shift(-1) },
    arranging && index < last && { symbol: "next", label: tr("Move later"), run: () => shift(1) },
    host &&
      isOther &&
      !supervised &&
      seat.present &&
      sending("crown", tr("Make host"), "pass_hosting"),
    mayRemove && { symbol: "leave", label: removal, kind: "danger", run: remove },
  ];
  return room.phase === "closed" ? [] : actions.filter((action) => !!action);
}
