/** Builds elements. Text always goes in as text, never as markup. */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | { readonly [index: number]: Child, flat: unknown }} Child Arrays may nest. */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `h("button", { class: "button", onclick: go }, icon("play"), "Go")`.
 * Attributes and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * As `h`, for SVG elements.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined) continue;
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * Replaces an element's children. Focus stays with the control that has the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(children));
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * The element that a page's template is known to hold.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {new () => E} [type]
 * @param {ParentNode} [root]
 * @returns {E}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {E} */ (element);
}

/** @param {string} name A symbol in art/icons.svg. */
export function icon(name) {
  const symbol = svg("use", { href: `/static/art/icons.svg#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": true }, symbol);
}

/** In the order of addends/tables/avatars.py, as a seat's `avatar` is a place in this list. */
export const AVATARS = [
  ...["fox", "panda", "frog", "owl", "cat", "rabbit", "lion", "penguin"],
  ...["dog", "koala", "tiger", "octopus", "bear", "chick", "mouse", "whale"],
];

/**
 * A picture whose size is the CSS variable `--avatar`.
 * @param {string | { avatar: number, bot?: string | null }} who An animal, `bot-<level>` or a seat.
 */
export function avatar(who, alt = "") {
  const name = typeof who === "string" ? who : who.bot ? `bot-${who.bot}` : AVATARS[who.avatar];
  const src = `/static/art/avatars/${name}.svg`;
  return h("img", { class: "avatar", src, alt, draggable: "false" });
}

/** @param {number | string} number */
export function numeral(number) {
  return h("span", { class: /^[69]$/.test(String(number)) ? "numeral barred" : "numeral" }, number);
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [kind] Classes such as "primary big". A "round" button shows only its icon.
 */
export function button(symbol, label, onclick, kind = "") {
  const round = kind.includes("round");
  return h(
    "button",
    {
      type: "button",
      class: `button ${kind}`,
      "aria-label": round ? label : null,
      title: round && label,
      "data-key": label,
      onclick,
    },
    symbol && icon(symbol),
    !round && label,
  );
}

const toasts = h("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/**
 * Shows a short message, which screen readers hear too.
 * @param {Child} message
 * @param {number} [milliseconds] Zero keeps it until the returned function is called.
 * @param {string} [kind] Its class: "visually-hidden" is for screen readers alone.
 */
export function toast(message, milliseconds = 5000, kind = "toast") {
  const element = h("div", { class: kind }, message);
  toasts.append(element);
  const remove = () => element.remove();
  if (milliseconds) setTimeout(remove, milliseconds);
  return remove;
}

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";
/** The second half of a double tap must not close what the first half opened. */
const DOUBLE_TAP_MILLISECONDS = 500;
let dialogCount = 0;

/**
 * Opens a modal dialog. (Safari has no `<dialog>` before 15.4.)
 * @param {object} options
 * @param {string} options.title
 * @param {Child} options.body Focus goes to its `[autofocus]`, if it has one.
 * @param {Child} [options.actions]
 * @param {boolean} [options.dismissible] Whether Escape, the cross and the backdrop close it.
 * @param {string} [options.kind] Extra classes, such as "wide".
 * @param {() => void} [options.onClose]
 */
export function dialog({ title, body, actions, dismissible = true, kind = "", onClose }) {
  const opener = document.activeElement;
  const id = `dialog-title-${++dialogCount}`;
  const element = h(
    "div",
    {
      class: `dialog ${kind}`,
      role: "dialog",
      "aria-modal": true,
      "aria-labelledby": id,
      tabindex: -1,
    },
    h(
      "div",
      { class: "dialog-title" },
      h("h2", { id }, title),
      dismissible && button("close", "Close", close, "round"),
    ),
    body,
    actions && h("div", { class: "dialog-actions row" }, actions),
  );
  const backdrop = h("div", { class: "backdrop" }, element);
  const opened = performance.now();
  backdrop.addEventListener("click", (event) => {
    const deliberate = performance.now() - opened > DOUBLE_TAP_MILLISECONDS;
    if (dismissible && deliberate && event.target === backdrop) close();
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (backdrop !== topBackdrop()) return;
    if (event.key === "Tab") keepFocusInside(element, event);
    if (event.key === "Escape" && dismissible) {
      event.stopImmediatePropagation();
      close();
    }
  }

  function close() {
    if (!backdrop.isConnected) return;
    const wasOnTop = backdrop === topBackdrop();
    backdrop.remove();
    document.removeEventListener("keydown", onKey, true);
    shieldBackground();
    if (wasOnTop) returnFocus(opener);
    onClose?.();
  }

  document.addEventListener("keydown", onKey, true);
  document.body.append(backdrop);
  shieldBackground();
  const first = element.querySelector("[autofocus]");
  (first instanceof HTMLElement ? first : element).focus({ preventScroll: true });
  return { element, close };
}

function topBackdrop() {
  return [...document.querySelectorAll("body > .backdrop")].pop();
}

/** Only the top dialog can be reached. Live regions that are children of body still speak. */
function shieldBackground() {
  const top = topBackdrop();
  for (const child of document.body.children) {
    if (child.matches("[role=status], [role=log], [aria-live]")) continue;
    child.toggleAttribute("inert", top !== undefined && child !== top);
  }
}

/** @param {Element | null} opener It may have been redrawn while the dialog was open. */
function returnFocus(opener) {
  const key = opener?.getAttribute("data-key");
  const redrawn = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const target = opener?.isConnected ? opener : redrawn;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} element
 * @param {KeyboardEvent} event
 */
function keepFocusInside(element, event) {
  const stops = [...element.querySelectorAll(FOCUSABLE)].filter(
    (stop) => stop.getClientRects().length && !stop.matches(":disabled"),
  );
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  const leaving = focused === stops[stops.length - 1] || (event.shiftKey && focused === element);
  if (stops.length && !leaving && element.contains(focused)) return;
  event.preventDefault();
  if (stops[0] instanceof HTMLElement) stops[0].focus();
}

/**
 * Asks before something that is hard to undo.
 * @param {string} title
 * @param {Child} body
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, body, yes) {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const answering = (answer) => () => {
      resolve(answer);
      close();
    };
    const { close } = dialog({
      title,
      body: h("p", {}, body),
      actions: [
        button("close", "No", answering(false)),
        button("check", yes, answering(true), "primary"),
      ],
      onClose: () => resolve(false),
    });
  });
}
