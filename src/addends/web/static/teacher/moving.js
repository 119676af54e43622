/**
 * Moves pupils between a form's `[data-place]` cards. Each pupil's menu says where they are, and
 * dragging only sets it. Pointer events serve a mouse and a finger alike; drag-and-drop would not.
 */

import { find } from "/static/dom.js";

/** Near the top or bottom of the screen, a drag scrolls the page. */
const EDGE = 90;
const SCROLL_STEP = 10;

/** @param {HTMLFormElement} form @param {() => void} arranged Called after any change. */
export function movePupils(form, arranged) {
  function arrange() {
    const focused = document.activeElement;
    for (const pupil of form.querySelectorAll("[data-pupil]")) {
      const list = find(`[data-place="${find("select", HTMLSelectElement, pupil).value}"] ul`);
      if (pupil.parentElement !== list) list.append(pupil);
    }
    if (focused instanceof HTMLElement) focused.focus();
    arranged();
  }
  form.addEventListener("change", arrange);
  form.addEventListener("pointerdown", pickUp);
  addEventListener("pageshow", arrange);
  arrange();
}

/** @param {PointerEvent} start */
function pickUp(start) {
  const handle = start.target instanceof Element && start.target.closest("[data-handle]");
  if (!(handle instanceof HTMLElement && handle.parentElement) || start.button) return;
  start.preventDefault();
  const menu = find("select", HTMLSelectElement, handle.parentElement);
  const dragging = new AbortController();
  const { signal } = dragging;
  const top = start.clientY + scrollY;
  let pointer = start;
  /** @type {Element | undefined} */
  let target;

  function follow() {
    if (signal.aborted || !(handle instanceof HTMLElement)) return;
    const { clientX: x, clientY: y } = pointer;
    if (y < Math.min(EDGE, start.clientY)) scrollBy(0, -SCROLL_STEP);
    if (y > Math.max(innerHeight - EDGE, start.clientY)) scrollBy(0, SCROLL_STEP);
    handle.style.transform = `translate(${x - start.clientX}px, ${y + scrollY - top}px)`;
    target?.classList.remove("drop-here");
    target = placeAt(pointer);
    target?.classList.add("drop-here");
    requestAnimationFrame(follow);
  }

  /** @param {PointerEvent} end */
  function putDown(end) {
    if (end.pointerId !== start.pointerId || !(handle instanceof HTMLElement)) return;
    dragging.abort();
    handle.classList.remove("dragged");
    handle.style.transform = "";
    target?.classList.remove("drop-here");
    const place = end.type === "pointerup" && placeAt(end)?.getAttribute("data-place");
    if (!place) return;
    menu.value = place;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {PointerEvent} move */
  function note(move) {
    if (move.pointerId === start.pointerId) pointer = move;
  }

  addEventListener("pointermove", note, { signal });
  addEventListener("pointerup", putDown, { signal });
  addEventListener("pointercancel", putDown, { signal });
  handle.classList.add("dragged");
  follow();
}

/** @param {PointerEvent} pointer */
function placeAt({ clientX, clientY }) {
  return document.elementsFromPoint(clientX, clientY).find((each) => each.matches("[data-place]"));
}
