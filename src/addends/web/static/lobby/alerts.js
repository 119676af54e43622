/** Speaks up when a seat needs a decision: a latecomer, a player gone, a player back. */

import { ask } from "/static/connection.js";
import { avatar, button, h, icon, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { welcomeLatecomers } from "./newcomer.js";
import { follow, liveDialog } from "./room.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */

/** Longer than a reload or a dip in the Wi-Fi takes. */
const AWAY_MILLISECONDS = 8000;
const STALLING_MILLISECONDS = 60_000;

/** @param {Connection} connection */
export function watchSeats(connection) {
  welcomeLatecomers(connection);
  follow(connection, requestsAsker(connection));
  follow(connection, removalTeller(connection));
  watchAbsences(connection);
  follow(connection, changeTeller());
}

/**
 * A removed player is sent no more of the game, so this stays until they leave or are let back.
 * @param {Connection} connection
 */
function removalTeller(connection) {
  let told = false;
  /** @param {Room} room */
  return ({ you }) => {
    if (you.removed && !told) {
      const options = { title: tr("You are out of this game"), dismissible: false };
      liveDialog(connection, options, (room) =>
        room.you.removed
          ? [
              h(
                "div",
                { class: "seat-sheet lead" },
                avatar("owl"),
                tr("Ask the host to let you back in."),
              ),
              h("a", { class: "button primary big", href: "/" }, icon("home"), tr("Games")),
            ]
          : null,
      );
    }
    told = you.removed;
  };
}

/**
 * Puts each request for a seat to the host, one at a time.
 * @param {Connection} connection
 */
function requestsAsker(connection) {
  let asking = false;
  /** @param {Room} room */
  return function askHost(room) {
    if (asking || !room.requests.length) return;
    asking = true;
    const { ticket, name } = room.requests[0];
    /** @param {boolean} allow */
    const answer = (allow) => () => ask(connection, { type: "admit", ticket, allow });
    const yes = button("check", tr("Yes, let them in"), answer(true), "primary big");
    const answers = h(
      "div",
      { class: "row centred" },
      button("close", tr("No"), answer(false), "big"),
      yes,
    );
    // The question can appear under a finger that was on its way to a card.
    yes.disabled = true;
    setTimeout(() => yes.removeAttribute("disabled"), 700);
    const onClose = () => {
      asking = false;
      if (connection.room) askHost(connection.room);
    };
    liveDialog(
      connection,
      { title: tr("Is this {name}?", { name }), dismissible: false, onClose },
      (now) => {
        const request = now.requests.find((other) => other.ticket === ticket);
        if (!request) return null;
        const seat = now.seats[request.seat ?? -1];
        const warning = seat?.present && [" ", tr("{name} is still here. Check first!", { name })];
        return [
          h(
            "div",
            { class: "seat-sheet" },
            seat && avatar(seat),
            h("p", { class: "named" }, tr("Another device wants this seat."), warning),
          ),
          answers,
        ];
      },
    );
  };
}

/**
 * The seat that the game is waiting for and a bot could keep, with how long to be patient.
 * @param {Connection} connection
 */
function holdUp({ room, update }) {
  if (!room || !update || room.paused || !room.you.seats.length) return null;
  const awaited = [...(update.sights[0]?.view.waiting ?? []), ...(update.checking ?? [])];
  const replaceable = awaited.filter((index) => room.seats[index]?.replaceable);
  const gone = replaceable.find((index) => !room.seats[index].present);
  if (gone !== undefined) return { index: gone, key: `${gone}`, patience: AWAY_MILLISECONDS };
  if (!replaceable.length) return null;
  // Others may replace a player only after a long wait. A host always may, so we keep the time.
  const patience = room.you.host ? STALLING_MILLISECONDS : 0;
  return { index: replaceable[0], key: `${replaceable[0]} ${update.number}`, patience };
}

/**
 * Offers a bot for one player at a time, who has gone or has kept everyone waiting.
 * @param {Connection} connection
 */
function watchAbsences(connection) {
  /** @type {string | undefined} */
  let current;
  let withdraw = () => {};

  /** @param {number} index */
  function offer(index) {
    const seat = connection.room?.seats[index];
    if (!seat) return;
    const standIn = () => ask(connection, { type: "stand_in", seat: index });
    withdraw = toast(
      [
        avatar(seat),
        seat.present
          ? tr("{name} is taking a while.", { name: seat.name })
          : tr("{name} has gone away.", { name: seat.name }),
        button("bot", tr("Let a bot play"), standIn, "primary small"),
        button("clock", tr("Wait"), () => wait(index, STALLING_MILLISECONDS), "small"),
      ],
      0,
    );
  }

  /**
   * @param {number} index
   * @param {number} milliseconds
   */
  function wait(index, milliseconds) {
    withdraw();
    const timer = setTimeout(offer, milliseconds, index);
    withdraw = () => clearTimeout(timer);
  }

  function review() {
    const delay = holdUp(connection);
    if (delay?.key === current) return;
    current = delay?.key;
    withdraw();
    if (delay) wait(delay.index, delay.patience);
  }

  connection.on("update", review);
  follow(connection, review);
}

/** Says what has happened to this device's own place at the table. */
function changeTeller() {
  /** @type {Room["you"] | undefined} */
  let before;
  let stopWaiting = () => {};
  /** @param {Room} room */
  return ({ you, seats, lesson }) => {
    if (you.asking !== (before?.asking ?? null)) {
      stopWaiting();
      const seat = seats[you.asking ?? -1];
      if (seat) stopWaiting = toast([avatar(seat), tr("Asking the host…")], 0);
      else if (you.seats.length <= (before?.seats.length ?? 0)) toast(tr("The host said no."));
    }
    if (you.next && !before?.next) {
      toast([icon("clock"), tr("You will be in the next game.")], 10_000);
    }
    if (before && !lesson) {
      if (you.host && !before.host) toast([icon("crown"), tr("You are the host now.")]);
    }
    before = you;
  };
}
