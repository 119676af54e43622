/** Speaks up when a seat needs a decision: a latecomer, a player gone, a player back. */

import { avatar, button, h, icon, toast } from "/static/dom.js";
import { ask, follow, liveDialog, maySit } from "./room.js";
import { chooseAndSit, seatCard } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/protocol.js" */

/** Longer than a reload or a dip in the Wi-Fi takes. */
const AWAY_MILLISECONDS = 8000;
const STALLING_MILLISECONDS = 60_000;
/** Marks a projector's address, so that a reload does not ask again. */
const WATCHING = "#watch";

/** @param {Connection} connection */
export function watchSeats(connection) {
  const { room } = connection;
  const late = room && room.phase !== "lobby" && !room.you.seats.length && !room.you.host;
  if (late && maySit(room) && location.hash !== WATCHING) welcome(connection);
  follow(connection, requestsAsker(connection));
  watchAbsences(connection);
  follow(connection, changeTeller());
}

/** @param {Connection} connection */
function welcome(connection) {
  const options = { title: "This game has started", kind: "wide" };
  liveDialog(connection, options, (room, close) => {
    if (room.you.seats.length || room.phase === "lobby" || !maySit(room)) return null;
    /** @type {(title: string, bots: boolean, take: (seat: number) => unknown) => any} */
    const group = (title, bots, take) => {
      const cards = room.seats.flatMap((seat, index) =>
        Boolean(seat.bot) === bots ? [seatCard(room, index, () => take(index))] : [],
      );
      const list = h("ul", { class: "plain-list seat-cards" }, cards);
      return cards.length > 0 && h("section", {}, h("h3", {}, title), list);
    };
    function watch() {
      history.replaceState(null, "", WATCHING);
      close();
    }
    return [
      h(
        "div",
        { class: "columns" },
        group("Were you playing? Tap yourself.", false, (seat) =>
          ask(connection, { type: "sit", seat }),
        ),
        group("New? Take a bot’s seat.", true, (seat) => chooseAndSit(connection, room, seat)),
      ),
      button("eye", "Just watch", watch, "big"),
    ];
  });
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
    const yes = button("check", "Yes, let them in", answer(true), "primary big");
    // The question can appear under a finger that was on its way to a card.
    yes.disabled = true;
    setTimeout(() => yes.removeAttribute("disabled"), 700);
    const onClose = () => {
      asking = false;
      if (connection.room) askHost(connection.room);
    };
    liveDialog(connection, { title: `Is this ${name}?`, dismissible: false, onClose }, (now) => {
      const request = now.requests.find((other) => other.ticket === ticket);
      if (!request) return null;
      const seat = now.seats[request.seat ?? -1];
      const warning = seat?.present && ` ${name} still seems to be here, so check first.`;
      return [
        h(
          "div",
          { class: "seat-sheet" },
          seat && avatar(seat),
          h("p", {}, `Somebody on another device asks for ${name}’s seat.`, warning),
        ),
        h("div", { class: "row centred" }, button("close", "No", answer(false), "big"), yes),
      ];
    });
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
        seat.present ? `${seat.name} is taking a while.` : `${seat.name} has gone away.`,
        button("bot", "Let a bot play", standIn, "primary small"),
        button("clock", "Wait", () => wait(index, STALLING_MILLISECONDS), "small"),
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
      if (seat) stopWaiting = toast([avatar(seat), "Asking the host to let you in…"], 0);
      else if (you.seats.length <= (before?.seats.length ?? 0)) toast("The host said no.");
    }
    if (before && !lesson) {
      if (you.host && !before.host) toast([icon("crown"), "You are the host now."]);
      if (you.removed && !before.removed) toast("The host has taken you off this table.");
      else if (before.seats.length && !you.seats.length)
        toast([icon("eye"), "You are watching now."]);
    }
    before = you;
  };
}
