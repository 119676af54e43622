/** After a form was refused: puts back what was typed, and shows the cause beside its field. */

import { find, h } from "/static/dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const notice = find("#mistake", HTMLElement);
const { action, field } = notice.dataset;
const typed = new URLSearchParams(JSON.parse(notice.dataset.typed ?? "[]"));

/** @param {HTMLFormElement} form @returns {Control[]} */
function controlsOf(form) {
  const controls = [...form.elements].filter((each) => each.matches("input, select, textarea"));
  return /** @type {Control[]} */ (controls).filter((control) => control.name);
}

/** Forms that share an address, one for each pupil, differ in their hidden fields. */
function formSent() {
  /** @param {HTMLFormElement} form */
  const differences = (form) =>
    controlsOf(form).filter(
      ({ type, name, value }) => type === "hidden" && !typed.getAll(name).includes(value),
    ).length;
  /** @param {HTMLFormElement} form */
  const goesThere = (form) =>
    [form, ...form.querySelectorAll("[formaction]")].some((each) => {
      const address = each.getAttribute("formaction") ?? each.getAttribute("action") ?? "";
      return new URL(address, location.href).pathname === action;
    });
  return [...document.forms].filter(goesThere).sort((a, b) => differences(a) - differences(b))[0];
}

/** @param {HTMLFormElement} form */
function retype(form) {
  const unused = new Map([...typed.keys()].map((name) => [name, typed.getAll(name)]));
  for (const control of controlsOf(form)) {
    if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
      control.checked = typed.getAll(control.name).includes(control.value);
    } else if (!["hidden", "file"].includes(control.type)) {
      control.value = unused.get(control.name)?.shift() ?? control.value;
    }
  }
}

/** @param {HTMLFormElement} form */
function pointOut(form) {
  const control = controlsOf(form).find(({ name, type }) => name === field && type !== "hidden");
  if (!control) {
    const heading = form.querySelector(":scope > :is(h1, h2, h3)");
    if (heading) heading.after(notice);
    else if (form.querySelector("input:not([type=hidden]), select, textarea")) form.prepend(notice);
    return notice;
  }
  const note = h(
    "span",
    { id: "mistake", class: "field-error", role: "alert" },
    notice.textContent,
  );
  notice.remove();
  const group = control.closest(".field, fieldset");
  if (group) group.append(note);
  else (control.closest("label") ?? control).after(note);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", note.id);
  control.closest("details")?.setAttribute("open", "");
  control.focus({ preventScroll: true });
  return note;
}

// So that a reload shows the page, and does not send the form again.
history.replaceState(null, "", notice.dataset.page);

const form = formSent();
if (form) {
  retype(form);
  form.dispatchEvent(new Event("change", { bubbles: true }));
  const shown = pointOut(form);
  form.closest("details")?.setAttribute("open", "");
  shown.scrollIntoView({ block: "center" });
}
