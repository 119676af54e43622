/** Bring part of the page up to date, keeping its elements, and so the focus and any touch. */

/** @typedef {Node | string | number | false | null | undefined} Part */

/**
 * Make `parent`'s children look like `parts`. An element with a `data-key` is matched by that key,
 * and any other with the next one of its kind. Listeners are not carried over, so delegate them.
 * @param {Element} parent
 * @param {(Part | Part[])[]} parts
 */
export function patch(parent, ...parts) {
  const fresh = parts
    .flat()
    .filter((part) => part !== false && part !== null && part !== undefined)
    .map((part) => (part instanceof Node ? part : new Text(String(part))));
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  }
  const wanted = fresh.map((node) => {
    const live = spare.get(identity(node))?.shift();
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

/**
 * @param {Node} live
 * @param {Node} fresh
 */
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
  patch(live, ...fresh.childNodes);
}
