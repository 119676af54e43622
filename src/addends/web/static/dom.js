/** Builds elements. Text always goes in as text, never as markup. */

import { tr } from "/static/language.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | { readonly [index: number]: Child, flat: unknown }} Child Arrays may nest. */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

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
    if (typeof value === "function") listen(element, name.slice(2), value);
    else if (value === null || value === undefined) continue;
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @type {WeakMap<EventTarget, Map<string, Listener>>} Kept aside, so that `patch` can swap them. */
const listeners = new WeakMap();

/** @param {Element} element @param {string} type @param {Listener} listener */
function listen(element, type, listener) {
  listeners.set(element, (listeners.get(element) ?? new Map()).set(type, listener));
  element.addEventListener(type, relay);
}

/** @this {EventTarget} @param {Event} event */
function relay(event) {
  listeners.get(this)?.get(event.type)?.(event);
}

/** @param {Child[]} children */
function nodes(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * Makes `parent`'s children look like `children`, keeping its elements and so the focus and any
 * touch. An element with a `data-key` is matched by that key, and any other with the next of its
 * kind. The one that was passed in may be dropped, so a listener should use `event.target`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const fresh = nodes(children);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(node);
    if (!fresh.includes(node)) spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const wanted = fresh.map((node) => {
    const live = node.parentNode === parent ? undefined : spare.get(identity(node))?.shift();
    if (live) update(live, node);
    return live ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0] ?? ""}`;
}

/** @param {Node} live @param {Node} fresh */
function update(live, fresh) {
  if (!(live instanceof Element && fresh instanceof Element)) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    if (name !== "style" && !fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    // The content security policy forbids setting a style attribute, but not the style object.
    if (name === "style") /** @type {HTMLElement} */ (live).style.cssText = value;
    else if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  listeners.delete(live);
  for (const [type, listener] of listeners.get(fresh) ?? []) listen(live, type, listener);
  // A control that has been used no longer follows its attributes.
  if (live instanceof HTMLOptionElement) live.selected = live.defaultSelected;
  if (live instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    live.checked = fresh.defaultChecked;
    if (live.value !== fresh.value) live.value = fresh.value;
  }
  patch(live, [...fresh.childNodes]);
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
 * @param {string | { avatar: number, bot?: string | null, name?: string }} who An animal, `bot-<level>` or a seat.
 */
export function avatar(who, alt = "") {
  const name = typeof who === "string" ? who : who.bot ? `bot-${who.bot}` : AVATARS[who.avatar];
  const src = `/static/art/avatars/${name}.svg`;
  const picture = h("img", { class: "avatar", src, alt, draggable: "false" });
  // Pip 2 has another colour than Pip, for a child who cannot read their names.
  const twin = typeof who !== "string" && who.bot && who.name?.match(/ (\d+)$/);
  if (twin) picture.style.filter = `hue-rotate(${(Number(twin[1]) - 1) * 137}deg)`;
  return picture;
}

/** @param {string} text A person's or a file's name, in any script and of any length. */
export function named(text) {
  return h("bdi", {}, text);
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
    !round && h("span", { class: "named" }, label),
  );
}

const toasts = h("div", { class: "toasts", role: "status" });
/** Moves into the top dialog, because all that is outside one is covered and silent. */
export const liveRegions = document.body.appendChild(h("div", { class: "live-regions" }, toasts));

/**
 * Shows a short message, which screen readers hear too.
 * @param {Child} message
 * @param {number} [milliseconds] Zero keeps it until the returned function is called.
 * @param {string} [kind] Its class: "visually-hidden" is for screen readers alone.
 */
export function toast(message, milliseconds = 5000, kind = "toast") {
  const parts = nodes([message]).map((part) =>
    part instanceof Text ? h("span", { class: "named" }, part) : part,
  );
  const element = h("div", { class: kind }, parts);
  toasts.append(element);
  const remove = () => element.remove();
  if (milliseconds) setTimeout(remove, milliseconds);
  return remove;
}

/** The second half of a double tap must not close what the first half opened. */
const DOUBLE_TAP_MILLISECONDS = 500;
let dialogCount = 0;

/**
 * Opens a modal dialog.
 * @param {object} options
 * @param {string} options.title
 * @param {Child} options.body Focus goes to its `[autofocus]`, if it has one.
 * @param {Child} [options.actions]
 * @param {boolean} [options.dismissible] Whether Escape, the cross and the backdrop close it.
 * @param {string} [options.kind] Extra classes, such as "wide".
 * @param {() => void} [options.onClose]
 */
export function dialog({ title, body, actions, dismissible = true, kind = "", onClose }) {
  const id = `dialog-title-${++dialogCount}`;
  const element = h(
    "div",
    { class: `dialog ${kind}`, tabindex: -1 },
    h(
      "div",
      { class: "dialog-title" },
      h("h2", { id, class: "named" }, title),
      dismissible && button("close", tr("Close"), close, "round"),
    ),
    body,
    actions && h("div", { class: "dialog-actions row" }, actions),
  );
  element.toggleAttribute("autofocus", !element.querySelector("[autofocus]"));
  const opened = performance.now();
  /** @type {HTMLDialogElement} */
  const modal = h(
    "dialog",
    {
      class: "backdrop",
      "aria-labelledby": id,
      closedby: !dismissible && "none",
      // Where `closedby` is unknown, Escape closes any dialog.
      onclose: () => (dismissible ? close() : modal.isConnected && modal.showModal()),
      onclick: ({ target }) => {
        const deliberate = performance.now() - opened > DOUBLE_TAP_MILLISECONDS;
        if (dismissible && deliberate && target === modal) close();
      },
    },
    element,
    liveRegions,
  );

  function close() {
    if (!modal.isConnected) return;
    modal.close();
    modal.remove();
    ([...document.querySelectorAll("dialog")].pop() ?? document.body).append(liveRegions);
    onClose?.();
  }

  document.body.appendChild(modal).showModal();
  // Focus centres a tall card, which would hide its title and the way out.
  modal.scrollTop = 0;
  return { element, close };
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
        button("close", tr("No"), answering(false)),
        button("check", yes, answering(true), "danger"),
      ],
      onClose: () => resolve(false),
    });
  });
}
