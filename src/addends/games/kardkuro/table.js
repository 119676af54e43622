/** KardKuro's Playing Field. */

import { avatar, h } from "/static/dom.js";
import { picture } from "/static/table/pictures.js";
import { actionCard, cardBack, digitCard, numberCard } from "/static/table/pieces.js";
import { token } from "/static/table/players.js";
import { captioned, command } from "/static/table/scene.js";
import { added, missedSum, sign } from "/static/table/sums.js";
import { keyed, stack, zone } from "/static/table/zones.js";

/** @import { Scene } from "/static/table/scene.js" */
/** @import { GameTable, View } from "/static/table/types.js" */

/**
 * @typedef {object} Fields See view.py.
 * @property {"play" | "drawn" | "give" | "over"} phase
 * @property {number} round
 * @property {number} dealer
 * @property {number} turner
 * @property {number} stacker
 * @property {string[]} hand
 * @property {string | null} drawn
 * @property {number[]} hand_sizes
 * @property {number | null} number
 * @property {number[]} lengths
 * @property {number} length
 * @property {string[]} field
 * @property {boolean} bonus
 * @property {number} digits_left
 * @property {number} numbers_left
 * @property {string} used_digits
 * @property {string[]} used_numbers
 * @property {number[][]} sheet
 * @property {{round: number, hands: string[][], points: number[], totals: number[]} | null} last_round
 * @typedef {View & Fields} KardKuro
 */

const JOBS = /** @type {const} */ ([
  ["dealer", "cards", "Dealer"],
  ["turner", "again", "Turner"],
  ["stacker", "pile", "Stacker"],
]);

/** @param {string} card */
const turnedCard = (card) => (Number(card) ? numberCard(Number(card)) : actionCard(card));

/** @param {KardKuro} view */
function lengthPointer({ length, lengths, options }) {
  const marks = Array.from({ length: options.longest - 1 }, (_, index) => index + 2);
  const track = h(
    "div",
    { class: "lengths-track", role: "img", "aria-label": `Length: ${length} cards` },
    picture("cards"),
    marks.map((mark) =>
      h(
        "span",
        { class: mark === length ? "mark at" : lengths.includes(mark) ? "mark on" : "mark" },
        mark,
      ),
    ),
    picture("pointer"),
  );
  track.style.setProperty("--at", `${length - 2}`);
  return track;
}

/** The slots, with the cards that are played and those that are only picked. @param {Scene<KardKuro>} scene */
function field(scene) {
  const { field, length, lengths, number, drawn } = scene.view;
  const picked = drawn ? [drawn] : scene.picked();
  const slots = Array.from({ length }, (_, index) => {
    const trying = picked[index - field.length];
    if (field[index]) return h("span", { class: "slot" }, digitCard(field[index]));
    return trying
      ? h("span", { class: "slot trying", "aria-hidden": true }, digitCard(trying))
      : h("span", { class: "slot empty", role: "img", "aria-label": "Empty slot" }, "?");
  });
  const card = numberCard(number ?? 0, lengths);
  const goal = h("span", { class: "goal", "data-zone": "number" }, card);
  return zone("field", "Playing Field", [...slots, goal], { across: length + 1 });
}

/** @param {Scene<KardKuro>} scene */
function gift(scene) {
  const { players, view } = scene;
  const open = scene.can("give");
  const others = players.flatMap((player, seat) => {
    if (seat === view.waiting[0]) return [];
    const pick = { key: `to-${seat}`, word: `to-${seat}`, group: "to", kind: "recipient", open };
    return scene.pick(pick, [avatar(player), h("bdi", { class: "name" }, player.name)]);
  });
  const due = open && enoughToGive(scene) && recipient(scene) === undefined;
  return h(
    "div",
    { class: "gift" },
    h("span", { class: "goal", "data-zone": "number" }, actionCard("give2")),
    zone("recipients", "Who gets the cards", others, { kind: due ? "next" : "" }),
  );
}

/** @param {Scene<KardKuro>} scene */
const enoughToGive = (scene) => scene.picked().length >= Math.min(2, scene.view.hand.length);

/** With two players there is nobody else to choose. @param {Scene<KardKuro>} scene */
function recipient(scene) {
  const [word] = scene.picked("to");
  if (word) return Number(word.slice("to-".length));
  return scene.players.length === 2 ? 1 - Number(scene.seat) : undefined;
}

/** The Number that was finished last stays on show, as a sum. @param {Scene<KardKuro>} scene */
function lastSum(scene) {
  const claim = scene.view.used_digits && scene.latest("Claimed");
  if (!claim) return h("div", { class: "made", "data-zone": "made" });
  const cards = [...claim.addends.map(String), ...Array(claim.wilds).fill("W")];
  return h(
    "div",
    { class: "made", "data-zone": "made", "data-cheer": true },
    avatar(scene.players[claim.seat], `${scene.players[claim.seat].name} finished`),
    added(cards.map(digitCard)),
    sign("="),
    numberCard(claim.total),
  );
}

/** @param {Scene<KardKuro>} scene */
function felt(scene) {
  const { view } = scene;
  const giving = view.phase === "give";
  const usedNumbers = giving ? view.used_numbers.slice(0, -1) : view.used_numbers;
  const [topNumber] = usedNumbers.slice(-1);
  const topDigit = view.used_digits.slice(-1);
  const help = command("summing-help", captioned("list", "Summing Help"), {
    class: "button small summing",
    "aria-disabled": view.number === null,
  });
  return [
    h(
      "div",
      { class: "piles decks" },
      stack("numbers", "Numbers", view.numbers_left, cardBack("numbers")),
      stack("deck", "Digits", view.digits_left, cardBack("digits")),
    ),
    h(
      "div",
      { class: "centre" },
      h(
        "div",
        { class: "above" },
        lengthPointer(view),
        view.bonus && h("span", { class: "ribbon" }, picture("star"), "Bonus"),
        help,
      ),
      giving ? gift(scene) : view.number !== null && field(scene),
      lastSum(scene),
    ),
    h(
      "div",
      { class: "piles used" },
      stack("used-numbers", "Turned", usedNumbers.length, topNumber && turnedCard(topNumber)),
      stack("used", "Used", view.used_digits.length, topDigit && digitCard(topDigit)),
    ),
  ];
}

/** @param {Scene<KardKuro>} scene */
function hand(scene) {
  const { hand, drawn, phase } = scene.view;
  const fresh = drawn === null ? -1 : hand.lastIndexOf(drawn);
  const cards = keyed("hand", hand).map(({ face, key }, index) => {
    const open = phase === "drawn" ? index === fresh : scene.view.can.length > 0;
    const kind = index === fresh ? "fresh" : phase === "drawn" ? "resting" : "";
    return scene.pick({ key, word: face, open, kind }, digitCard(face));
  });
  const due = scene.can("give")
    ? !enoughToGive(scene)
    : scene.can("draw") && !scene.picked().length;
  return zone("hand", "Your hand", cards, { kind: due ? "next" : "" });
}

/** @param {Scene<KardKuro>} scene */
function actions(scene) {
  const { phase, drawn } = scene.view;
  const picked = scene.picked();
  if (scene.can("give")) {
    const to = recipient(scene);
    const ready = to !== undefined && enoughToGive(scene);
    const give = { verb: "give", words: [to ?? "", ...picked], ready, next: true };
    return scene.action(give, captioned("give", "Give"));
  }
  // The drawn card is the only one that could be played, so it need not be picked.
  const cards = phase === "drawn" && drawn ? [drawn] : picked;
  const play = { verb: "play", words: cards, ready: cards.length > 0, next: picked.length > 0 };
  return [
    scene.action(play, captioned("lay", "Play")),
    scene.action({ verb: "draw", later: !picked.length }, captioned("draw", "Draw")),
    scene.action(
      { verb: "pass", next: !drawn, later: Boolean(drawn) && !picked.length },
      captioned("next", "Pass"),
    ),
  ];
}

/** @type {GameTable<KardKuro>} */
export default {
  score: { picture: "pencil", word: "Points" },
  piece: digitCard,
  hand: (view) => view.hand.map(digitCard),
  sheet: (view) => view.sheet,
  picksFor: (verb, [first, ...rest]) =>
    verb === "give" ? [...rest, `to-${first}`] : first ? [first, ...rest] : [],

  draw: (scene) => ({
    status: [
      `Round ${scene.view.round}`,
      scene.view.options.rounds > 0 && ` of ${scene.view.options.rounds}`,
    ],
    felt: felt(scene),
    tray: hand(scene),
    actions: actions(scene),
  }),

  badge: (view, seat) => [
    token("cards", "Cards", view.hand_sizes[seat]),
    h(
      "span",
      { class: "jobs" },
      JOBS.filter(([job]) => view[job] === seat).map(([, symbol, title]) =>
        token(symbol, title, undefined, "job"),
      ),
    ),
  ],

  scoring: ({ last_round: last }) =>
    last && {
      round: last.round,
      rows: last.hands.map((cards, seat) => ({
        pieces: cards.length
          ? cards.map(digitCard)
          : token("star", "No cards left", undefined, "gold"),
        points: last.points[seat],
        total: last.totals[seat],
      })),
    },

  explain({ code, facts }) {
    if (code === "repeated_digit") {
      return [digitCard(`${facts.digit}`), digitCard(`${facts.digit}`), picture("close")];
    }
    if (code === "must_play") return [picture("look"), picture("cards")];
    if (code !== "no_combination") return null;
    const cards = [...facts.field, ...facts.cards];
    const digits = cards.map(Number).filter(Boolean);
    return missedSum(digits, facts.number, facts.length - digits.length);
  },

  trips(event, scene) {
    const home = scene.home(event.seat);
    const own = event.seat === scene.seat;
    const has = (/** @type {string} */ type) => scene.events.some((other) => other.type === type);
    /** @param {string[]} cards @param {string} from @param {string} to */
    const digits = (cards, from, to) => cards.map((card) => ({ piece: digitCard(card), from, to }));
    /** @param {number} length @param {string} from @param {string} to */
    const backs = (length, from, to) =>
      Array.from({ length }, () => ({ piece: cardBack(), from, to }));
    switch (event.type) {
      case "Dealt":
        return digits(scene.view.hand, "deck", "hand");
      case "Played":
        return digits(event.cards, home, has("Claimed") ? "made" : "field");
      case "Claimed": {
        const played = scene.events.find(({ type }) => type === "Played")?.cards ?? [];
        const earlier = event.addends
          .map(String)
          .filter((/** @type {string} */ card) => !played.includes(card));
        const number = { piece: numberCard(event.total), from: "number", to: "made" };
        return [...digits(earlier, "field", "made"), number];
      }
      case "NumberTurned":
        return [{ piece: numberCard(event.number), from: "numbers", to: "number" }];
      case "ActionTurned":
        return event.card === "give2"
          ? [{ piece: actionCard(event.card), from: "numbers", to: "number" }]
          : [
              {
                piece: actionCard(event.card),
                from: "numbers",
                gather: "field",
                to: "used-numbers",
              },
            ];
      case "Drew":
        return own ? [] : backs(event.count, "deck", home);
      case "Received": {
        const giver = scene.events.find(({ type, to }) => type === "Gave" && to === event.seat);
        return digits(event.cards, giver ? scene.home(giver.seat) : "deck", home);
      }
      case "Gave":
        return event.to === scene.seat ? [] : backs(event.count, home, scene.home(event.to));
      default:
        return [];
    }
  },

  sounds: { Claimed: "right", Played: "card", Drew: "card", Gave: "card", RoundScored: "round" },

  commands: {
    async "summing-help"(scene) {
      const { showSummingHelp } = await import("./summing-help.js");
      const { number, length, options } = scene.view;
      if (number === null) return;
      if (scene.seat !== null) scene.table.emit("consulted", { seat: scene.seat });
      await showSummingHelp(number, length, options.longest);
    },
  },
};
