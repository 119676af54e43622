/** Offers the choices that were made last time. */

import { find } from "/static/dom.js";
import { recall, remember } from "/static/settings.js";

const form = find("form[data-remember]", HTMLFormElement);
const key = String(form.dataset.remember);
const last = new URLSearchParams(String(recall(key)));

for (const input of form.querySelectorAll("input")) {
  if (last.get(input.name) === input.value) input.checked = true;
}
form.addEventListener("submit", () => {
  const chosen = [...form.querySelectorAll("input")].filter((input) => input.checked);
  remember(key, chosen.map(({ name, value }) => `${name}=${value}`).join("&"));
});
