/** Taps and keys, turned into presses of the table's buttons. */

import { ignoreDoubleTaps, repeatSpotter } from "./double-taps.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PRESSABLE = "[data-pick], [data-move], [data-command]";

/** @param {Event} event */
const pressed = ({ target }) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(PRESSABLE)) : null;

/**
 * @param {HTMLElement} root
 * @param {(button: HTMLElement) => void} press
 */
export function listen(root, press) {
  ignoreDoubleTaps();
  const repeats = repeatSpotter();
  // While two fingers are down a browser sends no clicks, so in a race a lifted finger is the tap.
  /** @type {WeakSet<Element>} */
  const lifted = new WeakSet();
  root.addEventListener("pointerup", (event) => {
    const button = pressed(event);
    if (!button?.closest(".racing")) return;
    lifted.delete(button);
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (event.pointerType !== "touch" || !button.contains(under)) return;
    lifted.add(button);
    if (!repeats(event)) press(button);
  });
  root.addEventListener("click", (event) => {
    // The second half of a double click would land on the panel that the first half brought up.
    const onPanel = event.target instanceof Element && event.target.closest(".interlude-foot");
    if (onPanel && event.detail > 1) return event.preventDefault();
    const button = pressed(event);
    if (button && !(lifted.delete(button) && event.detail > 0)) press(button);
  });

  addEventListener("keydown", (event) => {
    const { target, code, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!(target instanceof HTMLElement) || target.closest("dialog, input")) return;
    const hot = visible(root, "[data-hotkey]").filter(({ dataset }) => dataset.hotkey === code);
    if (hot.length) {
      event.preventDefault();
      if (!event.repeat) press(hot.find(isOpen) ?? hot[0]);
    } else if (key in ARROWS && target.matches(PRESSABLE)) {
      event.preventDefault();
      nearest(target, visible(root, PRESSABLE).filter(isOpen), ARROWS[key])?.focus();
    } else if (event.repeat && key === "Enter") {
      // A held key would otherwise press whatever takes the focus next.
      event.preventDefault();
    }
  });
}

/** @param {Element} button */
export const isOpen = (button) => button.getAttribute("aria-disabled") !== "true";

/**
 * @param {Element} root
 * @param {string} selector
 */
export function visible(root, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))].filter(
    (element) => element.offsetWidth && getComputedStyle(element).visibility === "visible",
  );
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} buttons
 * @param {[number, number]} direction
 */
function nearest(from, buttons, [right, down]) {
  /** @param {Element} element */
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const ahead = buttons.flatMap((button) => {
    const [dx, dy] = [centre(button)[0] - x, centre(button)[1] - y];
    const [along, aside] = [dx * right + dy * down, Math.abs(dx * down + dy * right)];
    return along > 8 ? { button, distance: along + 3 * aside } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button;
}

/**
 * Where the player is expected next: the control that a finger points at, or its first piece.
 * @param {HTMLElement} root
 */
export function expected(root) {
  const choices = [
    ".interlude button",
    ".finger",
    "button.next",
    ".next button",
    ".searched button",
    ".dock button",
  ];
  return choices.map((choice) => visible(root, choice).find(isOpen)).find(Boolean);
}

/**
 * Make a change to the page. If the focused control goes, the focus moves to the one expected next.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const focused = document.activeElement;
  const wasInside = focused instanceof HTMLElement && root.contains(focused);
  change();
  if (!wasInside) return;
  const stays = focused.offsetWidth && getComputedStyle(focused).visibility === "visible";
  // The table itself holds the focus while there is nothing to press.
  const successor = stays && focused !== root ? focused : (expected(root) ?? root);
  if (successor !== document.activeElement) successor.focus({ preventScroll: true });
}
