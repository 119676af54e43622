/** The signs around the felt: the prompt, the clock and the top bar's switches. */

import { avatar, h } from "/static/dom.js";
import { settings } from "/static/settings.js";
import { patch } from "./patch.js";
import { picture } from "./pictures.js";
import { tool } from "./scene.js";
import { canSpeak } from "./speech.js";

/** @import { Scene } from "./scene.js" */
/** @import { Frame, GameTable, Refusal } from "./types.js" */

const SENTENCES_OF_NEWS = 4;

/**
 * What just happened and what to do now, or else why a move was refused.
 * @param {Scene} scene
 * @param {string} prompt
 * @param {Refusal | null} refusal
 */
export function promptSign({ view, players, seat, table }, prompt, refusal) {
  const who = seat !== null && view.can.length ? seat : view.waiting[0];
  const news = table.news.slice(-SENTENCES_OF_NEWS).join(" ");
  return [
    (view.waiting.length === 1 || who === seat) && avatar(players[who]),
    refusal && table.game.explain?.(refusal),
    h(
      "div",
      { class: "words" },
      !refusal && h("p", { class: "news" }, news),
      h("p", { class: "say" }, refusal?.message ?? prompt),
    ),
    canSpeak() && tool("speak", "speak", "Read this to me"),
  ].flat(2);
}

/** @param {GameTable} game */
export function switches(game) {
  const muted = settings.get("muted");
  return [
    game.sheet && tool("sheet", "score", "Score sheet"),
    tool("mute", muted ? "muted" : "sound", muted ? "Turn sound on" : "Turn sound off"),
    tool("settings", "settings", "Settings"),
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
