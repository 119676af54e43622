/** Form controls for pages built in the browser. They match those in templates/macros.html. */

import { button, h, icon } from "/static/dom.js";
import { tr } from "/static/language.js";

/** @import { Child } from "/static/dom.js" */

/**
 * @template T
 * @typedef {{ value: T, content: Child, disabled?: boolean, label?: string }} Choice
 */

/**
 * A group of radio buttons that look like tiles.
 * @template T
 * @param {object} group
 * @param {string} group.name Unique on the page.
 * @param {string} group.legend
 * @param {boolean} [group.showLegend]
 * @param {string} [group.kind] Extra classes.
 * @param {Choice<T>[]} group.choices
 * @param {T} group.chosen
 * @param {(value: T) => void} group.onChoose
 */
export function chips({ name, legend, showLegend = false, kind = "", choices, chosen, onChoose }) {
  const tiles = choices.map(({ value, content, disabled, label }) =>
    h(
      "label",
      { class: "chip tall" },
      h("input", {
        type: "radio",
        name,
        checked: value === chosen,
        disabled,
        "aria-label": label,
        "data-key": `${name}-${value}`,
        onchange: () => onChoose(value),
      }),
      h("span", {}, content),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", { class: !showLegend && "visually-hidden" }, legend),
    h("div", { class: `chips even ${kind}` }, tiles),
  );
}

/**
 * What goes inside a chip.
 * @param {Child} picture
 * @param {string} title
 * @param {Child} [note]
 */
export function captioned(picture, title, note) {
  return [
    h("span", { class: "chip-picture" }, picture),
    h("strong", {}, title),
    note ? h("span", { class: "hint" }, note) : null,
  ];
}

/**
 * @param {string} label
 * @param {string} note
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, note, checked, onChange) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: ({ target }) => onChange(target.checked),
  });
  const words = h("span", {}, label, " ", h("span", { class: "hint" }, note));
  return h("label", { class: "switch" }, input, words);
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} add
 */
export function plusButton(symbol, label, add) {
  const control = button("plus", label, add, "round adder");
  control.append(icon(symbol));
  return control;
}

/** The door that keeps what is for adults off a child's screen. @param {Child[]} content */
export function forGrownUps(...content) {
  const door = h("summary", { class: "button" }, icon("key"), tr("Grown-ups"));
  return h("details", { class: "for-grown-ups" }, door, h("div", { class: "stack" }, ...content));
}
