/** Constructens' table: the deck, the spread discard pile and everyone's banked tens. */

import {
  avatar,
  captioned,
  cardBack,
  h,
  hopedSum,
  missedSum,
  picture,
  pictured,
  playingCard,
  progress,
  sign,
  token,
  totalToMake,
  tr,
  trc,
  trn,
  zone,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { ConstructensView, RoundScored } from "./view.js" */

/** @param {string[]} cards */
const ten = (cards) => h("span", { class: "ten" }, cards.map(playingCard));

/** Whether to invite a look for tens, whether or not there is one. @param {Scene<ConstructensView>} scene */
const looking = (scene) =>
  scene.can("top") && scene.view.discards.length > 0 && !taking(scene).length;

/** The discards that have been picked. @param {Scene<ConstructensView>} scene */
const taking = (scene) => scene.view.discards.filter((card) => scene.picked().includes(card));

/** @param {Scene<ConstructensView>} scene */
function deck(scene) {
  const count = scene.view.deck_size;
  const label = trn("Deck: {count} card", "Deck: {count} cards", count);
  const top = h("span", { class: count ? "slot" : "slot empty" }, count > 0 && cardBack("cards"));
  const pile = h(
    "span",
    { class: "deck", "data-zone": "deck", role: "img", "aria-label": label },
    top,
  );
  // It is drawn as thick as it is, since the round ends when it runs out.
  pile.style.setProperty("--depth", `${Math.ceil(count / 8)}px`);
  return scene.seat === null ? pile : scene.action({ verb: "draw", kind: "bare" }, pile);
}

/** @param {Scene<ConstructensView>} scene */
function discards(scene) {
  const cards = scene.view.discards.map((card, index, all) => {
    const kind = index === all.length - 1 ? "top" : "";
    const tag = kind && token("top", tr("top"), undefined, "tag");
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
  const banked = view.tens.flat(2).length + 2 * players.length;
  const size = banked > 24 ? "crowded" : banked > 12 ? "filling" : "";
  return h("ul", { class: `banks extra ${size}` }, rows);
}

/** @param {Scene<ConstructensView>} scene */
function hand(scene) {
  const { hand, drawn, can } = scene.view;
  const cards = hand.map((card) => {
    const kind = card === drawn ? "fresh" : "";
    const pick = { key: `hand:${card}`, word: card, open: can.length > 0, kind };
    return scene.pick(pick, playingCard(card));
  });
  const due = scene.picked().length < 2 && (scene.can("discard") || taking(scene).length > 0);
  return zone("hand", tr("Your hand"), cards, { kind: due ? "next" : "" });
}

/** @param {Scene<ConstructensView>} scene */
function actions(scene) {
  const words = scene.picked();
  const { discards } = scene.view;
  if (scene.can("discard")) {
    const lone = words.length === 1;
    return [
      scene.action(
        { verb: "ten", words, ready: words.length > 0, next: !lone },
        pictured("equals", h("b", {}, scene.view.options.make), tr("Bank")),
      ),
      scene.action(
        { verb: "discard", words, ready: lone, later: true },
        captioned("discard", tr("Discard")),
      ),
    ];
  }
  const top = discards.slice(-1);
  const deep = taking(scene).some((card) => !top.includes(card));
  const ready = taking(scene).length > 0;
  const next = words.length > 1;
  return [
    scene.action(
      { verb: "draw", next: !discards.length, later: looking(scene) },
      pictured("plus", cardBack("cards"), tr("Draw")),
    ),
    scene.action(
      { verb: "top", words, ready: ready && !deep, next },
      pictured("top", top.map(playingCard), trc("take the top discard", "Top")),
    ),
    scene.action(
      { verb: "pile", words, ready, next: next && deep },
      pictured("pile", discards.slice(-2).map(playingCard), trc("take every discard", "All")),
    ),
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
  /** @param {string} symbol @param {string} label @param {Node[]} cards @param {number} worth */
  const heap = (symbol, label, cards, worth) =>
    h(
      "span",
      { class: "heap" },
      h("span", { class: "heap-cards" }, cards),
      h("small", {}, token(symbol, label), " ", h("b", {}, hidden ? "?" : worth)),
    );
  const spared = isSpared(last, seat);
  return [
    heap("star", tr("Banked"), last.tens[seat].map(ten), last.banked[seat]),
    !spared && sign("−"),
    heap("hand", tr("In hand"), last.hands[seat].map(playingCard), last.held[seat]),
    spared ? picture("next") : sign("="),
  ];
}

/** @param {Scene<ConstructensView>} scene @param {string} type @returns {string[]} */
const cardsOf = ({ events }, type) => events.find((event) => event.type === type)?.cards ?? [];

/** @type {GameTable<ConstructensView>} */
export default {
  score: { picture: "star", word: tr("Points") },
  piece: playingCard,
  pieces: "cards",
  hand: (view) => view.hand.map(playingCard),
  sheet: (view) => view.sheet,

  draw(scene) {
    const { scores, options, direction, ending } = scene.view;
    const way = direction > 0 ? tr("Play goes clockwise") : tr("Play goes anticlockwise");
    const goal = tr("{target} points to win", { target: options.target });
    return {
      status: progress(Math.max(...scores), options.target, goal),
      direction,
      felt: [
        h(
          "div",
          { class: "stock" },
          totalToMake(options.make),
          deck(scene),
          scores.length > 2 && token("again", way, undefined, direction > 0 ? "way" : "way back"),
          ending && h("span", { class: "ribbon" }, picture("flag"), tr("Last turns")),
        ),
        discards(scene),
        banks(scene),
      ],
      tray: hand(scene),
      actions: actions(scene),
    };
  },

  badge: (view, seat) => token("cards", tr("Cards"), view.hand_sizes[seat]),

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

  sum({ type, seat, total }, scene) {
    if (type !== "Claimed") return undefined;
    const terms = cardsOf(scene, "Banked").map((card) => ({
      piece: playingCard(card),
      from: cardsOf(scene, "TookDiscards").includes(card) ? "discard" : scene.home(seat),
    }));
    return { terms, total, to: `bank-${seat}` };
  },

  trips(event, scene) {
    const home = scene.home(event.seat);
    /** @param {string[]} cards @param {string} from @param {string} to */
    const carry = (cards, from, to) =>
      cards.map((card) => ({ piece: playingCard(card), from, to }));
    switch (event.type) {
      case "Drew":
        return event.count && event.seat !== scene.seat
          ? [{ piece: cardBack("cards"), from: "deck", to: home }]
          : [];
      case "Received":
        return carry([event.card], "deck", home);
      case "TookDiscards": {
        const kept = cardsOf(scene, event.type).filter(
          (card) => !cardsOf(scene, "Banked").includes(card),
        );
        return carry(kept, "discard", home);
      }
      case "Discarded":
        return carry([event.card], home, "discard");
      default:
        return [];
    }
  },

  sounds: { Claimed: "right", Drew: "card", Discarded: "card", RoundScored: "round" },
};
