/**
 * Keeps a page in touch with its table, whatever the network does.
 *
 * It tries a WebSocket, and polls over plain HTTP if none comes. Every command has an id and is
 * sent again until it is answered; the table counts each id once.
 */

import { dialog, h, icon, svg, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { openPolling, openSocket } from "/static/links.js";

/** @import { Link, Owner } from "/static/links.js" */
/** @import { Command, Gone, Message, Reacted, Reply, Room, Update } from "/static/structs.js" */

/** @typedef {"connecting" | "live" | "reconnecting" | "gone"} Status */
/** @typedef {{ room: Room, update: Update, reacted: Reacted, gone: Gone, status: Status }} Events */
/**
 * @typedef {object} Unanswered
 * @property {Command & { id: string }} command
 * @property {number} sent
 * @property {(reply: Reply) => void} resolve
 */

// In milliseconds.
const SOCKET_HEAD_START = 2000;
const FIRST_SOCKET_RETRY = 2000;
const SLOWEST_SOCKET_RETRY = 120_000;
const ANSWER_LIMIT = 3000;
const PING_AFTER = 10_000;
const PING_LIMIT = 5000;
const RETRY_DELAYS = [250, 500, 1000, 2000, 3000];
/** Most hiccups are over before a child need hear of them. */
const BANNER_DELAY = 700;

const WIFI =
  "M2.5 9a14 14 0 0 1 19 0M5.7 12.7a9.3 9.3 0 0 1 12.6 0M9 16.3a4.5 4.5 0 0 1 6 0M12 20v.1";

/** `crypto.randomUUID` is missing on plain HTTP. */
const pageId = crypto.getRandomValues(new Uint32Array(2)).join(".");

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {Room | null} */
  room = null;
  /** @type {Update | null} */
  update = null;

  #base;
  #events = new EventTarget();
  /** @type {Map<string, Unanswered>} */
  #unanswered = new Map();
  /** @type {Map<string, Promise<Reply>>} */
  #movesInFlight = new Map();
  #count = 0;

  /** @type {Link | null} The link in use. */
  #link = null;
  /** @type {Set<Link>} Links that have yet to speak. */
  #trying = new Set();
  #failures = 0;
  /** Sockets in a row that greeted us but never answered, as behind some filters. */
  #deafSockets = 0;
  #wasPolling = false;
  #lastHeard = 0;
  #timers = { attempt: 0, fallback: 0, ping: 0 };
  /** @type {Owner} */
  #owner = {
    heard: (link, message) => this.#heard(link, message),
    failed: (link) => this.#failed(link),
  };

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#base = `/api/tables/${encodeURIComponent(code)}`;
    setInterval(() => this.#watch(), 1000);
    // An open socket would keep the seat "present", and the page out of the Back button's cache.
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#restart());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#ping());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#restart();
  }

  get transport() {
    return this.#link?.kind ?? null;
  }

  /**
   * Returns a function that stops listening. Earlier messages are in `room` and `update`.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} listener
   */
  on(name, listener) {
    /** @param {Event} event */
    const relay = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, relay);
    return () => this.#events.removeEventListener(name, relay);
  }

  /**
   * Sends a command until the table answers. It never rejects: a refusal is an answer.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  send(command) {
    const id = this.#nextId();
    return new Promise((resolve) => {
      const entry = { command: { ...command, id }, sent: Date.now(), resolve };
      this.#unanswered.set(id, entry);
      this.#link?.send(entry.command);
    });
  }

  /**
   * Makes a move. The same move again, before the first is answered, is a double tap.
   * @param {number} seat
   * @param {string} move
   */
  play(seat, move) {
    const key = `${seat} ${move}`;
    const reply =
      this.#movesInFlight.get(key) ??
      this.#play(seat, move).finally(() => this.#movesInFlight.delete(key));
    this.#movesInFlight.set(key, reply);
    return reply;
  }

  /** Resolves once the table is in reach and has answered every move made so far. */
  settled() {
    return Promise.all([this.send({ type: "ping" }), ...this.#movesInFlight.values()]);
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  async #play(seat, move) {
    const seen = this.update?.number ?? 0;
    const reply = await this.send({ type: "play", seat, move, seen });
    // Over HTTP the answer can beat the update, and the next move must not be made on the old one.
    if (reply.type === "done" && this.update?.number === seen) {
      await new Promise((resolve) => {
        this.#events.addEventListener("update", resolve, { once: true });
        setTimeout(resolve, ANSWER_LIMIT);
      });
    }
    return reply;
  }

  #nextId() {
    return `${pageId}:${++this.#count}`;
  }

  #hangUp() {
    for (const link of [this.#link, ...this.#trying]) link?.close();
    this.#link = null;
    this.#trying.clear();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers.ping = 0;
  }

  /** Starts afresh. The first link to speak is used, and a socket may take over from polling. */
  #restart(delay = 0) {
    if (this.status === "gone") return;
    this.#hangUp();
    if (this.status === "live" || this.#failures) this.#setStatus("reconnecting");
    this.#timers.attempt = setTimeout(() => {
      const patience = this.#trySocket() && !this.#wasPolling ? SOCKET_HEAD_START : 0;
      this.#timers.fallback = setTimeout(() => this.#tryPolling(), patience);
    }, delay);
  }

  #trySocket() {
    const link = this.#deafSockets < 2 && openSocket(this.#base, this.#owner);
    if (link) this.#trying.add(link);
    return link;
  }

  #tryPolling() {
    if (this.#link || [...this.#trying].some((link) => link.kind === "http")) return;
    clearTimeout(this.#timers.fallback);
    this.#trying.add(openPolling(this.#base, this.#owner));
    // With no network at all a request can hang for minutes.
    this.#timers.fallback = setTimeout(() => this.#retry(), 2 * PING_LIMIT);
  }

  /** @param {Link} link */
  #failed(link) {
    if (link.kind === "socket" && this.#trying.delete(link)) {
      this.#tryPolling();
    } else {
      this.#retry();
    }
  }

  #retry() {
    if (this.transport === "socket") this.#deafSockets++;
    const delay = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    // The jitter spreads out a class that lost the network all together.
    this.#restart(delay * (0.5 + Math.random()));
  }

  /**
   * Polling may have won only because the network came back between the two attempts.
   * @param {number} delay
   */
  #hopeForSocket(delay) {
    this.#timers.attempt = setTimeout(() => {
      if (!this.#trying.size) this.#trySocket();
      this.#hopeForSocket(Math.min(4 * delay, SLOWEST_SOCKET_RETRY));
    }, delay);
  }

  /** @param {Link} link */
  #adopt(link) {
    this.#trying.delete(link);
    if (link.kind === "socket") this.#hangUp();
    else this.#hopeForSocket(FIRST_SOCKET_RETRY);
    clearTimeout(this.#timers.fallback);
    this.#link = link;
    this.#wasPolling = link.kind === "http";
    this.#setStatus("live");
    for (const entry of this.#unanswered.values()) this.#resend(entry);
    this.#ping();
  }

  /**
   * @param {Link} link
   * @param {Message} message
   */
  #heard(link, message) {
    this.#lastHeard = Date.now();
    if (message.type === "gone") {
      this.#hangUp();
      this.#setStatus("gone");
      this.#emit("gone", message);
      return;
    }
    if (link !== this.#link) this.#adopt(link);
    if (message.type === "room") {
      this.room = message;
      this.#emit("room", message);
    } else if (message.type === "update") {
      this.update = message;
      this.#emit("update", message);
      if (message.ack) this.#answered({ type: "done", id: message.ack });
    } else if (message.type === "reacted") {
      this.#emit("reacted", message);
    } else {
      this.#answered(message);
    }
  }

  /** @param {Reply} reply */
  #answered(reply) {
    // Only a round trip proves a link: one can greet us and yet lose all that we send.
    clearTimeout(this.#timers.ping);
    this.#timers.ping = this.#failures = 0;
    if (this.transport === "socket") this.#deafSockets = 0;
    this.#unanswered.get(reply.id)?.resolve(reply);
    this.#unanswered.delete(reply.id);
  }

  /** @param {Unanswered} entry */
  #resend(entry) {
    entry.sent = Date.now();
    this.#link?.send(entry.command);
  }

  /** A dead link looks just like a quiet one, so ask it now and then. */
  #watch() {
    if (!this.#link) return;
    const now = Date.now();
    const overdue = [...this.#unanswered.values()].filter(({ sent }) => now - sent > ANSWER_LIMIT);
    for (const entry of overdue) this.#resend(entry);
    if (overdue.length || now - this.#lastHeard > PING_AFTER) this.#ping();
  }

  #ping() {
    if (!this.#link || this.#timers.ping) return;
    this.#timers.ping = setTimeout(() => this.#retry(), PING_LIMIT);
    this.#link.send({ type: "ping", id: this.#nextId() });
  }

  /** After a sleep, nothing on the screen can be trusted until the table has been asked again. */
  #wake() {
    const slept = Date.now() - this.#lastHeard > PING_AFTER + PING_LIMIT;
    if (slept || !this.#link) this.#restart();
    else this.#ping();
  }

  /** @param {Status} status */
  #setStatus(status) {
    this.status = status;
    this.#emit("status", status);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/**
 * Sends a command, and shows the reason if it is refused.
 * @param {Connection} connection
 * @param {Command} command
 */
export async function ask(connection, command) {
  const reply = await connection.send(command);
  if (reply.type === "refused" && !reply.quiet) toast([icon("info"), reply.message]);
  return reply.type !== "refused";
}

/**
 * Connects to a table, and tells the player whenever it is out of reach.
 * @param {string} code
 */
export function connect(code) {
  const connection = new Connection(code);
  let waiting = 0;
  let hideBanner = () => {};
  connection.on("status", (status) => {
    document.documentElement.dataset.transport = connection.transport ?? "";
    if (status === "reconnecting") {
      waiting ||= setTimeout(() => {
        // Drawn here, as the icons may be out of reach along with the table.
        const waves = svg("path", { d: WIFI });
        const signal = svg(
          "svg",
          { class: "icon pulsing", viewBox: "0 0 24 24", "aria-hidden": true },
          waves,
        );
        hideBanner = toast([signal, tr("Reconnecting… Your game is safe.")], 0);
      }, BANNER_DELAY);
    } else {
      clearTimeout(waiting);
      waiting = 0;
      hideBanner();
    }
  });
  connection.on("gone", ({ code: why, message }) => {
    // A pupil who has been moved or signed out finds the right table from there.
    if (why === "not_allowed") return location.replace("/class");
    const home = h("a", { class: "button primary", href: "/" }, icon("home"), tr("Games"));
    const body = h("p", {}, message);
    dialog({ title: tr("This table can’t be shown"), body, actions: home, dismissible: false });
  });
  return connection;
}
