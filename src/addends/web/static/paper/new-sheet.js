/** Asks who is playing, and by which rules. */

import { api } from "/static/api.js";
import { button, h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { RulesPicker } from "/static/setup/rules.js";
import { face } from "./scores.js";
import { playerLabel } from "./sheet.js";

/** @import { Terms } from "./sheet.js" */

const LONGEST_NAME = 24;

/**
 * @param {string} gameName
 * @param {Partial<Terms> | null} last
 * @param {Record<"onChange" | "onStart", (terms: Terms) => void>} listeners
 */
export async function newSheetForm(gameName, last, { onChange, onStart }) {
  const game = await api(`/api/games/${gameName}`);
  const [fewest, most] = game.players;
  const names = last?.names?.slice(0, most) ?? [];
  while (names.length < fewest) names.push("");
  const rules = new RulesPicker(game, last?.preset ?? "standard");
  rules.houseRules = { ...last?.options };
  const list = h("div", { class: "stack" });
  const terms = () => ({ names, preset: rules.preset, options: rules.houseRules });
  const changed = () => onChange(terms());

  /**
   * @param {string} name
   * @param {number} seat
   */
  function nameField(name, seat) {
    const number = seat + 1;
    const input = h("input", {
      value: name,
      placeholder: playerLabel(seat),
      "aria-label": tr("Name of player {number}", { number }),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      dir: "auto",
      oninput: (/** @type {Event} */ { target }) => {
        names[seat] = /** @type {HTMLInputElement} */ (target).value;
      },
    });
    const remove = () => {
      names.splice(seat, 1);
      drawNames(Math.min(seat, names.length - 1));
    };
    return h(
      "div",
      { class: "name-row" },
      face({ name, avatar: seat }),
      input,
      names.length > fewest &&
        button("close", tr("Remove player {number}", { number }), remove, "round"),
    );
  }

  /** @param {number} [focused] A seat. */
  function drawNames(focused) {
    const add = () => drawNames(names.push("") - 1);
    patch(
      list,
      names.map(nameField),
      names.length < most && button("plus", tr("Add a player"), add),
    );
    rules.setPlayers(names.length);
    if (focused === undefined) return;
    list.querySelectorAll("input")[focused].focus();
    changed();
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    if (!rules.reportValidity()) return;
    onStart({ ...terms(), names: names.map((name, seat) => name.trim() || playerLabel(seat)) });
  }

  /**
   * @param {string} title
   * @param {HTMLElement} body
   */
  const panel = (title, body) =>
    h("div", { class: "panel stack" }, h("h2", { tabindex: -1 }, title), body);

  drawNames();
  return h(
    "form",
    { class: "stack", novalidate: true, oninput: changed, onchange: changed, onsubmit: start },
    h(
      "div",
      { class: "columns new-sheet" },
      panel(tr("Who is playing?"), list),
      panel(tr("What kind of game?"), rules.element),
    ),
    h("button", { class: "button primary big" }, icon("score"), tr("Start the sheet")),
  );
}
