/** A live table: joins the shell to the server, the lobby and the tutor. */

import { ask, connect } from "/static/connection.js";
import { avatar, button, find, h } from "/static/dom.js";
import { tr } from "/static/language.js";
import { mountLobby, mountTableMenu } from "/static/lobby/lobby.js";
import { forgetSaid, say, sitAt, speaker } from "/static/speech.js";
import { awaitedTutor } from "./help-controls.js";
import { later, loadTheRest, reloadIfLost } from "./later.js";
import { picture } from "./pictures.js";
import { captioned, command, link, tool, withoutNews } from "./scene.js";
import { openTable } from "./shell.js";

/** @import { Command, Gap, Room, SeatView, Update } from "/static/structs.js" */
/** @import { Frame } from "./types.js" */

/** Seconds for which one slow reader may keep the bots, and so other people, waiting. */
const LONGEST_WAIT_IN_COMPANY = 20;
const LEADING = { class: "button action next" };

const root = find(".table");
const { code = "", game = "" } = root.dataset;
export const table = await openTable(root, { game, send: move, request, holdBots });
export const connection = connect(code);
// A page that was reloaded in mid-sum has left the bots waiting for it.
const stopListening = connection.on("room", () => {
  stopListening();
  holdBots(0);
});
reloadIfLost(() => connection.settled());
const sound = later(() => import("./sound.js"));
/** @type {Awaited<ReturnType<typeof loadExtras>> | undefined} */
let extras;
export const extrasLoaded = later(loadExtras);
table.tutor = awaitedTutor(extrasLoaded.then(({ tutor }) => tutor));
const showRules = async () => (await extrasLoaded).openRules(table);
table.slots.tools.append(button("book", tr("Rules"), showRules, "round"));
const pastime = extrasLoaded.then(({ gaps }) => gaps.inLobby);
mountLobby(find("#lobby"), connection, pastime);
mountTableMenu(find("[data-part=menu]"), connection);

/** When the last update came, and which match it belongs to. */
let heard = { at: 0, match: 0 };
/** The last match whose result this device has chosen to leave. */
let leftResultOf = "";
/** @type {readonly Gap[]} */
let latestGaps = [];
/** An update is waiting for the extras, and its events have not been shown. */
let isBehind = false;

async function loadExtras() {
  const { Gaps, LiveTutor, grownIn, openRules } = await import("./extras.js");
  const [tutor, gaps] = [new LiveTutor(table, connection), new Gaps(table, connection)];
  return { tutor, gaps, grownIn, openRules };
}

extrasLoaded.then((loaded) => {
  extras = loaded;
  table.tutor = loaded.tutor;
  table.gaps = loaded.gaps;
  loaded.gaps.hear(latestGaps);
  show(isBehind);
});

/** Whether there is more to show than pieces and moves. @param {Room} room @param {SeatView} shown */
function needsExtras(room, { view, learn }) {
  const hasCard = learn?.question || learn?.hint || learn?.review || learn?.marked;
  return hasCard || view.outcome || table.game.scoring?.(view, room.seats);
}

/** @param {number} seat @param {string} text */
async function move(seat, text) {
  const reply = await connection.play(seat, text);
  // A move that the game has overtaken, such as a roll after the race is won, was no mistake.
  const overtaken = !table.scene?.can(text.split(" ")[0], seat);
  if (reply.type !== "refused" || reply.quiet || overtaken) return;
  table.refuse(reply);
  const { tutor } = await extrasLoaded;
  if (table.refusal === reply) tutor.hear(seat, reply.help);
}

/** @param {Command} command */
function request(command) {
  return ask(connection, command);
}

/** @param {number} seconds */
function holdBots(seconds) {
  const { room } = connection;
  if (room?.phase !== "playing" || !room.you.seats.length) return;
  const own = ownSeats(room);
  const company = room.seats.some(({ bot }, seat) => !bot && !own.includes(seat));
  const allowed = company ? Math.min(seconds, LONGEST_WAIT_IN_COMPANY) : seconds;
  connection.send({ type: "wait", seat: own[0], seconds: allowed });
}

const matchId = () => `${code} ${heard.match}`;

/** @param {Room} room */
const ownSeats = (room) => room.you.seats.map(({ seat }) => seat);

/** @param {Room} room */
const homeLink = (room) => link(room.lesson ? "/class" : "/", "home", tr("Home"));

/** The ways back for those here who are taking a break. @param {Room} room @param {object} [look] */
function comeBack(room, look) {
  const resting = ownSeats(room).filter((seat) => room.seats[seat].stand_in);
  return resting
    .filter((seat) => room.seats[seat].stand_in !== "teacher")
    .map((seat) => {
      const content = [avatar(room.seats[seat]), tr("I'm back")];
      const attributes = { ...look, "data-key": seat };
      return command("come_back", content, () => request({ type: "come_back", seat }), attributes);
    });
}

/** What takes the place of the game, if anything does. @param {Room} room */
function noticeFor(room) {
  const own = ownSeats(room);
  /** @param {string} symbol @param {string} title */
  const notice = (symbol, title) => [
    picture(symbol),
    h("h2", { "data-say": title }, title),
    speaker(() => title),
  ];
  if (room.phase === "closed") {
    return [notice("flag", tr("This game has ended")), homeLink(room)];
  }
  if (room.phase !== "playing") return undefined;
  if (room.paused) {
    const resume = () => request({ type: "pause", paused: false });
    return [
      room.lesson ? notice("teacher", tr("Eyes on the teacher!")) : notice("pause", tr("Paused")),
      room.you.host && command("resume", captioned("play", tr("Play on")), resume, LEADING),
    ];
  }
  if (!own.length || !own.every((seat) => room.seats[seat].stand_in)) return undefined;
  const back = comeBack(room, LEADING);
  return back.length
    ? [notice("cup", tr("Taking a break")), back]
    : notice("teacher", tr("Wait for your teacher"));
}

/** @param {Room} room */
function afterwards(room) {
  const may = room.you.rematch && !(room.lesson && room.finishing);
  /** @param {boolean} lobby */
  const rematch = (lobby) => () => {
    leftResultOf = table.frame.id ?? "";
    request({ type: "rematch", lobby });
  };
  const plain = { class: "button action" };
  return [
    homeLink(room),
    may &&
      room.you.host &&
      command("change", captioned("people", tr("Change")), rematch(true), plain),
    room.lesson && link("/kakuro", "grid", tr("Puzzle")),
    may && command("rematch", captioned("again", tr("Play again")), rematch(false), LEADING),
  ];
}

/** The buttons of a lesson, and a way back for one of several players here. @param {Room} room */
function seatTools(room) {
  const own = ownSeats(room);
  const active = own.filter((seat) => !room.seats[seat].stand_in);
  const playing = room.phase === "playing" && active.length > 0;
  const raised = own.find((seat) => room.seats[seat].hand_raised);
  const holder = () => table.scene?.seat ?? active[0] ?? own[0];
  const raise = () =>
    request({ type: "raise_hand", seat: raised ?? holder(), raised: raised === undefined });
  const rest = () => request({ type: "stand_in", seat: holder() });
  const pressed = { "aria-pressed": raised !== undefined };
  return [
    room.lesson && [
      own.length > 0 && tool("raise_hand", "hand", tr("Ask for the teacher"), raise, pressed),
      playing && tool("stand_in", "cup", tr("Take a break"), rest),
    ],
    playing && comeBack(room),
  ];
}

/**
 * @param {Room} room
 * @param {Update} update
 * @param {boolean} fresh Its events have not been shown yet.
 * @returns {Frame}
 */
function frameOf(room, update, fresh) {
  /** @param {SeatView} shown */
  const heardOnce = (shown) => (fresh ? shown : withoutNews(shown));
  const own = ownSeats(room);
  const here = own.filter((seat) => room.phase !== "playing" || !room.seats[seat].stand_in);
  const sights = update.sights.map(heardOnce);
  const { countdown } = update;
  return {
    id: matchId(),
    lesson: room.lesson,
    match: heard.match,
    players: room.seats,
    seats: sights.filter(({ view }) => (here.length ? here : own).includes(view.seat ?? -1)),
    shared: own.length > 1 && Boolean(update.public),
    watched: update.public ? heardOnce(update.public) : sights[0],
    open: room.policy.open_hands ? sights.map(({ view }) => view) : undefined,
    overheard: room.lesson || room.seats.filter(({ bot }) => !bot).length > 1,
    snapshot: fresh && update.snapshot,
    countdown: countdown && {
      ...countdown,
      ends: room.paused || !countdown.running ? undefined : heard.at + countdown.seconds * 1000,
    },
    holds: update.holds,
    checking: update.checking,
    challenging: update.challenging,
    judged: update.judged,
    tools: seatTools(room),
    notice: noticeFor(room),
    afterwards: afterwards(room),
    grown: extras?.grownIn(code, heard.match, () => table.draw()),
  };
}

/**
 * When somebody else moves on, the result and recap stay until the new game needs this device.
 * @param {Room} room
 * @param {Update | null} update
 */
function lingers(room, update) {
  const { frame } = table;
  const own = ownSeats(room);
  const atResult = root.dataset.panel === "result" && !root.hidden && frame.seats.length > 0;
  if (!atResult || leftResultOf === frame.id || !own.length) return false;
  // A name that has gone may have been erased.
  const names = room.seats.map(({ name }) => name);
  if (frame.players.some(({ name, bot }) => !bot && !names.includes(name))) return false;
  const waiting = update?.snapshot ? [] : (update?.sights[0]?.view.waiting ?? []);
  const needed = own.some((seat) => waiting.includes(seat));
  return frame.id !== matchId() && room.phase === "playing" && !room.paused && !needed;
}

/** @param {Room} room */
function offerNewGame(room) {
  if (root.querySelector("[data-command=join]")) return;
  holdBots(LONGEST_WAIT_IN_COMPANY);
  function join() {
    leftResultOf = table.frame.id ?? "";
    holdBots(0);
    show(true);
  }
  const button = command("join", captioned("play", tr("New game")), join, LEADING);
  table.frame.afterwards = [homeLink(room), button];
  table.draw();
  say(tr("A new game is ready."), { after: true });
}

/** @param {boolean} fresh */
function show(fresh) {
  const { room, update } = connection;
  if (!room) return;
  const sights = [update?.public ?? [], update?.sights ?? []].flat();
  if (!extras && (room.phase === "lobby" || sights.some((shown) => needsExtras(room, shown)))) {
    isBehind ||= fresh;
    return loadTheRest();
  }
  isBehind = false;
  find("#loading").hidden = true;
  if (room.phase === "closed" && !update) {
    // There is no game to show, so the page for codes says that it has ended.
    location.replace(room.lesson ? "/class" : `/join?code=${code}`);
  }
  if (lingers(room, update)) return offerNewGame(room);
  if (room.phase === "lobby") {
    root.hidden = true;
    return forgetSaid();
  }
  // After a rematch, the room comes a moment before the update that belongs to it.
  const shown = update?.public ?? update?.sights[0];
  const current = heard.match === room.match && shown?.view.scores.length === room.seats.length;
  if (update && current) table.show(frameOf(room, update, fresh));
}

connection.on("room", (room) => {
  if (room.lesson) find(".table-bar > a", HTMLAnchorElement).href = "/class";
  sound.then(({ allowSound }) => allowSound(room.policy.sound));
  const asked = room.you.seats.map(({ settings }) => settings.read_aloud);
  sitAt(asked, room.policy.sound, room.fit?.within);
  if (room.phase === "lobby") heard.match = 0;
  latestGaps = room.you.gaps;
  extras?.gaps.hear(latestGaps);
  show(false);
});

connection.on("update", ({ gaps }) => {
  latestGaps = gaps ?? [];
  extras?.gaps.hear(latestGaps);
  heard = { at: performance.now(), match: connection.room?.match ?? 0 };
  show(true);
});

connection.on("gone", () => {
  root.remove();
  forgetSaid();
});
