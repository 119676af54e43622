/** The score sheet and this device's settings. They load when first opened. */

import { avatar, dialog, h } from "/static/dom.js";
import { settings } from "/static/settings.js";
import { picture } from "./pictures.js";
import { die } from "./pieces.js";
import { canSpeak, readsAloud, speak } from "./speech.js";
import { signed } from "./sums.js";

/** @import { Scene } from "./scene.js" */
/** @import { GameTable } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {GameTable} game
 * @param {Set<number>} hidden The seats that are still working out their last round.
 */
export function showSheet({ view, players }, game, hidden) {
  const rounds = game.sheet?.(view) ?? [];
  /** @param {number[]} scores @param {boolean} secret */
  const cells = (scores, secret) =>
    scores.map((score, seat) => h("td", {}, secret && hidden.has(seat) ? "?" : signed(score)));
  const heads = players.map((player) =>
    h("th", { scope: "col" }, avatar(player), h("bdi", { class: "name" }, player.name)),
  );
  const rows = rounds.map((points, index) =>
    h("tr", {}, h("th", { scope: "row" }, index + 1), cells(points, index === rounds.length - 1)),
  );
  const total = h("th", { scope: "row" }, picture(game.score.picture), " Total");
  const sheet = h(
    "table",
    { class: "data score-sheet" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Round"), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, total, cells(view.scores, true))),
  );
  const region = { class: "scroll", tabindex: 0, role: "region", "aria-label": "Scores" };
  const kind = players.length > 4 ? "wide" : "";
  dialog({ title: "Score sheet", body: h("div", region, sheet), kind });
}

/**
 * @param {Node} symbol
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} change
 * @param {string | false} [hint]
 */
function toggle(symbol, label, checked, change, hint) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.checked);
  return h(
    "label",
    { class: "switch table-setting" },
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
    h("span", { "aria-hidden": true }, symbol),
    h("span", {}, label, hint && h("span", { class: "hint" }, hint)),
  );
}

export function showSettings() {
  /** @param {boolean} on */
  const read = (on) => {
    settings.set("readAloud", on);
    if (on) speak("I will read to you.");
  };
  const mute = !canSpeak() && "This device has no English voice of its own, so it stays silent.";
  const body = h(
    "div",
    { class: "stack" },
    toggle(picture("sound"), "Sounds", !settings.get("muted"), (on) => settings.set("muted", !on)),
    toggle(picture("speak"), "Read to me", readsAloud(), read, mute),
    toggle(die(5), "Numbers on dice", settings.get("numerals"), (on) =>
      settings.set("numerals", on),
    ),
    h("p", { class: "hint" }, "Keyboard: Tab or the arrows move about. Enter or Space taps."),
  );
  dialog({ title: "Settings", body });
}
