/** Zones are named places that hold pieces. They are sized so that the table fits one screen. */

import { find, h } from "/static/dom.js";

const SCALES = [1, 1, 1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55];
const MEASURES = [
  "--smallest",
  "--largest",
  "--gap",
  "--spread",
  "--shape",
  "--longest-row",
  "--across",
];

/**
 * A zone whose pieces shrink and wrap to fit it. The style sheet gives it `--smallest`,
 * `--largest` and `--gap` in pixels, and `--shape`, which is a piece's height over its width.
 * `--spread` widens the gap by that share of a piece, to make room for signs.
 * An optional `--longest-row` lets a full row wrap, where its pieces would otherwise be tiny.
 * @param {string} name
 * @param {string} label
 * @param {Node[]} pieces
 * @param {{kind?: string, across?: number}} [look] Extra classes, and the length of a full row.
 */
export function zone(name, label, pieces, { kind = "", across } = {}) {
  const element = h(
    "div",
    {
      class: `zone ${name} ${kind}`,
      "data-key": name,
      "data-zone": name,
      role: "group",
      "aria-label": label,
    },
    h("div", { class: "zone-pieces" }, ...pieces),
  );
  if (across) element.style.setProperty("--across", `${across}`);
  return element;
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

let fitted = { situation: "", step: 0 };

/**
 * Where the table is too tall it gives up room step by step: `.tight`, then `.tighter`, and at last
 * the whole of it is drawn smaller.
 * @param {HTMLElement} root
 */
export function fitTable(root) {
  if (root.hidden) return;
  const page = document.documentElement;
  const felt = find(".felt");
  const guests = [...root.querySelectorAll("[data-say]")].map((it) => it.getAttribute("data-say"));
  const screen = [innerWidth, innerHeight, document.fonts.status];
  const situation = `${screen} ${root.dataset.panel} ${guests}`;
  // Room is not taken back from move to move, or the pieces would jump about under a finger.
  let step = situation === fitted.situation ? fitted.step : 0;
  for (; ; step++) {
    root.classList.toggle("tight", step > 0);
    root.classList.toggle("tighter", step > 1);
    page.style.setProperty("--scale", `${SCALES[step]}`);
    // Safari 15 has no container queries.
    const besideHelp = felt.offsetWidth < 720 && innerWidth > 820 && innerHeight > 520;
    felt.classList.toggle("squeezed", besideHelp);
    fitZones(root);
    const tooTall = Math.round(root.getBoundingClientRect().height) > page.clientHeight;
    const tooWide = [...root.querySelectorAll(".table-bar .button, .dock .button")].some(
      (button) => button.getBoundingClientRect().right > page.clientWidth,
    );
    if (!(tooTall || tooWide) || step === SCALES.length - 1) break;
  }
  fitted = { situation, step };
}

/**
 * Give each zone its largest pieces. One that is too crowded even for its smallest grows taller.
 * @param {HTMLElement} root
 */
function fitZones(root) {
  const zones = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".zone"))]
    .filter((element) => element.clientWidth)
    .map(measure);
  for (const { element, smallest, heightAt } of zones) {
    element.style.minHeight = `${Math.ceil(heightAt(smallest))}px`;
  }
  const heights = zones.map(({ element }) => element.clientHeight);
  zones.forEach(({ element, smallest, largest, heightAt, marginAt }, index) => {
    let size = largest;
    while (size > smallest && heightAt(size) > heights[index]) size -= 1;
    element.style.setProperty("--piece", `${size}px`);
    // The pointing hand keeps to the pieces.
    element.style.setProperty("--margin", `${marginAt(size)}px`);
  });
}

/** @param {HTMLElement} element */
function measure(element) {
  const style = getComputedStyle(element);
  const [smallest, largest, gap, spread, shape, longestRow, across] = MEASURES.map((name) =>
    Number.parseFloat(style.getPropertyValue(name)),
  );
  const count = Math.max(1, element.firstElementChild?.childElementCount ?? 0);
  // One pixel is spare, because the true width may have been rounded up.
  const width = element.clientWidth - 1;
  const row = Math.min(across || 1, longestRow || Infinity);
  const fullRow = (width - gap * (row - 1)) / (row + spread * (row - 1));
  /** @param {number} size */
  const rowAt = (size) => {
    const space = gap + spread * size;
    const room = Math.max(1, Math.floor((width + space) / (size + space)));
    return { space, length: Math.min(room, across || room, count) };
  };
  /** @param {number} size */
  const heightAt = (size) => {
    const { space, length } = rowAt(size);
    return Math.ceil(count / length) * (size * shape + space) - space;
  };
  /** @param {number} size */
  const marginAt = (size) => {
    const { space, length } = rowAt(size);
    return (width - length * (size + space) + space) / 2;
  };
  const widest = Math.floor(Math.min(largest, fullRow));
  return { element, smallest: Math.min(smallest, widest), largest: widest, heightAt, marginAt };
}
