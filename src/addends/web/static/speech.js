/** Words for the ear: this device's own voices, and a screen reader's live region. */

import { button, h, liveRegions } from "/static/dom.js";
import { tr, trc } from "/static/language.js";
import { recall, remember, settings } from "/static/settings.js";

/** @import { Listeners } from "/static/structs.js" */
/**
 * @typedef {object} Manner
 * @property {boolean} [after] Wait for what is being said, and do not cut in.
 * @property {string} [aloud] What the room hears instead, where the words tell of a hidden card.
 * @property {() => boolean} [current] Whether it is still worth saying, if it has had to wait.
 */

const KEPT_ANNOUNCEMENTS = 8;
const SMALLEST_RANGE = 10;
const LOOK_MILLISECONDS = 250;
const LOOKS_BEFORE_NONE = 8;
const LOOKS = 60;
/** Apple's joke and robot voices, which are listed first. Only Safari gives their identifiers. */
const NOVELTY =
  /eloquence|synthesis\.voice\.[A-Z]|^(Albert|Ba(d|hh)|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley)\b/;
/** @type {Record<string, string>} */
const SIGNS = {
  "+": trc("spoken sign", "plus"),
  "−": trc("spoken sign", "minus"),
  "=": trc("spoken sign", "makes"),
  "×": trc("spoken sign", "by"),
  "★": tr("Wild"),
};
// Translators: the gap in a sum, as in "8 plus what makes 13".
const GAP = trc("spoken sign", "what");

const synthesis = window.speechSynthesis;
const page = document.documentElement;
const log = liveRegions.appendChild(
  h("div", { class: "visually-hidden", role: "log", "aria-label": tr("What has happened") }),
);

/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** @type {Listeners | undefined} */
let listeners;
/** @type {{asked?: (boolean | null)[], sound: boolean, within: unknown}} */
let table = { sound: true, within: recall("within") };
/** An iPad drops, with no event, all that is spoken before it has spoken from a tap. */
let unlocked = false;
/** @type {{text: string, current?: () => boolean}[]} */
let waiting = [];
/** @type {string[]} */
let onShow = [];
let looks = 0;

/** Android writes `es_ES`. @param {string} tag */
const tidy = (tag) => tag.replaceAll("_", "-").toLowerCase();
/** @param {string} tag */
const languageOf = (tag) => tidy(tag).split("-")[0];

/** Safari calls every voice the default, so that counts least. @param {SpeechSynthesisVoice} each */
function merit(each) {
  const plain = !NOVELTY.test(each.voiceURI) && !NOVELTY.test(each.name);
  const region = navigator.languages.map(tidy).includes(tidy(each.lang));
  return 4 * Number(plain) + 2 * Number(region) + Number(each.default);
}

/** Any but a local voice would send what is said, children's names included, to a company. */
export function findVoice() {
  const had = voice;
  [voice] = (synthesis?.getVoices() ?? [])
    .filter((each) => each.localService && languageOf(each.lang) === languageOf(page.lang))
    .sort((a, b) => merit(b) - merit(a));
  if (voice && !had) askWhoListens();
  showState();
  return voice;
}

/** Voices come late, and Safari 15 has no event for them. @returns {Promise<void>} */
function lookForVoice() {
  return new Promise((settle) => {
    const look = () => {
      if (findVoice() || ++looks > LOOKS_BEFORE_NONE) settle();
      if (!voice && looks < LOOKS) setTimeout(look, LOOK_MILLISECONDS);
    };
    look();
  });
}

async function askWhoListens() {
  const asked = fetch("/who/listeners").then((reply) => (reply.ok ? reply.json() : listeners));
  listeners = await asked.catch(() => listeners);
  dispatchEvent(new Event("reading-changed"));
  catchUp();
}

/** Style sheets hide the speakers until there is a voice, and show when one wants a tap. */
function showState() {
  if (voice) page.dataset.speech = readsAloud() && stillWaiting().length ? "waiting" : "ready";
  else if (looks >= LOOKS_BEFORE_NONE) page.dataset.speech = "none";
}

/** What a teacher or parent has decided, which no switch here changes. */
export const adultsChoice = () => listeners?.chosen ?? null;

export function readsAloud() {
  if (!listeners) return false;
  const { chosen, pupils, young, sound } = listeners;
  const isYoung = young || (listeners.guest && table.within === SMALLEST_RANGE);
  const usual =
    table.asked?.includes(true) || (isYoung && sound && table.sound && !settings.get("muted"));
  // A class's tablet passes from child to child, and one's choice is not the next one's.
  const isTheirs = (recall("readAloudFor") ?? "") === pupils;
  return chosen ?? (isTheirs ? settings.get("readAloud", usual) : usual);
}

/** @param {boolean} on */
export function setReadAloud(on) {
  remember("readAloudFor", listeners?.pupils ?? "");
  settings.set("readAloud", on);
}

/**
 * @param {(boolean | null)[]} asked The `read_aloud` of each seat here, which a teacher may change in play.
 * @param {boolean} sound Whether the table allows it.
 * @param {number} [within] The size of its sums.
 */
export function sitAt(asked, sound, within) {
  if (voice && table.asked && `${table.asked}` !== `${asked}`) askWhoListens();
  table = { asked, sound, within: within ?? table.within };
}

/** "8 + ? = 13" becomes "8 plus what makes 13". @param {string} text */
export function signsInWords(text) {
  return text
    .replace(/([+−=] )\?|(^| )\?(?= [+−=])/g, (_, sign, space) => `${sign ?? space}${GAP}`)
    .replace(/(^| )-(?=\S)/g, "$1−")
    .replace(/ ?([+−=×★]) ?/g, (_, sign) => ` ${SIGNS[sign]} `)
    .replace(/†| (?=[,.])/g, "")
    .trim();
}

/** A number that counts something is left to the voice, as its gender may follow the noun's. */
function numbersInWords(/** @type {string} */ text) {
  // The square A1 is not to become "Aone".
  const spaced = text.replace(/(\p{L})(\d)/gu, "$1 $2");
  return spaced.replace(
    /([+−=] ?)?(\d+(?:[.,:]\d+)*)( \p{L})?/gu,
    (all, sign = "", digits, word) => {
      const name = listeners?.numbers[digits];
      return name && (sign || !word) ? `${sign}${name}${word ?? ""}` : all;
    },
  );
}

/** @param {string} text */
function utter(text) {
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(signsInWords(numbersInWords(text)));
  // Android goes by the language, and not by the voice.
  Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-"), rate: 0.95 });
  utterance.onstart = () => {
    if (!text || unlocked) return;
    [unlocked, waiting] = [true, []];
    showState();
  };
  synthesis.speak(utterance);
}

const stillWaiting = () => waiting.filter(({ current }) => current?.() ?? true);

function catchUp() {
  if (readsAloud() && stillWaiting().length && !document.hidden) {
    synthesis.cancel();
    for (const { text } of stillWaiting()) utter(text);
    if (unlocked) waiting = [];
  }
  showState();
}

export const isSpeaking = () => Boolean(voice && synthesis.speaking);

export function hush() {
  waiting = [];
  if (voice) synthesis.cancel();
  showState();
}

/** Say something now, whatever the setting. It is for a tap. @param {string} text */
export function speak(text) {
  hush();
  if (text) utter(text);
}

/** A button that says something again. @param {() => string} text */
export function speaker(text) {
  return button("speak", tr("Read this out"), () => speak(text()), "speaks round");
}

/**
 * Say something to a child who is read to, and nothing to a screen reader.
 * @param {string} text
 * @param {Manner} [manner]
 * @returns {boolean} Whether it is sure to be heard.
 */
export function read(text, { after = false, current } = {}) {
  if (!text) return false;
  if (!after) waiting = [];
  const now = Boolean(voice) && readsAloud() && !document.hidden;
  if (now && !after) synthesis.cancel();
  if (now) utter(text);
  if (!(now && unlocked)) waiting = [...stillWaiting(), { text, current }];
  showState();
  return now && unlocked;
}

/** Tell a screen reader. @param {string} text @param {boolean} [heard] It need only be on record. */
export function announce(text, heard = false) {
  if (!text) return;
  log.append(h("p", { "aria-live": heard ? "off" : null }, text));
  while (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** Tell a child who is read to, or else a screen reader. @param {string} text @param {Manner} [manner] */
export function say(text, manner = {}) {
  const { aloud = text } = manner;
  announce(text, read(aloud, manner) && aloud === text);
}

/** Say each `data-say` that was not on the screen the last time. @param {Element} root */
export function sayWhatIsNew(root) {
  const parts = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-say]")]);
  const before = onShow;
  onShow = parts.map(({ dataset }) => dataset.say ?? "");
  for (const { dataset } of parts) {
    const { say: text = "", aloud } = dataset;
    const current = () => onShow.includes(text);
    if (!before.includes(text)) say(text, { after: true, aloud, current });
  }
}

/** What has been said may tell of a hand that is now put away, or name a pupil who is erased. */
export function forgetSaid() {
  log.replaceChildren();
  hush();
}

function unlock() {
  if (voice && !listeners) askWhoListens();
  if (unlocked || !findVoice() || !readsAloud()) return;
  utter("");
  // By then the tap has had its effect, and may have said something newer.
  setTimeout(catchUp);
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);
for (const reason of ["pagehide", "class-paused"]) addEventListener(reason, hush);
addEventListener("visibilitychange", catchUp);
synthesis?.addEventListener?.("voiceschanged", findVoice);
settings.subscribe(() => readsAloud() || hush());
/** Settles once there is a voice, or there seems to be none. */
export const voicesListed = lookForVoice();
