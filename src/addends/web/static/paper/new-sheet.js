/** Asks who is playing, and by which rules. */

import { api } from "/static/api.js";
import { button, h, icon, patch } from "/static/dom.js";
import { PRESETS, RulesPicker } from "/static/setup/rules.js";
import { face } from "./scores.js";

/** @import { Sheet } from "./sheet.js" */

const LONGEST_NAME = 24;

/**
 * @param {string} gameName
 * @param {Sheet | null} last
 * @param {(chosen: Pick<Sheet, "names" | "preset" | "options">) => void} onStart
 */
export async function newSheetForm(gameName, last, onStart) {
  const game = await api(`/api/games/${gameName}`);
  const [fewest, most] = game.players;
  const names = last?.names?.slice(0, most) ?? [];
  while (names.length < fewest) names.push("");
  const rules = new RulesPicker(
    game,
    last?.preset && last.preset in PRESETS ? last.preset : "standard",
  );
  rules.houseRules = { ...last?.options };
  const list = h("div", { class: "stack" });

  /**
   * @param {string} name
   * @param {number} seat
   */
  function nameField(name, seat) {
    const label = `Player ${seat + 1}`;
    const input = h("input", {
      value: name,
      placeholder: label,
      "aria-label": `Name of player ${seat + 1}`,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      dir: "auto",
      oninput: ({ target }) => {
        names[seat] = target.value;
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
      names.length > fewest && button("close", `Remove player ${seat + 1}`, remove, "round"),
    );
  }

  /** @param {number} [focused] A seat. */
  function drawNames(focused) {
    const add = () => drawNames(names.push("") - 1);
    patch(list, names.map(nameField), names.length < most && button("plus", "Add a player", add));
    rules.setPlayers(names.length);
    if (focused !== undefined) list.querySelectorAll("input")[focused].focus();
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    if (!rules.reportValidity()) return;
    onStart({
      names: names.map((name, seat) => name.trim() || `Player ${seat + 1}`),
      preset: rules.preset,
      options: rules.houseRules,
    });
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
    { class: "stack", novalidate: true, onsubmit: start },
    h(
      "div",
      { class: "columns new-sheet" },
      panel("Who is playing?", list),
      panel("What kind of game?", rules.element),
    ),
    h("button", { class: "button primary big" }, icon("score"), "Start the sheet"),
  );
}
