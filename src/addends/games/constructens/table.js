/** Constructens' table: the deck, the spread discard pile and everyone's banked tens. */

import {
  avatar,
  captioned,
  cardBack,
  h,
  hopedSum,
  missedSum,
  picture,
  playingCard,
  sign,
  stack,
  token,
  totalToMake,
  tr,
  zone,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { ConstructensView, RoundScored } from "./view.js" */

/** @param {string[]} cards */
const ten = (cards) => h("span", { class: "ten" }, cards.map(playingCard));

/** Whether to invite a look for tens, whether or not there is one. @param {Scene<ConstructensView>} scene */
const looking = (scene) =>
  scene.can("top") && scene.view.discards.length > 0 && !scene.picked().length;

/** @param {Scene<ConstructensView>} scene */
function deck(scene) {
  const pile = stack("deck", tr("Deck"), scene.view.deck_size, cardBack("cards"));
  return scene.seat === null ? pile : scene.action({ verb: "draw", kind: "bare" }, pile);
}

/** @param {Scene<ConstructensView>} scene */
function discards(scene) {
  const cards = scene.view.discards.map((card, index, all) => {
    const kind = index === all.length - 1 ? "top" : "";
    const tag = kind && h("span", { class: "tag" }, tr("top"));
    const pick = { key: `discard:${card}`, word: card, open: scene.can("top"), kind };
    return scene.pick(pick, [playingCard(card), tag]);
  });
  return zone("discard", tr("Discard pile, top card last"), cards, {
    kind: looking(scene) ? "searched" : "",
  });
}

/** @param {Scene<ConstructensView>} scene */
function banks({ view, players, seat: own }) {
  const rows = players.map((player, seat) =>
    h(
      "li",
      { class: "bank", "data-zone": `bank-${seat}` },
      avatar(player, tr("{name}'s bank", { name: player.name })),
      h("span", { class: "tens" }, view.tens[seat].map(ten)),
      seat === own && !view.tens[seat].length && hopedSum([], view.options),
    ),
  );
  const crowded = view.tens.flat(2).length > 14 || players.length > 4;
  return h("ul", { class: crowded ? "banks crowded" : "banks", "data-cheer": true }, rows);
}

/** @param {Scene<ConstructensView>} scene */
function hand(scene) {
  const { hand, drawn, can } = scene.view;
  const cards = hand.map((card) => {
    const kind = card === drawn ? "fresh" : "";
    const pick = { key: `hand:${card}`, word: card, open: can.length > 0, kind };
    return scene.pick(pick, playingCard(card));
  });
  const due = scene.can("discard") && !scene.picked().length;
  return zone("hand", tr("Your hand"), cards, { kind: due ? "next" : "" });
}

/** @param {Scene<ConstructensView>} scene */
function actions(scene) {
  const words = scene.picked();
  const { discards } = scene.view;
  if (scene.can("discard")) {
    const lone = words.length === 1;
    return [
      scene.action({ verb: "ten", words, ready: words.length > 0, next: !lone }, [
        h("span", { class: "make-ten", "aria-hidden": true }, scene.view.options.make),
        h("span", { class: "caption" }, tr("Bank")),
      ]),
      scene.action(
        { verb: "discard", words, ready: lone, later: true },
        captioned("discard", tr("Discard")),
      ),
    ];
  }
  const taking = discards.filter((card) => words.includes(card));
  const deep = taking.some((card) => card !== discards[discards.length - 1]);
  const ready = taking.length > 0;
  return [
    scene.action(
      { verb: "draw", next: !words.length, later: looking(scene) },
      captioned("draw", tr("Draw")),
    ),
    scene.action(
      { verb: "top", words, ready: ready && !deep, next: true },
      captioned("top", tr("Take top")),
    ),
    scene.action({ verb: "pile", words, ready, next: deep }, captioned("pile", tr("Take all"))),
  ];
}

/** Whether a score below 0 was let off. @param {RoundScored} last @param {number} seat */
const isSpared = ({ banked, held, points }, seat) => banked[seat] - held[seat] !== points[seat];

/**
 * Banked less held. Where that is not what was scored, it is not written as a sum.
 * @param {RoundScored} last
 * @param {number} seat
 * @param {boolean} hidden
 */
function working(last, seat, hidden) {
  /** @param {string} label @param {Node[]} cards @param {number} worth */
  const heap = (label, cards, worth) =>
    h(
      "span",
      { class: "heap" },
      h("span", { class: "heap-cards" }, cards),
      h("small", {}, label, " ", h("b", {}, hidden ? "?" : worth)),
    );
  const spared = isSpared(last, seat);
  return [
    heap(tr("Banked"), last.tens[seat].map(ten), last.banked[seat]),
    !spared && sign("−"),
    heap(tr("In hand"), last.hands[seat].map(playingCard), last.held[seat]),
    spared ? picture("next") : sign("="),
  ];
}

/** @type {GameTable<ConstructensView>} */
export default {
  score: { picture: "star", word: tr("Points") },
  piece: playingCard,
  pieces: "cards",
  hand: (view) => view.hand.map(playingCard),
  sheet: (view) => view.sheet,

  draw(scene) {
    const { round, options, direction, ending } = scene.view;
    const way = direction > 0 ? tr("Play goes clockwise") : tr("Play goes anticlockwise");
    return {
      status: [tr("Round {round}", { round }), token("flag", tr("Points to win"), options.target)],
      direction,
      felt: [
        h(
          "div",
          { class: "stock" },
          totalToMake(options.make),
          deck(scene),
          token("again", way, undefined, direction > 0 ? "way" : "way back"),
          ending && h("span", { class: "ribbon" }, picture("flag"), tr("Last turns")),
        ),
        discards(scene),
        banks(scene),
      ],
      tray: hand(scene),
      actions: actions(scene),
    };
  },

  badge: (view, seat) => [
    token("cards", tr("Cards"), view.hand_sizes[seat]),
    view.dealer === seat &&
      h("span", { class: "jobs" }, token("cards", tr("Dealer"), undefined, "job")),
  ],

  scoring({ last_round: last }, players) {
    if (!last) return null;
    const rows = players.map((_, seat) => ({
      working: (/** @type {boolean} */ hidden) => working(last, seat, hidden),
      points: last.points[seat],
      total: last.totals[seat],
    }));
    const spared = players.some((_, seat) => isSpared(last, seat));
    return { round: last.round, rows, note: spared ? tr("Nobody scores less than 0.") : "" };
  },

  explain({ code, facts }) {
    if (code === "face_card") return [playingCard("JS"), playingCard("QH"), picture("close")];
    if (code === "lone_king") return [playingCard("KS"), sign("+"), sign("?")];
    return (
      code === "not_ten" && !facts.multiples && missedSum(facts.addends, facts.target, facts.kings)
    );
  },

  trips(event, scene) {
    const home = scene.home(event.seat);
    /** @param {string[]} cards @param {string} from @param {string} to */
    const carry = (cards, from, to) =>
      cards.map((card) => ({ piece: playingCard(card), from, to }));
    /** @param {string} type @returns {string[]} */
    const cardsOf = (type) => scene.events.find((other) => other.type === type)?.cards ?? [];
    switch (event.type) {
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
