/** A die can be dragged to the sum. Dropped on the target it is the last, and the dice are taken. */

import { isASum } from "/static/table/dice.js";

/**
 * @param {PointerEvent} start
 * @param {import("/static/table/index.js").Scene} scene
 */
export function dragDie(start, { table }) {
  const free = '[data-pick][aria-pressed="false"][aria-disabled="false"]';
  const pick = start.target instanceof Element && start.target.closest(free);
  if (!(start.isPrimary && pick instanceof HTMLElement)) return;
  const { style } = /** @type {HTMLElement} */ (pick.firstElementChild);
  const { key = "", pick: word = "" } = pick.dataset;
  const scale = pick.getBoundingClientRect().width / pick.offsetWidth;
  const dragging = new AbortController();
  const { signal } = dragging;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY, pointerId }) {
    if (pointerId !== start.pointerId) return;
    style.translate = `${(clientX - start.clientX) / scale}px ${(clientY - start.clientY) / scale}px`;
    style.zIndex = "5";
  }

  function letGo() {
    dragging.abort();
    style.translate = style.zIndex = "";
  }

  /** @param {PointerEvent} event */
  function drop({ clientX, clientY, pointerId }) {
    if (pointerId !== start.pointerId) return;
    letGo();
    const [under, { scene }] = [document.elementFromPoint(clientX, clientY), table];
    if (!(under?.closest(".dice-aim") && scene?.can("done"))) return;
    const isLast = under.closest(".to-make");
    table.toggle(key, { word });
    if (isLast && isASum(scene, table.picks.size)) {
      table.source.send?.(Number(scene.seat), ["take", ...scene.picked()].join(" "));
    }
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", letGo, { signal });
}
