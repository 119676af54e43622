// The players, for either server: four sockets a table, and one move in flight at each table.
//
// Reads orders from standard input and answers each with a line of JSON. The first order is
// {server, url, count}; the rest are {seconds, interval}, where interval 0 means flat out.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const SEATS = [0, 1, 2, 3];

/** Every set of different digits as a bit mask, listed under "total/length". */
const COMBINATIONS = new Map();
for (let mask = 2; mask < 1024; mask += 2) {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & (1 << digit));
  const key = `${digits.reduce((sum, digit) => sum + digit)}/${digits.length}`;
  COMBINATIONS.set(key, [...(COMBINATIONS.get(key) ?? []), mask]);
}

function kardKuroMove(view) {
  if (view.phase === "give") return `give ${(view.seat + 1) % 4} ${view.hand.slice(-2).join(" ")}`;
  const bit = (card) => (card === "W" ? 0 : 1 << card);
  const field = view.field.reduce((mask, card) => mask | bit(card), 0);
  const open = COMBINATIONS.get(`${view.number}/${view.length}`)
    .filter((mask) => (mask & field) === field)
    .reduce((all, mask) => all | (mask & ~field), 0);
  const cards = view.phase === "drawn" ? [view.drawn].filter(Boolean) : view.hand;
  const card = cards.find((card) => card === "W" || open & bit(card));
  return card ? `play ${card}` : view.phase === "drawn" ? "pass" : "draw";
}

class Table {
  sockets = [];
  views = [];
  missing = 4;

  /** Resolves once all four seats have been sent the next state. */
  heard() {
    this.missing = 4;
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  saw(seat, view) {
    this.views[seat] = view;
    if (--this.missing === 0) this.resolve();
  }
}

class AddendsTable extends Table {
  commands = 0;

  /** Sets the table up as four browsers would, so that any release of Addends can be measured. */
  async open(url, index) {
    const cookies = SEATS.map(() => `addends_device=${randomUUID()}`);
    // One address may open only so many tables, so these come from several, all on loopback.
    const from = { method: "POST", localAddress: `127.0.0.${1 + Math.floor(index / 500)}` };
    const post = async (seat, path, body) => {
      const headers = { cookie: cookies[seat], "content-type": "application/json" };
      const sent = request(url + path, { ...from, headers, agent: false });
      return json((await once(sent.end(JSON.stringify(body)), "response"))[0]);
    };
    const { code } = await post(0, "/api/games/kardkuro/tables", { seats: [{}], invite: true });
    const base = `/api/tables/${code}`;
    for (const seat of SEATS.slice(1)) await post(seat, `${base}/send`, { type: "sit" });
    await post(0, `${base}/send`, { type: "start" });

    const opened = this.heard();
    for (const seat of SEATS) {
      const headers = { cookie: cookies[seat] };
      this.sockets[seat] = new WebSocket(`${url.replace("http", "ws")}${base}/socket`, { headers });
      this.sockets[seat].on("message", (data) => {
        const message = JSON.parse(data);
        if (message.type === "refused") throw new Error(message.message);
        if (message.type !== "update") return;
        this.number = message.number;
        this.saw(seat, message.sights[0].view);
      });
    }
    return opened;
  }

  send(seat, command) {
    this.sockets[seat].send(JSON.stringify({ id: `command-${++this.commands}`, ...command }));
    return this.heard();
  }

  async move() {
    const [seat] = this.views[0].waiting;
    const move = kardKuroMove(this.views[seat]);
    await this.send(seat, { type: "play", seat, move, seen: this.number });
  }

  async prepare() {
    if (this.views[0].outcome) await this.send(0, { type: "rematch" });
  }
}

/** Speaks Socket.IO's framing directly, so that this side costs no more than it does for Addends. */
class PeerTable extends Table {
  async open(url, index) {
    const code = `table-${index}`;
    this.code = code;
    for (const seat of SEATS) {
      const socket = new WebSocket(
        `${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
      );
      this.sockets[seat] = socket;
      socket.on("message", (data) => {
        const text = data.toString();
        if (text === "2") socket.send("3");
        else if (text.startsWith("0")) socket.send("40/shedding,");
        else if (text.startsWith("40")) this.emit(seat, "sync", code, `${seat}`, undefined, 4);
        else {
          const [event, , payload] = JSON.parse(text.slice("42/shedding,".length));
          if (event === "sync" || event === "update") this.saw(seat, payload.state ?? payload);
        }
      });
      // The first seat's arrival creates the match, so the seats come one at a time.
      const synced = this.heard();
      this.missing = 1;
      await synced;
    }
  }

  emit(seat, ...event) {
    this.sockets[seat].send(`42/shedding,${JSON.stringify(event)}`);
  }

  move() {
    const playerID = this.views[0].ctx.currentPlayer;
    const { G, _stateID } = this.views[playerID];
    const card = G.players[playerID].find((card) => Math.abs(card - G.top) <= 1);
    const move = card === undefined ? { type: "draw", args: [] } : { type: "play", args: [card] };
    const action = { type: "MAKE_MOVE", payload: { ...move, playerID } };
    this.emit(playerID, "update", action, _stateID, this.code, playerID);
    return this.heard();
  }

  prepare() {}
}

async function openAll({ server, url, count }) {
  const opened = [];
  const queue = Array(count).keys();
  const opener = async () => {
    for (const index of queue) {
      const table = server === "addends" ? new AddendsTable() : new PeerTable();
      await table.open(url, index);
      opened.push(table);
    }
  };
  await Promise.all(Array.from({ length: 25 }, opener));
  return opened;
}

async function play(tables, { seconds, interval }) {
  const start = performance.now();
  const end = start + 1000 * seconds;
  const millis = [];
  const playAt = async (table, index) => {
    for (let due = start + (1000 * interval * index) / tables.length; ; due += 1000 * interval) {
      if (Math.max(due, performance.now()) >= end) return;
      if (interval) await sleep(due - performance.now());
      await table.prepare();
      const sent = performance.now();
      await table.move();
      millis.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(playAt));
  return { seconds: Math.max(seconds, (performance.now() - start) / 1000), millis };
}

let tables;
for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  if (order.server) tables = await openAll(order);
  console.log(JSON.stringify(order.server ? {} : await play(tables, order)));
}
process.exit();
