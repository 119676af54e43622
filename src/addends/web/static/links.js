/** The two ways to reach a table. A link works until it fails once, and is then thrown away. */

/** @import { Command, Message } from "/static/structs.js" */

/**
 * @typedef {object} Link
 * @property {"socket" | "http"} kind
 * @property {(command: Command) => void} send
 * @property {() => void} close After this, the link calls nobody.
 */
/** @typedef {{ heard: (link: Link, message: Message) => void, failed: (link: Link) => void }} Owner */

/** The server answers a poll within 20 seconds, even if nothing has happened. */
const REQUEST_LIMIT = 27_000;

/** @param {string} path */
export function socketUrl(path) {
  return `${location.origin.replace(/^http/, "ws")}${path}`;
}

/**
 * @param {string} base
 * @param {Owner} owner
 * @returns {Link | null} Null where the browser forbids sockets outright.
 */
export function openSocket(base, owner) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(socketUrl(`${base}/socket`));
  } catch {
    return null;
  }
  /** @type {Link} */
  const link = {
    kind: "socket",
    send(command) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
  socket.onmessage = ({ data }) => owner.heard(link, JSON.parse(data));
  socket.onclose = () => owner.failed(link);
  return link;
}

/**
 * @param {string} base
 * @param {Owner} owner
 * @returns {Link}
 */
export function openPolling(base, owner) {
  const closing = new AbortController();
  /** Each seat's commands go one at a time, as separate requests could overtake each other. */
  const lanes = new Map();
  const queued = new Set();

  /**
   * @param {string} path
   * @param {RequestInit} [options]
   * @returns {Promise<{ cursor?: string } | null>} Null once the link has failed.
   */
  async function exchange(path, options) {
    const fail = () => closing.signal.aborted || owner.failed(link);
    const limit = setTimeout(fail, REQUEST_LIMIT);
    const body = await fetch(base + path, { ...options, cache: "no-store", signal: closing.signal })
      .then((response) => response.json())
      .catch(() => null);
    clearTimeout(limit);
    // A proxy's error page or a Wi-Fi sign-in page can come back in the table's place.
    if (!Array.isArray(body?.messages)) fail();
    for (const message of body?.messages ?? []) {
      if (!closing.signal.aborted) owner.heard(link, message);
    }
    return closing.signal.aborted ? null : body;
  }

  async function poll() {
    let body = await exchange("/poll");
    while (body) body = await exchange(`/poll?cursor=${encodeURIComponent(body.cursor ?? "")}`);
  }

  /** @param {Command} command */
  async function post(command) {
    const headers = { "Content-Type": "application/json" };
    await exchange("/send", { method: "POST", headers, body: JSON.stringify(command) });
    queued.delete(command.id);
  }

  /** @type {Link} */
  const link = {
    kind: "http",
    send(command) {
      if (queued.has(command.id)) return;
      queued.add(command.id);
      const lane = command.type === "ping" ? "ping" : "seat" in command && command.seat;
      const before = lanes.get(lane) ?? Promise.resolve();
      lanes.set(
        lane,
        before.then(() => post(command)),
      );
    },
    close: () => closing.abort(),
  };
  poll();
  return link;
}
