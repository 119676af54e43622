/** What puzzles and practice share: who is playing, the way to the server, and the coach's voice. */

import { ApiError, api, messageOf } from "/static/api.js";
import { avatar, button, find, h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { keyOf } from "/static/learn/number-pad.js";
import { settings } from "/static/settings.js";
import { adultsChoice, readsAloud, setReadAloud, speak, speaker } from "/static/speech.js";

/** @import { Child } from "/static/dom.js" */
/** @typedef {"hint" | "good" | "again" | "plain"} Mood */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const player = document.querySelector("meta[name=player]");
export const isGuest = !player;
export const pupil = Number(player?.getAttribute("data-pupil")) || null;
export const child = player?.getAttribute("data-child") || undefined;
export const helpLevel = player?.getAttribute("data-help") ?? "request";

/** @param {string} path @param {object} message */
export function send(path, message) {
  return api(`/api/${path}`, { pupil, child, ...message }).catch((error) => {
    // The tablet has passed to another child, or the teacher has changed this one's help.
    if (error instanceof ApiError && error.status === 409) location.reload();
    throw error;
  });
}

/**
 * Fills the top bar with the page's own buttons, and those for sound and speech.
 * @param {Child[]} own
 */
export function mountSwitches(...own) {
  function draw() {
    const muted = settings.get("muted");
    const sound = button(
      muted ? "muted" : "sound",
      tr("Mute"),
      () => settings.set("muted", !muted),
      "round",
    );
    const reading = button("ear", tr("Read aloud"), toggleReading, "needs-voice round");
    sound.setAttribute("aria-pressed", String(muted));
    reading.setAttribute("aria-pressed", String(readsAloud()));
    patch(find("#switches"), ...own, adultsChoice() === null && reading, sound);
  }
  draw();
  settings.subscribe(draw);
  addEventListener("reading-changed", draw);
}

function toggleReading() {
  const on = !readsAloud();
  setReadAloud(on);
  if (on)
    speak(document.querySelector(".bubble-text, .prompt")?.textContent ?? tr("Reading aloud."));
}

/**
 * Something the coach says. The symbol tells the mood to a child who can't read or see the colour.
 * @param {Mood} mood
 * @param {string} text
 * @param {Child[]} below
 */
export function bubble(mood, text, ...below) {
  const [colour, symbol] = {
    hint: ["blue", "hint"],
    good: ["green", "check"],
    again: ["orange", "again"],
    plain: ["purple", ""],
  }[mood];
  return h(
    "div",
    { class: `coach-bubble ${colour}` },
    h("span", { class: "coach-face" }, avatar("bot-easy"), symbol && icon(symbol)),
    h(
      "p",
      { class: "bubble-text" },
      speaker(() => text),
      text,
    ),
    ...below,
  );
}

/** For when a page could not load what it is to show. @param {unknown} error @param {() => unknown} retry */
export function trouble(error, retry) {
  const again = h("div", { class: "row" }, button("again", tr("Try again"), retry, "primary"));
  return h("div", { role: "alert" }, bubble("again", messageOf(error), again));
}

/**
 * Single-key shortcuts, which work only while focus is within `area`.
 * @param {HTMLElement} area
 * @param {(key: string) => (() => unknown) | undefined | false} actionFor
 */
export function onKeys(area, actionFor) {
  area.addEventListener("keydown", (event) => {
    const typed = keyOf(event);
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    const held = event.ctrlKey || event.metaKey;
    const action = !event.altKey && actionFor(held ? `Control+${key}` : key);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) action();
  });
}
