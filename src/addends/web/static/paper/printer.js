/** The paper and ink that this browser last printed with. */

import { find } from "/static/dom.js";
import { recall, remember } from "/static/settings.js";

const inputs = [...find("#printer").querySelectorAll("input")];

for (const input of inputs) {
  if (recall(`print.${input.name}`) === input.value) input.checked = true;
  input.addEventListener("change", () => remember(`print.${input.name}`, input.value));
}

export function printerChoices() {
  return inputs.filter((input) => input.checked).map(({ name, value }) => ({ name, value }));
}
