/** Constructens' table: the deck, the spread discard pile and everyone's banked tens. */

import { avatar, h } from "/static/dom.js";
import { picture } from "/static/table/pictures.js";
import { cardBack, playingCard } from "/static/table/pieces.js";
import { token } from "/static/table/players.js";
import { captioned } from "/static/table/scene.js";
import { hopedTen, missedSum, sign } from "/static/table/sums.js";
import { stack, zone } from "/static/table/zones.js";

/** @import { Scene } from "/static/table/scene.js" */
/** @import { GameTable, View } from "/static/table/types.js" */

/**
 * @typedef {object} Scored
 * @property {number} round
 * @property {string[][][]} tens
 * @property {string[][]} hands
 * @property {number[]} points
 * @property {number[]} totals
 * @typedef {object} Fields See view.py.
 * @property {"take" | "bank" | "over"} phase
 * @property {number} round
 * @property {number} dealer
 * @property {number} direction
 * @property {boolean} ending
 * @property {string[]} hand
 * @property {string | null} drawn
 * @property {number[]} hand_sizes
 * @property {number} deck_size
 * @property {string[]} discards
 * @property {string[][][]} tens
 * @property {number[][]} sheet
 * @property {Scored | null} last_round
 * @typedef {View & Fields} Constructens
 */

/** @param {string[]} cards */
const ten = (cards) => h("span", { class: "ten" }, cards.map(playingCard));

/** Whether to invite a look for tens, whether or not there is one. @param {Scene<Constructens>} scene */
const looking = (scene) =>
  scene.can("top") && scene.view.discards.length > 0 && !scene.picked().length;

/** @param {Scene<Constructens>} scene */
function deck(scene) {
  const pile = stack("deck", "Deck", scene.view.deck_size, cardBack("cards"));
  return scene.seat === null ? pile : scene.action({ verb: "draw", kind: "bare" }, pile);
}

/** @param {Scene<Constructens>} scene */
function discards(scene) {
  const cards = scene.view.discards.map((card, index, all) => {
    const kind = index === all.length - 1 ? "top" : "";
    const tag = kind && h("span", { class: "tag" }, "top");
    const pick = { key: `discard:${card}`, word: card, open: scene.can("top"), kind };
    return scene.pick(pick, [playingCard(card), tag]);
  });
  return zone("discard", "Discard pile, top card last", cards, {
    kind: looking(scene) ? "searched" : "",
  });
}

/** @param {Scene<Constructens>} scene */
function banks({ view, players, seat: own }) {
  const rows = players.map((player, seat) =>
    h(
      "li",
      { class: "bank", "data-zone": `bank-${seat}` },
      avatar(player, `${player.name}'s tens`),
      h("span", { class: "tens" }, view.tens[seat].map(ten)),
      seat === own && !view.tens[seat].length && hopedTen([]),
    ),
  );
  const crowded = view.tens.flat(2).length > 14 || players.length > 4;
  return h("ul", { class: crowded ? "banks crowded" : "banks", "data-cheer": true }, rows);
}

/** @param {Scene<Constructens>} scene */
function hand(scene) {
  const { hand, drawn, can } = scene.view;
  const cards = hand.map((card) => {
    const kind = card === drawn ? "fresh" : "";
    const pick = { key: `hand:${card}`, word: card, open: can.length > 0, kind };
    return scene.pick(pick, playingCard(card));
  });
  const due = scene.can("discard") && !scene.picked().length;
  return zone("hand", "Your hand", cards, { kind: due ? "next" : "" });
}

/** @param {Scene<Constructens>} scene */
function actions(scene) {
  const words = scene.picked();
  const { discards } = scene.view;
  if (scene.can("discard")) {
    const lone = words.length === 1;
    return [
      scene.action({ verb: "ten", words, ready: words.length > 0, next: !lone }, [
        h("span", { class: "make-ten", "aria-hidden": true }, "10"),
        h("span", { class: "caption" }, "Bank"),
      ]),
      scene.action(
        { verb: "discard", words, ready: lone, later: true },
        captioned("discard", "Discard"),
      ),
    ];
  }
  const taking = discards.filter((card) => words.includes(card));
  const deep = taking.some((card) => card !== discards[discards.length - 1]);
  const ready = taking.length > 0;
  return [
    scene.action(
      { verb: "draw", next: !words.length, later: looking(scene) },
      captioned("draw", "Draw"),
    ),
    scene.action(
      { verb: "top", words, ready: ready && !deep, next: true },
      captioned("top", "Take top"),
    ),
    scene.action({ verb: "pile", words, ready, next: deep }, captioned("pile", "Take all")),
  ];
}

/** @type {GameTable<Constructens>} */
export default {
  score: { picture: "star", word: "Points" },
  piece: playingCard,
  hand: (view) => view.hand.map(playingCard),
  sheet: (view) => view.sheet,

  draw(scene) {
    const { round, options, direction, ending } = scene.view;
    const way = direction > 0 ? "Play goes clockwise" : "Play goes anticlockwise";
    return {
      status: [`Round ${round}`, token("flag", "Points to win", options.target)],
      direction,
      felt: [
        h(
          "div",
          { class: "stock" },
          deck(scene),
          token("again", way, undefined, direction > 0 ? "way" : "way back"),
          ending && h("span", { class: "ribbon" }, picture("flag"), "Last turns"),
        ),
        discards(scene),
        banks(scene),
      ],
      tray: hand(scene),
      actions: actions(scene),
    };
  },

  badge: (view, seat) => [
    token("cards", "Cards", view.hand_sizes[seat]),
    view.dealer === seat &&
      h("span", { class: "jobs" }, token("cards", "Dealer", undefined, "job")),
  ],

  scoring: ({ last_round: last }) =>
    last && {
      round: last.round,
      rows: last.hands.map((held, seat) => ({
        pieces: [
          last.tens[seat].length ? last.tens[seat].map(ten) : sign("0"),
          sign("−"),
          held.length ? h("span", { class: "held-cards" }, held.map(playingCard)) : sign("0"),
        ],
        points: last.points[seat],
        total: last.totals[seat],
      })),
    },

  explain({ code, facts }) {
    if (code === "face_card") return [playingCard("JS"), playingCard("QH"), picture("close")];
    if (code === "lone_king") return [playingCard("KS"), sign("+"), sign("?")];
    return code === "not_ten" && !facts.multiples && missedSum(facts.addends, 10, facts.kings);
  },

  trips(event, scene) {
    const home = scene.home(event.seat);
    /** @param {string[]} cards @param {string} from @param {string} to */
    const carry = (cards, from, to) =>
      cards.map((card) => ({ piece: playingCard(card), from, to }));
    /** @param {string} type @returns {string[]} */
    const cardsOf = (type) => scene.events.find((other) => other.type === type)?.cards ?? [];
    switch (event.type) {
      case "Dealt":
        return carry(scene.view.hand, "deck", "hand");
      case "Drew":
        return event.count && event.seat !== scene.seat
          ? [{ piece: cardBack("cards"), from: "deck", to: home }]
          : [];
      case "Received":
        return carry([event.card], "deck", home);
      case "TookDiscards": {
        const kept = cardsOf(event.type).filter((card) => !cardsOf("Banked").includes(card));
        return carry(kept, "discard", home);
      }
      case "Banked":
        return cardsOf(event.type).map((card) => ({
          piece: playingCard(card),
          from: cardsOf("TookDiscards").includes(card) ? "discard" : home,
          gather: "discard",
          to: `bank-${event.seat}`,
        }));
      case "Discarded":
        return carry([event.card], home, "discard");
      default:
        return [];
    }
  },

  sounds: { Claimed: "right", Drew: "card", Discarded: "card", RoundScored: "round" },
};
