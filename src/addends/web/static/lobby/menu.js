/** The Players dialog of a game in progress. */

import { button, confirmed, h } from "/static/dom.js";
import { invitePanel } from "./invite.js";
import { ask, liveDialog } from "./room.js";
import { removedList, seatList } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/protocol.js" */

/** @param {Connection} connection */
export function openMenu(connection) {
  /** @type {HTMLElement | undefined} */
  let invite;
  liveDialog(connection, { title: "Players", kind: "wide" }, (room, close) => {
    if (room.phase === "lobby" || room.phase === "closed") return null;
    if (!room.policy.supervised) invite ??= invitePanel(room.code);
    const seats = h(
      "div",
      { class: "stack" },
      seatList(connection, room),
      room.watchers > 0 && h("p", { class: "hint" }, `${room.watchers} watching`),
      removedList(connection, room),
      room.you.host && room.phase === "playing" && hostControls(connection, room, close),
    );
    return h("div", { class: "lobby-panels" }, seats, invite);
  });
}

/**
 * @param {Connection} connection
 * @param {Room} room
 * @param {() => void} close
 */
function hostControls(connection, room, close) {
  function pause() {
    close();
    ask(connection, { type: "pause", paused: !room.paused });
  }
  /** @type {(type: string, question: string, effect: string) => () => Promise<void>} */
  const ending = (type, question, effect) => async () => {
    if (!(await confirmed(question, effect, "Yes"))) return;
    close();
    ask(connection, { type });
  };
  const finish = ending(
    "finish",
    "Finish after this round?",
    "The scores will then decide who wins.",
  );
  const stop = ending(
    "close",
    "End the game now?",
    "Nobody wins, and the game can’t be carried on.",
  );
  return h(
    "div",
    { class: "row lobby-rules" },
    button(room.paused ? "play" : "pause", room.paused ? "Play on" : "Pause", pause),
    room.finishing
      ? h("span", { class: "badge" }, "This is the last round")
      : button("flag", "Finish early", finish),
    button("close", "End game", stop),
  );
}
