/**
 * Young children often tap twice. The second tap would put back the piece just picked, or land on
 * whatever the first brought up. Safari does not count taps in `event.detail`, so we time them.
 */

import { h } from "/static/dom.js";

const MILLISECONDS = 350;
const PIXELS = 30;
const SHIELD_MILLISECONDS = 1500;
const LATE_MILLISECONDS = 1200;

/** @type {PointerEvent | undefined} */
let lastTap;

/** @returns {(touch: PointerEvent) => boolean} Whether a touch repeats one that counted. */
export function repeatSpotter() {
  /** @type {PointerEvent[]} Several players may be tapping at once. */
  let counted = [];
  return (touch) => {
    counted = counted.filter(({ timeStamp }) => touch.timeStamp - timeStamp < MILLISECONDS);
    const repeats = counted.some(
      ({ clientX, clientY }) =>
        Math.hypot(touch.clientX - clientX, touch.clientY - clientY) < PIXELS,
    );
    if (!repeats) counted.push(touch);
    return repeats;
  };
}

/** Drops the click of a repeated touch, but for a digit's: 11 is two taps in one place. */
export function ignoreDoubleTaps() {
  const repeats = repeatSpotter();
  let unwanted = false;
  let onPad = false;
  /** @param {PointerEvent} event */
  function judge(event) {
    lastTap = event;
    const wasOnPad = onPad;
    onPad = event.target instanceof Element && event.target.closest(".number-pad") !== null;
    unwanted = event.pointerType === "touch" && repeats(event) && !(onPad && wasOnPad);
  }
  /** @param {MouseEvent} event */
  function filter(event) {
    if (!unwanted || !event.detail) return;
    unwanted = false;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerup", judge, true);
  addEventListener("click", filter, true);
}

/** What has just come up must not open by accident, so its last spot takes no taps until they stop. */
export function shieldLastTap() {
  if (!lastTap || performance.now() - lastTap.timeStamp > 2 * SHIELD_MILLISECONDS) return;
  const shield = document.body.appendChild(h("i", { class: "shield" }));
  shield.style.cssText = `left: ${lastTap.clientX}px; top: ${lastTap.clientY}px`;
  let timer = setTimeout(lift, SHIELD_MILLISECONDS);
  shield.addEventListener("pointerdown", () => {
    clearTimeout(timer);
    timer = setTimeout(lift, SHIELD_MILLISECONDS);
  });
  addEventListener("pointerdown", ({ target }) => target === shield || lift(), { once: true });
  function lift() {
    shield.remove();
  }
}

/**
 * Something has gone from under a finger or a keyboard, and what was meant for it does nothing.
 * @param {boolean} expected The child put it away, so only a double tap is to be feared.
 */
export function ignoreLateTaps(expected) {
  const grace = expected ? MILLISECONDS : LATE_MILLISECONDS;
  const ignoring = new AbortController();
  let until = performance.now() + grace;
  let pressing = true;
  /** @param {Event} event */
  function ignore(event) {
    // A finger that came down too soon is ignored however late it is lifted.
    const ends = event.type === "pointerup" && pressing;
    if (!ends && performance.now() > until) return ignoring.abort();
    pressing = event.type === "pointerdown";
    const typing = event instanceof KeyboardEvent && /^(Digit|Numpad)\d/.test(event.code);
    until = Math.max(until, performance.now() + (typing ? 2 * grace : MILLISECONDS));
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ["pointerdown", "pointerup", "click", "keydown"]) {
    addEventListener(type, ignore, { capture: true, signal: ignoring.signal });
  }
}
