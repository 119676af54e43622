/** A live table: joins the shell to the server, the lobby and the tutor. */

import { connect } from "/static/connection.js";
import { avatar, find, h, toast } from "/static/dom.js";
import { attach } from "/static/learn/live.js";
import { mountLobby, mountTableMenu } from "/static/lobby/lobby.js";
import { patch } from "./patch.js";
import { picture } from "./pictures.js";
import { captioned, command, tool, withoutNews } from "./scene.js";
import { openTable } from "./shell.js";
import { allowSound } from "./sound.js";
import { announce, askForReading, say } from "./speech.js";

/** @import { Command, Room, Sight, Update } from "/static/protocol.js" */
/** @import { Frame } from "./types.js" */

/** Seconds for which one slow reader may keep the bots, and so other people, waiting. */
const LONGEST_WAIT_IN_COMPANY = 20;

const root = find(".table");
const { code = "", game = "" } = root.dataset;
export const table = await openTable(root, { game, send: move });
export const connection = connect(code);
mountLobby(find("#lobby"), connection);
mountTableMenu(find("[data-part=menu]"), connection);

/** When the last update came, and which match it belongs to. */
let heard = { at: 0, match: 0 };
/** The last match whose result this device has chosen to leave. */
let leftResultOf = "";

/** @param {number} seat @param {string} text */
async function move(seat, text) {
  const reply = await connection.play(seat, text);
  if (reply.type === "refused" && !reply.quiet) table.refuse(seat, reply);
}

/** @param {Command} request */
async function ask(request) {
  const reply = await connection.send(request);
  if (reply.type === "refused" && !reply.quiet) toast(reply.message);
}

const matchId = () => `${code} ${heard.match}`;

/** @param {Room} room */
const ownSeats = (room) => room.you.seats.map(({ seat }) => seat);

/** @param {Room} room */
const homeLink = (room) =>
  h("a", { class: "button action", href: room.lesson ? "/class" : "/" }, captioned("home", "Home"));

/** @param {Room} room @param {number} seat */
const comeBack = (room, seat) =>
  command("come_back", [avatar(room.seats[seat]), ...captioned("play", "I'm back")], {
    class: "button action next",
    "data-key": seat,
    "data-seat": seat,
  });

/** What takes the place of the game, if anything does. @param {Room} room */
function noticeFor(room) {
  const own = ownSeats(room);
  /** @param {string} symbol @param {string} title @param {string} text */
  const notice = (symbol, title, text) => [picture(symbol), h("h2", {}, title), h("p", {}, text)];
  if (room.phase === "closed") {
    return [...notice("flag", "This game has ended", "Thank you for playing!"), homeLink(room)];
  }
  if (room.phase !== "playing") return undefined;
  if (room.paused) {
    const resume = command("resume", captioned("play", "Play on"), { class: "button action next" });
    const text = room.lesson ? "Eyes on your teacher." : "The game will wait.";
    return [...notice("pause", "Paused", text), room.you.host && resume];
  }
  if (own.length && own.every((seat) => room.seats[seat].stand_in)) {
    const back = own.map((seat) => comeBack(room, seat));
    return [...notice("cup", "Taking a break", "A bot is keeping your seat."), ...back];
  }
}

/** @param {Room} room */
function afterwards(room) {
  const may = room.policy.rematch && (room.you.seats.length > 0 || room.you.host);
  return [
    homeLink(room),
    may &&
      room.you.host &&
      command("change", captioned("people", "Change"), { class: "button action" }),
    room.lesson && h("a", { class: "button action", href: "/kakuro" }, captioned("grid", "Puzzle")),
    may && command("rematch", captioned("again", "Play again"), { class: "button action next" }),
  ];
}

/** The buttons of a lesson, and a way back for one of several players here. @param {Room} room */
function seatTools(room) {
  const own = ownSeats(room);
  const resting = own.filter((seat) => room.seats[seat].stand_in);
  const raised = own.some((seat) => room.seats[seat].hand_raised);
  const playing = room.phase === "playing" && own.length > resting.length;
  return [
    room.lesson &&
      own.length > 0 &&
      tool("raise_hand", "hand", "Ask for the teacher", { "aria-pressed": raised }),
    room.lesson && playing && tool("stand_in", "cup", "Take a break"),
    ...(playing ? resting : []).map((seat) =>
      command("come_back", [avatar(room.seats[seat]), "Back"], { "data-seat": seat }),
    ),
  ];
}

/**
 * @param {Room} room
 * @param {Update} update
 * @param {boolean} fresh Its events have not been shown yet.
 * @returns {Frame}
 */
function frameOf(room, update, fresh) {
  /** @param {Sight} sight */
  const heardOnce = (sight) => (fresh ? sight : withoutNews(sight));
  const own = ownSeats(room);
  const here = own.filter((seat) => room.phase !== "playing" || !room.seats[seat].stand_in);
  const sights = update.sights.map(heardOnce);
  const { countdown } = update;
  return {
    id: matchId(),
    players: room.seats,
    seats: sights.filter(({ view }) => (here.length ? here : own).includes(view.seat)),
    watched: update.public ? heardOnce(update.public) : sights[0],
    open: room.policy.open_hands ? sights.map(({ view }) => view) : undefined,
    snapshot: fresh && update.snapshot,
    countdown: countdown && {
      ...countdown,
      ends: room.paused || !countdown.running ? undefined : heard.at + countdown.seconds * 1000,
    },
    holds: update.holds,
    checking: update.checking,
    notice: noticeFor(room),
    afterwards: afterwards(room),
  };
}

/**
 * After somebody else's rematch, the result and recap stay until the new game needs this device.
 * @param {Room} room
 * @param {Update} update
 */
function lingers(room, update) {
  const { frame } = table;
  const atResult = root.dataset.panel === "result" && !root.hidden && frame.seats.length > 0;
  const movedOn = frame.id !== matchId() && room.phase === "playing" && !room.paused;
  const own = ownSeats(room);
  const waiting = update.snapshot ? [] : (update.sights[0]?.view.waiting ?? []);
  const needed = own.some((seat) => waiting.includes(seat));
  return atResult && movedOn && leftResultOf !== frame.id && own.length > 0 && !needed;
}

function offerNewGame() {
  if (root.classList.contains("moved-on")) return;
  const join = command("join", captioned("play", "New game"), { class: "button action next" });
  table.frame.afterwards = join;
  table.draw();
  table.emit("reading", { seconds: LONGEST_WAIT_IN_COMPANY });
  say("A new game is ready.", { after: true });
}

/** @param {boolean} fresh */
function show(fresh) {
  const { room, update } = connection;
  if (!room) return;
  find("#loading").hidden = true;
  root.hidden ||= room.phase === "lobby";
  // After a rematch, the room comes a moment before the update that belongs to it.
  const stale =
    heard.match !== room.match ||
    update?.sights.some(({ view }) => view.scores.length !== room.seats.length);
  if (room.phase === "closed" && !update) location.assign(homeLink(room).href);
  if (room.phase === "lobby" || !update || stale) return;
  const lingering = lingers(room, update);
  if (lingering) offerNewGame();
  root.classList.toggle("moved-on", lingering);
  if (lingering) return;
  const wasNoticed = Boolean(table.frame.notice);
  patch(find("[data-part=seat-tools]"), seatTools(room));
  table.show(frameOf(room, update, fresh));
  if (table.frame.notice && !wasNoticed) announce(find(".interlude h2").textContent ?? "");
}

connection.on("room", (room) => {
  if (room.lesson) {
    find(".table-bar > a", HTMLAnchorElement).href = "/class";
    import("/static/class/follow.js");
  }
  allowSound(room.policy.sound);
  askForReading(room.you.seats.some(({ settings }) => settings.read_aloud));
  if (room.phase === "lobby") heard.match = 0;
  show(false);
});

connection.on("update", () => {
  heard = { at: performance.now(), match: connection.room?.match ?? 0 };
  show(true);
});

table.on("reading", ({ seconds }) => {
  const { room } = connection;
  if (room?.phase !== "playing" || !room.you.seats.length) return;
  const own = ownSeats(room);
  const company = room.seats.some(({ bot }, seat) => !bot && !own.includes(seat));
  const allowed = company ? Math.min(seconds, LONGEST_WAIT_IN_COMPANY) : seconds;
  connection.send({ type: "wait", seat: own[0], seconds: allowed });
});

table.on("command", ({ name, seat: shown }) => {
  const { room } = connection;
  if (!room) return;
  if (name === "rematch" || name === "join") leftResultOf = table.frame.id ?? "";
  if (name === "join") {
    table.emit("reading", { seconds: 0 });
    return show(true);
  }
  const own = ownSeats(room);
  const seat = shown ?? own[0];
  const raised = own.find((each) => room.seats[each].hand_raised);
  /** @type {Record<string, Command[]>} */
  const requests = {
    rematch: [{ type: "rematch" }],
    change: [{ type: "rematch", lobby: true }],
    resume: [{ type: "pause", paused: false }],
    raise_hand: [{ type: "raise_hand", seat: raised ?? seat, raised: raised === undefined }],
    accept: own
      .filter((each) => table.frame.checking?.includes(each))
      .map((each) => ({ type: "accept", seat: each })),
  };
  for (const request of requests[name] ?? [{ type: name, seat }]) ask(request);
});

attach(table, connection);
