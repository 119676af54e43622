/**
 * A right sum: its pieces fly together into one large number sentence, which then leaves for whoever
 * made it. It is drawn in the sky, where it takes no taps, and the next touch or key ends it.
 */

import { h, numeral } from "/static/dom.js";
import { confetti, EASE, moving, shift, sky, spotOf, survey, zoneSpot } from "./motion.js";
import { sign } from "./sums.js";

/**
 * @typedef {object} RightSum
 * @property {{piece: HTMLElement, from: string, minus?: boolean}[]} terms `from` is a zone's name.
 * @property {number} total
 * @property {string} to The zone that it leaves for.
 */

const JOIN_MILLISECONDS = 320;
const SHOW_MILLISECONDS = 1400;
const LEAVE_MILLISECONDS = 300;
const WIDEST_PIECE = 150;

function endJoining() {
  sky.querySelector(".joining")?.remove();
}
for (const type of ["keydown", "resize"]) addEventListener(type, endJoining, true);
// A racer who is still drumming on Roll has not seen it yet.
addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest(".racing"))) endJoining();
});

/**
 * @param {HTMLElement} root
 * @param {RightSum[]} sums
 * @param {() => void} change Redraws the table, which takes the pieces from where they lay.
 */
export function withJoining(root, sums, change) {
  if (!sums.length || document.hidden) return change();
  const lying = survey(root);
  change();
  endJoining();
  const banner = sky.appendChild(h("div", { class: "joining" }, sums.map(sentence)));
  const felt = zoneSpot(root, "felt") ? root.querySelector(".felt") : root;
  centre(banner, /** @type {HTMLElement} */ (felt), sums);
  setTimeout(() => banner.remove(), SHOW_MILLISECONDS + LEAVE_MILLISECONDS);
  if (!moving()) return;

  const places = [...lying.values()].sort((a, b) => Number(b.picked) - Number(a.picked));
  for (const { piece, from } of sums.flatMap(({ terms }) => terms)) {
    const at = places.findIndex(({ zone, face }) => zone === from && face === piece.dataset.face);
    const start = at < 0 ? zoneSpot(root, from) : places.splice(at, 1)[0];
    const transform = start && [shift(start, spotOf(piece)), "none"];
    if (transform) piece.animate({ transform }, { duration: JOIN_MILLISECONDS, easing: EASE });
  }
  confetti(banner.querySelector(".joined-total"), 28);
  const home = zoneSpot(root, sums[0].to);
  banner.animate(
    { transform: home ? shift(home, spotOf(banner)) : "none", opacity: 0 },
    { delay: SHOW_MILLISECONDS, duration: LEAVE_MILLISECONDS, easing: "ease-in", fill: "forwards" },
  );
}

/** @param {RightSum} sum */
const sentence = ({ terms, total }) =>
  h(
    "div",
    { class: "joined" },
    terms.map(({ piece, minus }, index) => [index > 0 && sign(minus ? "−" : "+"), piece]),
    sign("="),
    h("span", { class: "joined-total" }, numeral(total)),
  );

/**
 * Lay the sums over the middle of an area, with pieces as large as fit it.
 * @param {HTMLElement} banner
 * @param {HTMLElement} area
 * @param {RightSum[]} sums
 */
function centre(banner, area, sums) {
  const longest = Math.max(...sums.map(({ terms }) => terms.length));
  const across = area.offsetWidth / (1.6 * longest + 2.3);
  const down = Math.max(area.offsetHeight, 120) / (2 * sums.length);
  banner.style.setProperty("--piece", `${Math.floor(Math.min(across, down, WIDEST_PIECE))}px`);
  const { x, y } = spotOf(area);
  banner.style.left = `${x - banner.offsetWidth / 2}px`;
  banner.style.top = `${y - banner.offsetHeight / 2}px`;
}
