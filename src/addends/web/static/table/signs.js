/** The signs around the felt: the prompt, the clock and the top bar's switches. */

import { h, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { speaker } from "/static/speech.js";
import { later } from "./later.js";
import { picture } from "./pictures.js";
import { face } from "./players.js";
import { tool } from "./scene.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Frame, Refusal } from "./types.js" */

const SENTENCES_OF_NEWS = 4;
const dialogs = later(() => import("./dialogs.js"));

/**
 * What just happened and what to do now, or else why a move was refused.
 * @param {Scene} scene
 * @param {string} prompt
 * @param {Refusal | null} refusal
 * @param {Child} offer Of sums. It stands here, since no move ever takes its place.
 */
export function promptSign(scene, prompt, refusal, offer) {
  const { view, players, seat, table } = scene;
  const who = seat !== null && view.can.length ? seat : view.waiting[0];
  const news = table.news.slice(-SENTENCES_OF_NEWS).map((said) => h("span", {}, said, " "));
  const words = refusal?.message ?? prompt;
  return [
    (view.waiting.length === 1 || who === seat) && face(players[who], "thinking"),
    h("i", { class: "lens" }),
    refusal && table.game.explain?.(refusal),
    h(
      "div",
      { class: "words" },
      !refusal && h("p", { class: "news" }, news),
      h("p", { class: "say" }, words),
    ),
    offer,
    words && speaker(() => (refusal ? refusalAloud(scene, refusal) : prompt)),
  ];
}

/** A refusal may name the cards that were tried. @param {Scene | null} scene @param {Refusal} refusal */
export function refusalAloud(scene, { message }) {
  return scene?.secret ? tr("Not quite. Try again!") : message;
}

/**
 * How far a game has got, as a track that runs to a flag.
 * @param {number} count
 * @param {number} of With 0, the game has no set length.
 * @param {string} [label] What is counted, if not rounds.
 */
export function progress(count, of, label) {
  label ??= of
    ? tr("Round {round} of {rounds}", { round: count, rounds: of })
    : tr("Round {round}", { round: count });
  const track = h("i", { class: "track" });
  track.style.setProperty("--done", `${(100 * Math.max(0, count)) / of}%`);
  const attributes = { class: "progress", role: "img", "aria-label": label, title: label };
  return h("span", attributes, of ? [track, picture("flag"), of] : [picture("again"), count]);
}

/** @param {Scene} scene @param {number[]} hidden The seats still working out their last round. */
export function switches({ table }, hidden) {
  const muted = settings.get("muted");
  const showSheet = async () => (await dialogs).showSheet(table, hidden);
  const [symbol, label] = muted ? ["muted", tr("Turn sound on")] : ["sound", tr("Turn sound off")];
  return [
    table.game.sheet && tool("sheet", "score", tr("Score sheet"), showSheet),
    tool("mute", symbol, label, () => settings.set("muted", !muted)),
    tool("settings", "settings", tr("Settings"), async () => (await dialogs).showSettings(table)),
  ];
}

/**
 * @param {HTMLElement} clock
 * @param {Frame} frame
 */
export function drawClock(clock, { countdown }) {
  clock.hidden = !countdown;
  if (!countdown) return;
  const { ends, seconds, overtime } = countdown;
  const left = Math.max(0, Math.ceil(ends ? (ends - performance.now()) / 1000 : seconds));
  clock.classList.toggle("overtime", overtime);
  patch(clock, picture("clock"), `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`);
}
