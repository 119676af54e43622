/**
 * Pieces on the move. The page always holds the true state, and a piece is only drawn on its way
 * there. Its button is already in place, so no animation delays a tap.
 */

import { h } from "/static/dom.js";

/**
 * @typedef {object} Trip
 * @property {HTMLElement} piece Matched by face with the piece that left and the one that arrived.
 * @property {string} from A zone's name.
 * @property {string} to
 * @property {string} [via] A zone where it first stops to be seen.
 * @property {boolean} [tumble]
 * @typedef {{x: number, y: number, width: number}} Spot A centre on the page.
 * @typedef {Spot & {face?: string, zone?: string, picked: boolean}} Placed
 */

export const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const LOOSE_WIDTH = 48;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const sky = document.body.appendChild(h("div", { class: "sky", "aria-hidden": "true" }));

export const moving = () => !stillness.matches && !document.hidden;

/**
 * Where the layout puts an element, whatever animation it is in.
 * @param {HTMLElement} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const spot = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (let at = element; at; at = /** @type {HTMLElement} */ (at.offsetParent)) {
    spot.x += at.offsetLeft;
    spot.y += at.offsetTop;
  }
  return { ...spot, width: element.offsetWidth };
}

/**
 * @param {HTMLElement} root
 * @returns {Map<HTMLElement, Placed>}
 */
export function survey(root) {
  const pieces = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("[data-zone] .piece")
  );
  return new Map(
    [...pieces]
      .filter((piece) => piece.offsetWidth)
      .map((piece) => [
        piece,
        {
          ...spotOf(piece),
          face: piece.dataset.face,
          zone: piece.closest("[data-zone]")?.getAttribute("data-zone") ?? undefined,
          picked: piece.parentElement?.getAttribute("aria-pressed") === "true",
        },
      ]),
  );
}

/** @param {HTMLElement} root @param {string} name @returns {Spot | undefined} */
export function zoneSpot(root, name) {
  const element = root.querySelector(`[data-zone="${name}"]`);
  if (!(element instanceof HTMLElement && element.offsetWidth)) return undefined;
  return { ...spotOf(element), width: LOOSE_WIDTH };
}

/**
 * Make a change to the page, then show its pieces travelling, and their neighbours closing up.
 * @param {HTMLElement} root
 * @param {Trip[]} trips
 * @param {() => void} change
 */
export function withMotion(root, trips, change) {
  if (!moving()) return change();
  const before = survey(root);
  change();
  const after = survey(root);
  const stagger = Math.min(70, 400 / trips.length);
  const leaving = [...before].sort(([, a], [, b]) => Number(b.picked) - Number(a.picked));

  const zone = (/** @type {string} */ name) => zoneSpot(root, name);

  trips.forEach((trip, index) => {
    const { face } = trip.piece.dataset;
    const left = leaving.findIndex(([, was]) => was.zone === trip.from && was.face === face);
    const from = left < 0 ? zone(trip.from) : leaving.splice(left, 1)[0][1];
    const there = [...after].filter(([, now]) => now.zone === trip.to && now.face === face);
    const [arrived, to = zone(trip.to)] =
      there.find(([piece]) => before.get(piece)?.face !== face) ?? there.pop() ?? [];
    if (!from || !to) return;
    if (arrived) after.delete(arrived);
    const stop = trip.via ? zone(trip.via) : undefined;
    const via = stop && { ...stop, width: 2.5 * LOOSE_WIDTH };
    fly(arrived ?? ghost(trip.piece, to), { from, via, to }, trip, via ? 0 : index * stagger);
  });

  for (const [piece, now] of after) {
    const was = before.get(piece);
    if (was && was.face === now.face && Math.hypot(was.x - now.x, was.y - now.y) > 2) {
      piece.animate({ transform: [shift(was, now), "none"] }, { duration: 220, easing: EASE });
    }
  }
}

/**
 * The transform that draws a piece at `spot` when it lies at `home`.
 * @param {Spot} spot
 * @param {Spot} home
 */
export function shift(spot, home, turns = 0) {
  const [x, y, scale] = [spot.x - home.x, spot.y - home.y, spot.width / home.width];
  return `translate(${x}px, ${y}px) scale(${scale}) rotate(${turns}turn)`;
}

/**
 * A stand-in for a piece that ends up out of sight, such as in another player's pile.
 * @param {HTMLElement} piece
 * @param {Spot} to
 */
function ghost(piece, to) {
  piece.style.setProperty("--piece", `${to.width}px`);
  sky.append(piece);
  piece.style.left = `${to.x - scrollX - piece.offsetWidth / 2}px`;
  piece.style.top = `${to.y - scrollY - piece.offsetHeight / 2}px`;
  return piece;
}

/**
 * @param {HTMLElement} piece
 * @param {{from: Spot, via?: Spot, to: Spot}} route
 * @param {Trip} trip
 * @param {number} delay
 */
function fly(piece, { from, via, to }, trip, delay) {
  const fades = piece.parentElement === sky;
  /** @type {Keyframe[]} */
  const frames = [{ transform: shift(from, to, trip.tumble ? -1.25 : 0), opacity: 1 }];
  if (via) frames.push(...[0.3, 0.62].map((offset) => ({ transform: shift(via, to), offset })));
  frames.push({ opacity: 1, offset: 0.85 }, { transform: shift(to, to), opacity: fades ? 0 : 1 });
  const flight = piece.animate(
    frames.map((frame) => ({ ...frame, zIndex: 5, easing: via ? "ease-in-out" : "linear" })),
    { duration: via ? 1300 : 520, delay, easing: via ? "linear" : EASE, fill: "backwards" },
  );
  if (fades) flight.onfinish = flight.oncancel = () => piece.remove();
}

/** A shake of the head, or a wave for attention. @param {Element | null} element */
export function wiggle(element) {
  if (!moving()) return;
  const transform = [0, -7, 7, -4, 4, 0].map((x) => `translateX(${x}px)`);
  element?.animate({ transform }, { duration: 380 });
}

/**
 * Throw confetti from an element.
 * @param {Element | null} element
 * @param {number} count
 */
export function confetti(element, count) {
  if (!moving() || !(element instanceof HTMLElement)) return;
  const { x, y } = spotOf(element);
  for (let index = 0; index < count; index++) {
    const scrap = sky.appendChild(h("i", { class: "scrap" }));
    scrap.style.cssText = `left: ${x - scrollX}px; top: ${y - scrollY}px; --hue: ${index * 47}`;
    const angle = Math.random() * 2 * Math.PI;
    const reach = (50 + count * 5) * (0.4 + Math.random());
    const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.6];
    const fall = scrap.animate(
      [
        { transform: "none", easing: EASE },
        { transform: `translate(${dx}px, ${dy}px) rotate(1turn)`, opacity: 1, offset: 0.4 },
        { transform: `translate(${dx * 1.1}px, ${dy + count * 3}px) rotate(2turn)`, opacity: 0 },
      ],
      { duration: 700 + count * 24 },
    );
    fall.onfinish = fall.oncancel = () => scrap.remove();
  }
}
