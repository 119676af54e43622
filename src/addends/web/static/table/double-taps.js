/**
 * Young children often tap twice. The second tap would put back the piece just picked, or land on
 * whatever the first brought up. Safari does not count taps in `event.detail`, so we time them.
 */

const MILLISECONDS = 350;
const PIXELS = 30;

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
