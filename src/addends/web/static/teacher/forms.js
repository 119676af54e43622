/** What teachers' forms share: asking first, saving as they change, and not being sent twice. */

import { confirmed, icon, toast } from "/static/dom.js";
import { tr } from "/static/language.js";

/** Long enough for a double click, short enough for a form that downloads a file. */
const SENDING_MILLISECONDS = 1500;

/** @type {WeakMap<HTMLFormElement, number>} */
const lastSent = new WeakMap();

/** @param {HTMLFormElement} form */
async function agreedTo(form) {
  const question = form.dataset.confirm;
  const label = form.querySelector("button")?.textContent?.trim() ?? tr("Yes");
  return !question || confirmed(tr("Are you sure?"), question, label);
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

// A download leaves its page open, where the password must not wait for whoever comes next.
for (const form of document.querySelectorAll("form[data-downloads]")) {
  form.addEventListener("formdata", () => {
    if (form instanceof HTMLFormElement) form.reset();
    form.querySelector("#mistake")?.remove();
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  });
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
}

/** @param {HTMLFormElement} form */
async function save(form) {
  const request = { method: "POST", body: new FormData(form) };
  const response = await fetch(form.action, request).catch(() => null);
  if (response?.status === 204) {
    toast([icon("check"), tr("Saved")], 1200);
    return;
  }
  toast([icon("warning"), tr("That was not saved. Reload the page and try again.")]);
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target.form?.hasAttribute("data-autosave")) save(target.form);
  if (target.dataset.press) document.getElementById(target.dataset.press)?.click();
});

// A pass lasts for one day at the school, whose time zone may not be the server's.
for (const zone of document.querySelectorAll("input[name=zone]")) {
  zone.setAttribute("value", String(-new Date().getTimezoneOffset()));
}
