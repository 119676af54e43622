/** The form in which a round is entered or corrected. */

import { h, icon } from "/static/dom.js";
import { face } from "./scores.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Player, Round, Worked } from "./sheet.js" */

/**
 * @param {object} form
 * @param {string} form.title
 * @param {Player[]} form.players
 * @param {Worked} form.worked
 * @param {Round} [form.entered] The round that is being corrected.
 * @param {Record<string, string>} [form.draft] Filled in as people type.
 * @param {() => void} [form.onType]
 * @param {(round: Round) => void} form.onSave
 * @param {Child} [form.extras]
 */
export function roundForm({ title, players, worked, entered, draft = {}, onType, onSave, extras }) {
  const inputs = players.map(({ name }, seat) =>
    worked.entries.map(({ label, highest }, entry) => {
      const key = `${seat}.${entry}`;
      const value = String(entered?.[seat][entry] ?? draft[key] ?? "");
      const kind =
        highest === 1
          ? { type: "checkbox", checked: value === "1" }
          : { type: "number", inputmode: "numeric", min: 0, max: highest, required: true, value };
      const input = h("input", { ...kind, "aria-label": `${name}: ${label}` });
      input.addEventListener("input", () => {
        draft[key] = textOf(input);
        onType?.();
      });
      return input;
    }),
  );

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    onSave(inputs.map((own) => own.map((input) => Number(textOf(input)))));
  }

  const cards = players.map((player, seat) =>
    h(
      "li",
      {},
      h("span", { class: "who" }, face(player), h("bdi", {}, player.name)),
      h(
        "div",
        { class: "entries" },
        inputs[seat].map((input, entry) => h("label", {}, input, worked.entries[entry].label)),
      ),
    ),
  );
  return h(
    "form",
    { class: "panel stack", onsubmit: save },
    h("div", {}, h("h2", { tabindex: -1 }, title), h("p", { class: "how" }, worked.how)),
    h("ul", { class: "plain-list round" }, cards),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary big" }, icon("check"), "Save"),
      extras,
    ),
  );
}

/** @param {HTMLInputElement} input */
function textOf(input) {
  return input.type === "checkbox" ? String(Number(input.checked)) : input.value;
}
