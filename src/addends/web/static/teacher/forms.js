/** What every teacher's form shares: asking first, and not being sent twice. */

import { confirmed } from "/static/dom.js";

/** Long enough for a double click, short enough for a form that downloads a file. */
const SENDING_MILLISECONDS = 1500;

/** @type {WeakMap<HTMLFormElement, number>} */
const lastSent = new WeakMap();

/** @param {HTMLFormElement} form */
export async function agreedTo(form) {
  const question = form.dataset.confirm;
  const label = form.querySelector("button")?.textContent?.trim() ?? "Yes";
  return !question || confirmed("Are you sure?", question, label);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.dataset.confirm) {
    event.preventDefault();
    if (await agreedTo(form)) form.submit();
  } else if (form.method === "post") {
    if (Date.now() - (lastSent.get(form) ?? 0) < SENDING_MILLISECONDS) event.preventDefault();
    else lastSent.set(form, Date.now());
  }
});

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
}
