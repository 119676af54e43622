/** Zones: named places that hold pieces, and size them to the room that they have. */

import { h } from "/static/dom.js";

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
