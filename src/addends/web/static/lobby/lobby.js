/**
 * Everything about a table but its game: the lobby, the seats and the reactions.
 * A game against a bot needs none of it, so each part loads when it is first wanted.
 */

import { button, h, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { recall, remember } from "/static/settings.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */

/** A part that is missing for good must not reload the page for ever. */
const RELOAD_GAP_MILLISECONDS = 30_000;

/** @type {Promise<unknown> | undefined} */
let styles;

/** @param {string} href */
function stylesheet(href) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * A browser never retries an import that the network broke, so the cure is a reload. That waits
 * until the table has answered for every move in flight.
 * @template T
 * @param {Connection} connection
 * @param {Promise<T>} module
 */
async function load(connection, module) {
  styles ??= Promise.all(["/static/setup/setup.css", "/static/lobby/lobby.css"].map(stylesheet));
  try {
    return (await Promise.all([module, styles]))[0];
  } catch (error) {
    if (Date.now() - Number(recall("reloaded")) < RELOAD_GAP_MILLISECONDS) throw error;
    await connection.settled();
    remember("reloaded", Date.now());
    location.reload();
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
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
 * @param {HTMLElement} pastime Something to do while the others come.
 */
export function mountLobby(element, connection, pastime) {
  once(
    connection,
    (room) => room.phase === "lobby",
    async () =>
      (await load(connection, import("./waiting-room.js"))).showLobby(element, connection, pastime),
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
  const openPlayers = async () =>
    (await load(connection, import("./menu.js"))).openMenu(connection);
  const reactions = () => load(connection, import("./reactions.js"));
  const openReactions = async () => (await reactions()).openReactions(connection);

  const players = button("people", tr("Players"), whenLive(openPlayers), "round");
  const react = button("smile", tr("Say something"), whenLive(openReactions), "round");
  element.append(react, players);

  connection.on("room", (room) => {
    const hasCompany = room.watchers > 0 || peopleElsewhere(room);
    react.hidden = !(room.policy.reactions && room.you.seats.length && hasCompany);
  });
  connection.on("reacted", async (reacted) =>
    (await reactions()).showReaction(connection, reacted),
  );
  once(
    connection,
    (room) => peopleElsewhere(room) || !room.you.seats.length || room.requests.length > 0,
    async () => (await load(connection, import("./alerts.js"))).watchSeats(connection),
  );
}

/** @param {Room} room */
function peopleElsewhere(room) {
  return room.seats.filter((seat) => !seat.bot).length > room.you.seats.length;
}
