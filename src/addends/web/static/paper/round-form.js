/** The form in which a round is entered or corrected. */

import { h, icon, named } from "/static/dom.js";
import { tr } from "/static/language.js";
import { face } from "./scores.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Kept, Player, Round, Worked } from "./sheet.js" */

/**
 * @param {object} form
 * @param {string} form.title
 * @param {Player[]} form.players
 * @param {Worked} form.worked
 * @param {Round} [form.entered] The round that is being corrected.
 * @param {Kept} [form.draft] Filled in as people type.
 * @param {(round: Round) => void} form.onSave
 * @param {Child} [form.extras]
 */
export function roundForm({ title, players, worked, entered, draft, onSave, extras }) {
  const inputs = players.map(({ name }, seat) =>
    worked.entries.map(({ label, highest }, entry) => {
      const key = `${seat}.${entry}`;
      const value = String(entered?.[seat][entry] ?? draft?.value?.[key] ?? "");
      const kind =
        highest === 1
          ? { type: "checkbox", checked: value === "1", value: 1 }
          : { type: "number", inputmode: "numeric", min: 0, max: highest, required: true, value };
      const about = tr("{name}: {entry}", { name, entry: label });
      return h("input", { ...kind, name: key, "aria-label": about });
    }),
  );

  /** @param {Event} event */
  const typedIn = ({ currentTarget }) =>
    Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (currentTarget)));

  /** @param {Event} event */
  function keepDraft(event) {
    if (draft) draft.value = typedIn(event);
  }

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    const typed = typedIn(event);
    onSave(inputs.map((own) => own.map((input) => Number(typed[input.name] ?? 0))));
  }

  const cards = players.map((player, seat) =>
    h(
      "li",
      {},
      h("span", { class: "who" }, face(player), named(player.name)),
      h(
        "div",
        { class: "entries" },
        inputs[seat].map((input, entry) => h("label", {}, input, worked.entries[entry].label)),
      ),
    ),
  );
  return h(
    "form",
    { class: "panel stack", "data-key": title, oninput: keepDraft, onsubmit: save },
    h("div", {}, h("h2", { tabindex: -1 }, title), h("p", { class: "how" }, worked.how)),
    h("ul", { class: "plain-list round" }, cards),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary big" }, icon("check"), tr("Save")),
      extras,
    ),
  );
}
