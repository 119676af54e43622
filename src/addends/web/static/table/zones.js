/** Zones: named places that hold pieces, and size them to the room that they have. */

import { h } from "/static/dom.js";

const MEASURES = ["--smallest", "--largest", "--gap", "--shape", "--longest-row"];

/**
 * A zone whose pieces shrink and wrap to fit it. The style sheet gives it `--smallest`,
 * `--largest` and `--gap` in pixels, and `--shape`, which is a piece's height over its width.
 * An optional `--longest-row` lets a full row wrap, where its pieces would otherwise be tiny.
 * @param {string} name
 * @param {string} label
 * @param {Node[]} pieces
 * @param {{kind?: string, across?: number}} [look] Extra classes, and the length of a full row.
 */
export function zone(name, label, pieces, { kind = "", across } = {}) {
  return h(
    "div",
    {
      class: `zone ${name} ${kind}`,
      "data-across": across,
      "data-key": name,
      "data-zone": name,
      role: "group",
      "aria-label": label,
    },
    h("div", { class: "zone-pieces" }, ...pieces),
  );
}

/**
 * A pile of cards with only its top one showing.
 * @param {string} name
 * @param {string} label
 * @param {number} count
 * @param {HTMLElement | string | undefined} top
 */
export function stack(name, label, count, top) {
  return h(
    "span",
    { class: count > 1 ? "stack-of deep" : "stack-of", "data-zone": name },
    h("span", { class: count ? "slot" : "slot empty" }, count > 0 && top),
    h("span", { class: "stack-label" }, `${label} `, h("b", {}, count)),
  );
}

/**
 * Keys that tell equal faces apart and stay the same while other pieces come and go.
 * @param {string} zone
 * @param {readonly (string | number)[]} faces
 */
export function keyed(zone, faces) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return faces.map(String).map((face) => {
    seen.set(face, (seen.get(face) ?? 0) + 1);
    return { face, key: `${zone}:${face}:${seen.get(face)}` };
  });
}

/**
 * Give each zone its largest pieces. One that is too crowded even for its smallest grows taller.
 * @param {HTMLElement} root
 */
export function fitZones(root) {
  const zones = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".zone"))]
    .filter((element) => element.clientWidth)
    .map(measure);
  for (const { element, smallest, heightAt } of zones) {
    element.style.minHeight = `${Math.ceil(heightAt(smallest))}px`;
  }
  const heights = zones.map(({ element }) => element.clientHeight);
  zones.forEach(({ element, smallest, largest, heightAt }, index) => {
    let size = largest;
    while (size > smallest && heightAt(size) > heights[index]) size -= 1;
    element.style.setProperty("--piece", `${size}px`);
  });
}

/** @param {HTMLElement} element */
function measure(element) {
  const style = getComputedStyle(element);
  const [smallest, largest, gap, shape, longestRow] = MEASURES.map((name) =>
    Number.parseFloat(style.getPropertyValue(name)),
  );
  const count = Math.max(1, element.firstElementChild?.childElementCount ?? 0);
  // One pixel is spare, because the true width may have been rounded up.
  const width = element.clientWidth - 1;
  const row = Math.min(Number(element.dataset.across ?? 1), longestRow || Infinity);
  const fullRow = (width + gap) / row - gap;
  /** @param {number} size */
  const heightAt = (size) => {
    const room = Math.max(1, Math.floor((width + gap) / (size + gap)));
    const across = Math.min(room, Number(element.dataset.across ?? room));
    return Math.ceil(count / across) * (size * shape + gap) - gap;
  };
  const widest = Math.max(smallest, Math.floor(Math.min(largest, fullRow)));
  return { element, smallest, largest: widest, heightAt };
}
