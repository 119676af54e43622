/** The Players dialog of a game in progress. */

import { ask } from "/static/connection.js";
import { button, confirmed, h, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { invitePanel } from "./invite.js";
import { liveDialog, watchers } from "./room.js";
import { removedList, seatList } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */

/** @param {Connection} connection */
export function openMenu(connection) {
  /** @type {HTMLElement | undefined} */
  let invite;
  const panels = h("div", { class: "lobby-panels" });
  liveDialog(connection, { title: tr("Players"), kind: "wide" }, (room, close) => {
    if (room.phase === "lobby" || room.phase === "closed") return null;
    if (!room.policy.supervised) invite ??= invitePanel(room.code);
    const seats = h(
      "div",
      { class: "stack" },
      seatList(connection, room),
      watchers(room),
      removedList(connection, room),
      room.you.host && room.phase === "playing" && hostControls(connection, room, close),
    );
    patch(panels, seats, invite);
    return panels;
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
  /** @type {(type: "finish" | "close", question: string, effect: string) => () => Promise<void>} */
  const ending = (type, question, effect) => async () => {
    if (!(await confirmed(question, effect, tr("Yes")))) return;
    close();
    ask(connection, { type });
  };
  const finish = ending("finish", tr("Finish after this round?"), tr("The best score wins."));
  const stop = ending("close", tr("End the game now?"), tr("It ends for good. Nobody wins."));
  return h(
    "div",
    { class: "row lobby-rules" },
    button(
      room.paused ? "play" : "pause",
      room.paused ? tr("Play on") : tr("Pause"),
      pause,
      "sunny",
    ),
    room.finishing
      ? h("span", { class: "badge" }, tr("Last round"))
      : button("flag", tr("Finish early"), finish),
    button("trash", tr("End game"), stop),
  );
}
