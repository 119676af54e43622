/**
 * Everything about a table but its game: the lobby, the seats and the reactions.
 * A game against a bot needs none of it, so each part loads when it is first wanted.
 */

import { button, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { include, later, loadTheRest } from "/static/table/later.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */

/** @type {Promise<unknown> | undefined} */
let styles;

/** @template T @param {() => Promise<T>} module */
function load(module) {
  return later(async () => {
    styles ??= Promise.all(["/static/setup/setup.css", "/static/lobby/lobby.css"].map(include));
    return (await Promise.all([module(), styles]))[0];
  });
}

/**
 * Calls `start` once, for the first room that is `wanted`.
 * @param {Connection} connection
 * @param {(room: Room) => boolean} wanted
 * @param {() => unknown} start
 */
function once(connection, wanted, start) {
  const stop = connection.on("room", (room) => {
    if (!wanted(room)) return;
    stop();
    start();
  });
}

/**
 * Shows the lobby in `element` whenever the table is in it.
 * @param {HTMLElement} element
 * @param {Connection} connection
 * @param {Promise<HTMLElement>} pastime Something to do while the others come.
 */
export function mountLobby(element, connection, pastime) {
  once(
    connection,
    (room) => room.phase === "lobby",
    async () => {
      const { showLobby } = await load(() => import("./waiting-room.js"));
      showLobby(element, connection, await pastime);
    },
  );
}

/**
 * Adds the Players and Reactions buttons, and speaks up when a seat needs looking after.
 * @param {HTMLElement} element
 * @param {Connection} connection
 */
export function mountTableMenu(element, connection) {
  let opening = false;
  /** @param {() => unknown} open */
  const whenLive = (open) => async () => {
    if (opening) return;
    opening = true;
    if (connection.status === "live") await open();
    else toast(tr("Wait until we have reconnected."));
    opening = false;
  };
  const openPlayers = async () => (await load(() => import("./menu.js"))).openMenu(connection);
  const reactions = () => load(() => import("./reactions.js"));
  const openReactions = async () => (await reactions()).openReactions(connection);

  const players = button("people", tr("Players"), whenLive(openPlayers), "round");
  const react = button("smile", tr("Say something"), whenLive(openReactions), "round");
  element.append(react, players);

  connection.on("room", (room) => {
    const hasCompany = room.watchers > 0 || peopleElsewhere(room);
    react.hidden = !(room.policy.reactions && room.you.seats.length && hasCompany);
    // A device with no seat has no tap to wait for, and if it was removed, no table to draw.
    if (!room.you.seats.length) loadTheRest();
  });
  connection.on("reacted", async (reacted) =>
    (await reactions()).showReaction(connection, reacted),
  );
  once(
    connection,
    (room) => peopleElsewhere(room) || !room.you.seats.length || room.requests.length > 0,
    async () => (await load(() => import("./alerts.js"))).watchSeats(connection),
  );
}

/** @param {Room} room */
function peopleElsewhere(room) {
  return room.seats.filter((seat) => !seat.bot).length > room.you.seats.length;
}
