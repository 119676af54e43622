/** Taps and keys that a browser would not turn into clicks by itself, and where the focus goes. */

import { ignoreDoubleTaps, repeatSpotter } from "./double-taps.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PRESSABLE = "[data-pick], [data-move], [data-command]";

/** @param {Event} event */
const pressed = ({ target }) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(PRESSABLE)) : null;

/**
 * @param {HTMLElement} root
 * @param {() => void} onShut Called for a tap on a piece or a move that cannot be used now.
 */
export function listen(root, onShut) {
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
    if (!repeats(event)) button.click();
  });
  /** @param {MouseEvent} event */
  function screen(event) {
    const button = event.target instanceof Element && event.target.closest("a, button");
    if (!button) return;
    const counted = event.detail > 0 && lifted.delete(button);
    // The second half of a double click would land on the panel that the first half brought up.
    const repeated = event.detail > 1 && button.closest(".interlude-foot");
    if (isOpen(button) && !counted && !repeated) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isOpen(button) && button.matches(PRESSABLE)) onShut();
  }
  root.addEventListener("click", screen, true);

  addEventListener("keydown", (event) => {
    const { target, code, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!(target instanceof HTMLElement) || target.closest("dialog, input")) return;
    const hot = visible(root, "[data-hotkey]").filter(({ dataset }) => dataset.hotkey === code);
    if (hot.length) {
      event.preventDefault();
      if (!event.repeat) (hot.find(isOpen) ?? hot[0]).click();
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
    ".interlude .next",
    ".interlude .number-pad button",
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
 * Make a change to the page. If the focused control goes, or a panel comes up while nothing has the
 * focus, it moves to the control that is expected next.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const wasInside = root.contains(focused);
  const panelBefore = root.hidden ? "" : root.dataset.panel;
  change();
  const panelCame = root.dataset.panel && root.dataset.panel !== panelBefore;
  if (document.querySelector("dialog") || !(wasInside || panelCame)) return;
  const stays =
    wasInside && focused.offsetWidth && getComputedStyle(focused).visibility === "visible";
  // The table itself holds the focus while there is nothing to press, and a cover takes it at once.
  const keeps =
    stays && focused !== root && !(focused.closest(".actions") && root.querySelector(".cover"));
  const successor = keeps ? focused : (expected(root) ?? root);
  if (successor !== document.activeElement) successor.focus({ preventScroll: true });
}
