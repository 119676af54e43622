/**
 * Everything about a table but its game: the lobby, the seats and the reactions.
 * A game against a bot needs none of it, so each part loads when it is first wanted.
 */

import { button, h, toast } from "/static/dom.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/protocol.js" */

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @template T
 * @param {Promise<T>} module
 */
async function styled(module) {
  styles ??= Promise.all(
    ["/static/setup/setup.css", "/static/lobby/lobby.css"].map(
      (href) =>
        new Promise((done) => {
          document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
        }),
    ),
  );
  await styles;
  return module;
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
 */
export function mountLobby(element, connection) {
  once(
    connection,
    (room) => room.phase === "lobby",
    async () => (await styled(import("./waiting-room.js"))).showLobby(element, connection),
  );
}

/**
 * Adds the Players and Reactions buttons, and speaks up when a seat needs looking after.
 * @param {HTMLElement} element
 * @param {Connection} connection
 */
export function mountTableMenu(element, connection) {
  /**
   * A browser never tries a failed import again, so none is begun without a connection.
   * @param {() => unknown} open
   */
  const whenLive = (open) => () =>
    connection.status === "live" ? open() : toast("Wait until we have reconnected.");
  const openPlayers = async () => (await styled(import("./menu.js"))).openMenu(connection);
  const reactions = () => styled(import("./reactions.js"));
  const openReactions = async () => (await reactions()).openReactions(connection);

  const players = button("people", "Players", whenLive(openPlayers), "round");
  const react = button("smile", "Say something", whenLive(openReactions), "round");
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
    async () => (await styled(import("./alerts.js"))).watchSeats(connection),
  );
}

/** @param {Room} room */
function peopleElsewhere(room) {
  return room.seats.filter((seat) => !seat.bot).length > room.you.seats.length;
}
