/** Small tools for the parts of the page that follow the room. */

import { dialog, h, icon, patch } from "/static/dom.js";
import { trn } from "/static/language.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Child } from "/static/dom.js" */
/** @import { Room } from "/static/structs.js" */

/**
 * Calls `draw` now, and whenever the room changes. Returns a function that stops it.
 * @param {Connection} connection
 * @param {(room: Room) => void} draw
 */
export function follow(connection, draw) {
  const stop = connection.on("room", draw);
  if (connection.room) draw(connection.room);
  return stop;
}

/**
 * A dialog that is redrawn as the room changes, and closes when `draw` returns null.
 * @param {Connection} connection
 * @param {Omit<Parameters<typeof dialog>[0], "body">} options
 * @param {(room: Room, close: () => void) => Child} draw
 */
export function liveDialog(connection, options, draw) {
  const body = h("div", { class: "stack" });
  const stop = connection.on("room", redraw);
  const { close } = dialog({
    ...options,
    body,
    onClose() {
      stop();
      options.onClose?.();
    },
  });
  /** @param {Room} room */
  function redraw(room) {
    const content = draw(room, close);
    if (content === null) close();
    else patch(body, content);
  }
  if (connection.room) redraw(connection.room);
  return close;
}

/**
 * @param {Room} room
 * @param {number} index
 */
export function ownSeat(room, index) {
  return room.you.seats.find(({ seat }) => seat === index);
}

/** @param {Room} room Whether this device may ask for a seat. */
export function maySit(room) {
  return !room.policy.supervised && !room.you.removed && room.phase !== "closed";
}

/**
 * @param {Room} room
 * @param {number} [except]
 */
export function takenAvatars(room, except) {
  return room.seats
    .filter((seat, index) => !seat.bot && index !== except)
    .map((seat) => seat.avatar);
}

/**
 * A picture that stands for some words, which only screen readers and tooltips give.
 * @param {string} label
 * @param {string} kind
 * @param {Child[]} picture
 */
export function pictured(label, kind, ...picture) {
  const unseen = h("span", { class: "visually-hidden" }, label);
  return h(
    "span",
    { class: kind, title: label },
    h("span", { class: "pictured", "aria-hidden": true }, ...picture),
    unseen,
  );
}

/** @param {Room} room */
export function watchers({ watchers: count }) {
  const label = trn("{count} watching", "{count} watching", count);
  return count > 0 && pictured(label, "hint", icon("eye"), count);
}
