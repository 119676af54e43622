/** The score sheet and this device's settings. They load when first opened. */

import { dialog, h, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { adultsChoice, findVoice, readsAloud, setReadAloud, speak } from "/static/speech.js";
import { picture } from "./pictures.js";
import { die } from "./pieces.js";
import { named } from "./players.js";
import { signed } from "./sums.js";

/** @import { Scene } from "./scene.js" */

/**
 * @param {import("./shell.js").Table} table
 * @param {number[]} hidden The seats that are still working out their last round.
 */
export function showSheet(table, hidden) {
  if (!table.scene) return;
  const region = { class: "scroll", tabindex: 0, role: "region", "aria-label": tr("Scores") };
  const body = h("div", region, sheetOf(table.scene, hidden));
  const follow = (/** @type {Scene} */ scene) => patch(body, sheetOf(scene, hidden));
  const onClose = () => table.followers.delete(follow);
  table.followers.add(follow);
  const kind = table.frame.players.length > 4 ? "wide" : "";
  dialog({ title: tr("Score sheet"), body, kind, onClose });
}

/** @param {Scene} scene @param {number[]} hidden */
function sheetOf({ view, players, table: { game } }, hidden) {
  const rounds = game.sheet?.(view) ?? [];
  /** @param {number[]} scores @param {boolean} secret */
  const cells = (scores, secret) =>
    scores.map((score, seat) => h("td", {}, secret && hidden.includes(seat) ? "?" : signed(score)));
  const heads = players.map((player) => h("th", { scope: "col" }, named(player)));
  const rows = rounds.map((points, index) =>
    h("tr", {}, h("th", { scope: "row" }, index + 1), cells(points, index === rounds.length - 1)),
  );
  const total = h("th", { scope: "row" }, picture(game.score.picture), " ", tr("Total"));
  return h(
    "table",
    { class: "data score-sheet" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, tr("Round")), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, total, cells(view.scores, true))),
  );
}

/**
 * @param {Node} symbol
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} change
 */
function toggle(symbol, label, checked, change) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.checked);
  return h(
    "label",
    { class: "switch table-setting" },
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
    h("span", { "aria-hidden": true }, symbol),
    h("span", {}, label),
  );
}

/** @param {import("./shell.js").Table} table */
export function showSettings({ gaps, frame }) {
  /** @param {boolean} on */
  const read = (on) => {
    setReadAloud(on);
    if (on) speak(tr("I will read to you."));
  };
  const body = h(
    "div",
    { class: "stack" },
    toggle(picture("sound"), tr("Sounds"), !settings.get("muted"), (on) =>
      settings.set("muted", !on),
    ),
    findVoice() &&
      adultsChoice() === null &&
      toggle(picture("ear"), tr("Read to me"), readsAloud(), read),
    toggle(die(5), tr("Numbers on dice"), settings.get("numerals"), (on) =>
      settings.set("numerals", on),
    ),
    gaps &&
      !frame.lesson &&
      toggle(picture("sprout"), tr("Sums while I wait"), settings.get("sums"), (on) =>
        settings.set("sums", on),
      ),
    h("p", { class: "hint keys" }, tr("Keyboard: arrows move, Enter taps.")),
  );
  dialog({ title: tr("Settings"), body });
}
