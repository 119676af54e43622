/** Words for the ear: a screen reader's live region, and this device's own voices. */

import { h, liveRegions } from "/static/dom.js";
import { tr, trc } from "/static/language.js";
import { settings } from "/static/settings.js";

const KEPT_ANNOUNCEMENTS = 8;
/** @type {Record<string, string>} */
const SPOKEN_SIGNS = {
  "+": trc("spoken sign", "plus"),
  "−": trc("spoken sign", "minus"),
  "=": trc("spoken sign", "is"),
};

const log = liveRegions.appendChild(
  h("div", { class: "visually-hidden", role: "log", "aria-label": tr("What has happened") }),
);
let askedFor = false;
/** @type {string[]} */
let onShow = [];

/** Other voices would send what is said, children's names included, to a company's server. */
function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-")),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => voice.lang === navigator.language) ??
    voices[0]
  );
}

// Some browsers list their voices only once they have been asked.
localVoice();

export const canSpeak = () => localVoice() !== undefined;

/** A teacher can turn reading on for a pupil, on whichever device. @param {boolean} on */
export function askForReading(on) {
  askedFor = on;
}

export const readsAloud = () => askedFor || settings.get("readAloud");

/**
 * Read something aloud, whatever the setting.
 * @param {string} text
 * @param {{after?: boolean}} [options] `after` waits for what is being said, and does not cut in.
 */
export function speak(text, { after = false } = {}) {
  const voice = localVoice();
  if (!voice || !text) return;
  if (!after) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(
    text.replace(/[+−=]/g, (sign) => SPOKEN_SIGNS[sign]),
  );
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.95;
  speechSynthesis.speak(utterance);
}

/** Tell a screen reader only. @param {string} text */
export function announce(text) {
  if (!text) return;
  log.append(h("p", {}, text));
  while (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * Tell a screen reader, and read aloud for a child who has that turned on.
 * @param {string} text
 * @param {{after?: boolean}} [options]
 */
export function say(text, options) {
  announce(text);
  if (readsAloud()) speak(text, options);
}

/** Say each `data-say` that was not on the screen the last time. @param {Element} root */
export function sayWhatIsNew(root) {
  const before = onShow;
  onShow = [...root.querySelectorAll("[data-say]")].map(
    (part) => part.getAttribute("data-say") ?? "",
  );
  for (const text of onShow) if (!before.includes(text)) say(text, { after: true });
}

/** What has been said may tell of a hand that is now put away, or name a pupil who is erased. */
export function forgetSaid() {
  log.replaceChildren();
  window.speechSynthesis?.cancel();
}
