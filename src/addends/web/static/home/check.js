/** Tries what a table needs from this device, and says what each result means for a lesson. */

import { api, messageOf } from "/static/api.js";
import { find, h, icon, patch, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { socketUrl } from "/static/links.js";
import { findVoice, voicesListed } from "/static/speech.js";

/** @typedef {"good" | "warning" | "error"} Grade */
/** @typedef {[grade: Grade, text: string]} Result */

const SAMPLES = 5;
const SLOW_MILLISECONDS = 250;
const SOCKET_PATIENCE = 4000;

const GRADES = {
  good: { colour: "green", symbol: "check", verdict: tr("Ready. This device can play.") },
  warning: {
    colour: "orange",
    symbol: "info",
    verdict: tr("This device can play. See the notes."),
  },
  error: { colour: "red", symbol: "close", verdict: tr("This device can’t play yet.") },
};

/** @type {[name: string, check: () => Promise<Result>][]} */
const CHECKS = [
  [tr("HTTP"), checkHttp],
  [tr("Round trip"), checkRoundTrip],
  [tr("WebSocket"), checkSocket],
  [tr("Cookies"), checkCookies],
  [tr("Storage"), checkStorage],
  [tr("Read aloud"), checkVoices],
];

/** @returns {Promise<Result>} */
async function checkHttp() {
  await api("/api/check");
  return ["good", tr("Works. The server answers at {address}.", { address: location.host })];
}

/** @returns {Promise<Result>} */
async function checkRoundTrip() {
  const times = [];
  while (times.length < SAMPLES) {
    const start = performance.now();
    await api("/api/check");
    times.push(performance.now() - start);
  }
  const median = Math.ceil(times.sort((a, b) => a - b)[SAMPLES >> 1]);
  const figure = tr("{median} ms, the median of {samples} requests.", { median, samples: SAMPLES });
  if (median <= SLOW_MILLISECONDS) return ["good", figure];
  return [
    "warning",
    `${figure} ${tr("Moves will feel slow, and a race would be unfair: choose Calm.")}`,
  ];
}

/** @returns {Promise<Result>} */
async function checkSocket() {
  const echoed = await new Promise((resolve) => {
    const socket = new WebSocket(socketUrl("/api/echo"));
    socket.onopen = () => socket.send("hello");
    socket.onmessage = () => {
      resolve(true);
      socket.close();
    };
    socket.onclose = () => resolve(false);
    setTimeout(resolve, SOCKET_PATIENCE, false);
  }).catch(() => false);
  if (echoed) return ["good", tr("Works. Moves arrive at once.")];
  return [
    "warning",
    tr(
      "Blocked. Games switch to plain HTTP by themselves. To speed them up, let the proxy or filter pass WebSocket upgrades to this address.",
    ),
  ];
}

/** @returns {Promise<Result>} */
async function checkCookies() {
  const { cookies } = await api("/api/check");
  if (cookies) return ["good", tr("Kept. A player gets their seat back after a reload.")];
  return ["error", tr("Blocked. Allow cookies for this address: one tells whose seat is whose.")];
}

/** @returns {Promise<Result>} */
async function checkStorage() {
  try {
    localStorage.setItem("addends.check", "1");
    localStorage.removeItem("addends.check");
    return ["good", tr("Works. Names and sound settings are remembered.")];
  } catch {
    return ["warning", tr("Blocked. Games work, but names and sound settings are forgotten.")];
  }
}

/** @returns {Promise<Result>} */
async function checkVoices() {
  await voicesListed;
  const voice = findVoice();
  if (voice)
    return ["good", tr("Works, with this device’s own voice ({voice}).", { voice: voice.name })];
  return [
    "warning",
    tr("This device has no English voice of its own, so prompts can’t be spoken."),
  ];
}

const again = find("#again", HTMLButtonElement);
let running = false;

async function runChecks() {
  if (running) return;
  running = true;
  const list = find("#results");
  const verdict = find("#verdict");
  list.replaceChildren();
  patch(verdict, h("p", { class: "notice blue" }, icon("clock"), tr("Checking…")));
  const grades = new Set();
  for (const [name, check] of CHECKS) {
    /** @type {Result} */
    const [grade, text] = await check().catch((error) => ["error", messageOf(error)]);
    const { colour, symbol } = GRADES[grade];
    const words = h("p", {}, h("strong", {}, name), " ", text);
    list.append(h("li", { class: colour, "data-grade": grade }, icon(symbol), words));
    grades.add(grade);
  }
  const worst = GRADES[grades.has("error") ? "error" : grades.has("warning") ? "warning" : "good"];
  patch(verdict, h("p", { class: `notice ${worst.colour}` }, icon(worst.symbol), worst.verdict));
  running = false;
}

again.addEventListener("click", runChecks);
runChecks();

const share = document.querySelector("[data-share]");
share?.addEventListener("click", () =>
  api("/api/sharing", { on: share.getAttribute("data-share") === "on" }).then(
    () => location.reload(),
    (error) => toast(messageOf(error)),
  ),
);
