/** Cards and dice. Each is as wide as the CSS variable `--piece`, and is named for screen readers. */

import { h, numeral } from "/static/dom.js";
import { tr } from "/static/language.js";
import { drawing, picture } from "./pictures.js";

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: tr("Ace"), J: tr("Jack"), Q: tr("Queen"), K: tr("King") };
/** @type {Record<string, (rank: string) => string>} */
const CARD_NAMES = {
  S: (rank) => tr("{rank} of spades", { rank }),
  H: (rank) => tr("{rank} of hearts", { rank }),
  D: (rank) => tr("{rank} of diamonds", { rank }),
  C: (rank) => tr("{rank} of clubs", { rank }),
};
/** @type {Record<string, string>} */
const COURT_PICTURES = { J: "skip", Q: "reverse", K: "crown" };
/** The places of a face's pips on a three-by-three grid, counted in reading order. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/**
 * @param {string} kind
 * @param {string} face
 * @param {string} label
 * @param {(Node | string | false)[]} parts
 */
function piece(kind, face, label, ...parts) {
  const attributes = {
    class: `piece ${kind}`,
    "data-face": face,
    role: "img",
    "aria-label": label,
  };
  return h("span", attributes, ...parts);
}

/**
 * A ten-frame for a child who still counts.
 * @param {number} count
 */
function tenFrame(count) {
  /** @param {number} from @param {number} to */
  const dots = (from, to) =>
    Array.from({ length: to - from }, (_, step) => {
      const place = from + step;
      return `M${5 + (place % 5) * 10} ${place < 5 ? 5 : 15}h0`;
    }).join("");
  return drawing("ten-dots", "0 0 50 20", { empty: dots(count, 10), full: dots(0, count) });
}

/** @param {string} face "1" to "9", or "W" for a Wild. */
export function digitCard(face) {
  return face === "W"
    ? piece(
        "playing digit wild",
        face,
        tr("Wild"),
        picture("star"),
        h("span", { class: "worth" }, "10"),
      )
    : piece("playing digit", face, face, numeral(face), tenFrame(Number(face)));
}

/** @param {number} number */
export const numberCard = (number) =>
  piece("playing number", `#${number}`, tr("Number {number}", { number }), numeral(number));

/** @param {string} face "give2" or "draw1". */
export function actionCard(face) {
  const gives = face === "give2";
  return piece(
    "playing number action-card",
    `#${face}`,
    gives ? tr("Pass 2 Cards") : tr("Draw a Card"),
    picture(gives ? "give" : "draw"),
    numeral(gives ? "2" : "+1"),
  );
}

/** @param {string} face Such as "7D", "10H" or "KS". */
export function playingCard(face) {
  const rank = face.slice(0, -1);
  const suit = SUITS[face.slice(-1)];
  const court = COURT_PICTURES[rank];
  return piece(
    `playing suited ${suit}${court ? " court" : ""}`,
    face,
    CARD_NAMES[face.slice(-1)](RANKS[rank] ?? rank),
    h("span", { class: "corner" }, picture(suit)),
    numeral(rank),
    court
      ? picture(court)
      : rank === "A"
        ? h("span", { class: "worth" }, "=1")
        : tenFrame(Number(rank)),
  );
}

/** @param {"digits" | "numbers" | "cards"} [deck] */
export function cardBack(deck = "digits") {
  const mark = deck === "numbers" ? "equals" : "plus";
  return piece(`playing back ${deck}`, "", tr("Face-down card"), picture(mark));
}

/**
 * It carries both pips and a numeral. The page's `data-dice` says which one shows.
 * @param {number | string | null} face Null for a die that has not been rolled.
 */
export function die(face) {
  if (face === null) return piece("die unrolled", "", tr("A die to roll"), numeral("?"));
  const pips = [...PIPS[Number(face) - 1]]
    .map((place) => `M${8 + (Number(place) % 3) * 12} ${8 + Math.floor(Number(place) / 3) * 12}h0`)
    .join("");
  return piece("die", `${face}`, `${face}`, drawing("pips", "0 0 40 40", { pips }), numeral(face));
}

/**
 * The twenty-sided die.
 * @param {number | null} face
 */
export function bigDie(face) {
  const solid = drawing("solid", "0 0 100 100", {
    body: "M50 2 93 26v48L50 98 7 74V26z",
    shade: "M93 26v48L50 98 89 75zM7 74l4 1 39 23zM11 75h78L50 98z",
    front: "M50 6 89 75H11z",
    edges: "M50 2v4L7 26l4 49M50 6l43 20-4 49M11 75l39 23 39-23",
    rim: "M50 2 93 26v48L50 98 7 74V26z",
  });
  const label = face === null ? tr("Twenty-sided die") : tr("Target {face}", { face });
  return piece("big-die", `#${face ?? ""}`, label, solid, numeral(face ?? "?"));
}
