/** The table's small pictures, which tell a child who cannot read what a button does. */

import { icon, svg } from "/static/dom.js";

/** @type {Record<string, Record<string, string>>} Paths on a 24-unit square, by CSS class. */
const PICTURES = {
  spades: { fill: "M12 2C9 7 3 9 3 14c0 4 5 5 8 2l-2 6h6l-2-6c3 3 8 2 8-2 0-5-6-7-9-12z" },
  hearts: { fill: "M12 22C8 17 2 13 2 8c0-6 8-7 10-1 2-6 10-5 10 1 0 5-6 9-10 14z" },
  diamonds: { fill: "M12 1l9 11-9 11-9-11z" },
  clubs: { fill: "M9 22l2-6a5 5 0 1 1-3-7 5 5 0 1 1 8 0 5 5 0 1 1-3 7l2 6z" },
  star: { fill: "M12 1.5l3.2 6.8 7.3 1-5.3 5.2 1.3 7.5-6.5-3.6L5.5 22l1.3-7.5-5.3-5.2 7.3-1z" },
  equals: { line: "M5 8.5h14M5 15.5h14" },
  skip: { line: "M3 18C4 4 19 4 20 17M15 14l5 4 3-6M12 18h0" },
  reverse: { line: "M4 8h16l-4-4M20 16H4l4 4" },
  draw: { line: "M7 2h10v10H7zM12 16v6M8.5 19l3.5 3.5 3.5-3.5" },
  top: { line: "M12 3v14M6 12l6 6 6-6M5 22h14" },
  place: { line: "M4 13v8h16v-8M12 2v13M7.5 11l4.5 4.5 4.5-4.5" },
  grab: { line: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7z" },
  give: { line: "M2 7h8v12H2zM6 4h7v4M14 14h8M18.5 10l4 4-4 4" },
  discard: { line: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14" },
  pile: { line: "M3 9h10v13H3zM7 5.5h10V18M11 2h10v12" },
  look: { line: "M16 16l6 6M10 3a7 7 0 1 0 .1 0" },
  cup: { line: "M4 9h13v7a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11c6-1 6 7 0 6M8 2v3M13 2v3" },
  list: { line: "M9 6h12M9 12h12M9 18h12", dots: "M4 6h0M4 12h0M4 18h0" },
};

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {Record<string, string>} paths Path data by CSS class, back to front.
 */
export function drawing(className, viewBox, paths) {
  const shapes = Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
  return svg("svg", { class: className, viewBox, "aria-hidden": true }, shapes);
}

/** @param {string} name One of the pictures above, or any of the site's icons. */
export function picture(name) {
  return name in PICTURES ? drawing(`icon ${name}-icon`, "0 0 24 24", PICTURES[name]) : icon(name);
}
