/** KardKuro's Playing Field. */

import {
  actionCard,
  added,
  avatar,
  captioned,
  cardBack,
  command,
  digitCard,
  h,
  keyed,
  missedSum,
  named,
  numberCard,
  picture,
  sign,
  stack,
  token,
  tr,
  trc,
  trn,
  zone,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { KardKuroView, RoundScored } from "./view.js" */

const JOBS = /** @type {const} */ ([
  ["dealer", "cards", tr("Dealer")],
  ["turner", "again", tr("Turner")],
  ["stacker", "pile", tr("Stacker")],
]);
/** The end of a round is announced when each player has this many turns left. */
const FEW_TURNS = 5;

/** @param {string} card */
const turnedCard = (card) => (Number(card) ? numberCard(Number(card)) : actionCard(card));

/** @param {KardKuroView} view */
function lengthPointer({ length, lengths, options }) {
  const marks = Array.from({ length: options.longest - 1 }, (_, index) => index + 2);
  const track = h(
    "div",
    {
      class: "lengths-track",
      role: "img",
      "aria-label": trn("Length: {count} card", "Length: {count} cards", length),
    },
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

/** The slots, with the cards that are played and those that are only picked. @param {Scene<KardKuroView>} scene */
function field(scene) {
  const { field, length, lengths, number } = scene.view;
  const picked = scene.picked();
  const slots = Array.from({ length }, (_, index) => {
    const trying = picked[index - field.length];
    if (field[index]) return h("span", { class: "slot" }, digitCard(field[index]));
    return trying
      ? h("span", { class: "slot trying", "aria-hidden": true }, digitCard(trying))
      : h("span", { class: "slot empty", role: "img", "aria-label": tr("Empty slot") }, "?");
  });
  const card = numberCard(number ?? 0, lengths);
  // Picked cards make a question, since nobody has yet said that they add up.
  const goal = h(
    "span",
    { class: picked.length ? "goal asked" : "goal", "data-zone": "number" },
    card,
  );
  return zone("field", tr("Playing Field"), [...slots, goal], { across: length + 1 });
}

/** @param {Scene<KardKuroView>} scene */
function gift(scene) {
  const { players, view } = scene;
  const open = scene.can("give");
  const others = players.flatMap((player, seat) => {
    if (seat === view.waiting[0]) return [];
    const pick = { key: `to-${seat}`, word: `to-${seat}`, group: "to", kind: "recipient", open };
    return scene.pick(pick, named(player));
  });
  const due = open && enoughToGive(scene) && recipient(scene) === undefined;
  return h(
    "div",
    { class: "gift" },
    h("span", { class: "goal", "data-zone": "number" }, actionCard("give2")),
    zone("recipients", tr("Who gets the cards"), others, { kind: due ? "next" : "" }),
  );
}

/** @param {Scene<KardKuroView>} scene */
const enoughToGive = (scene) => scene.picked().length >= Math.min(2, scene.view.hand.length);

/** With two players there is nobody else to choose. @param {Scene<KardKuroView>} scene */
function recipient(scene) {
  const [word] = scene.picked("to");
  if (word) return Number(word.slice("to-".length));
  return scene.players.length === 2 ? 1 - Number(scene.seat) : undefined;
}

/** The Number that was finished last stays on show, as a sum. @param {Scene<KardKuroView>} scene */
function lastSum(scene) {
  const claim = scene.view.used_digits && scene.latest("Claimed");
  if (!claim) return h("div", { class: "made extra", "data-zone": "made" });
  const cards = [...claim.addends.map(String), ...Array(claim.wilds).fill("W")];
  return h(
    "div",
    { class: "made extra", "data-zone": "made", "data-cheer": true },
    avatar(
      scene.players[claim.seat],
      tr("{name} finished", { name: scene.players[claim.seat].name }),
    ),
    added(cards.map(digitCard)),
    sign("="),
    numberCard(claim.total),
  );
}

/** @param {Scene<KardKuroView>} scene */
async function consult({ view: { number, length, options }, seat, table }) {
  const { showSummingHelp } = await import("./summing-help.js");
  if (number === null) return;
  if (seat !== null) table.tutor?.consulted?.(seat);
  await showSummingHelp(number, length, options.longest);
}

/** How many turns each player has left, once that is few. @param {KardKuroView} view */
function turnsLeft({ turns_left, scores, outcome }) {
  const each = Math.ceil((turns_left ?? Infinity) / scores.length);
  if (outcome || each > FEW_TURNS) return null;
  const words = trn("{count} turn left", "{count} turns left", each);
  return h("span", { class: "ribbon turns-left", "data-key": each }, picture("clock"), words);
}

/** @param {RoundScored} last @param {string} name Whose move ended the round. */
function whyItEnded({ why }, name) {
  if (why === "went_out") return tr("{name} has no cards left.", { name });
  return why === "turns"
    ? tr("The turns ran out, so everyone counts their cards.")
    : tr("The game was stopped, so everyone counts their cards.");
}

/** @param {Scene<KardKuroView>} scene */
function felt(scene) {
  const { view } = scene;
  const giving = view.phase === "give";
  const usedNumbers = giving ? view.used_numbers.slice(0, -1) : view.used_numbers;
  const [topNumber] = usedNumbers.slice(-1);
  const topDigit = view.used_digits.slice(-1);
  const help = command(
    "summing-help",
    captioned("list", tr("Summing Help")),
    () => consult(scene),
    {
      class: "button small summing",
      "aria-disabled": view.number === null,
    },
  );
  return [
    h(
      "div",
      { class: "piles decks extra" },
      stack("numbers", tr("Numbers"), view.numbers_left, cardBack("numbers")),
      stack("deck", tr("Digits"), view.digits_left, cardBack("digits")),
    ),
    h(
      "div",
      { class: "centre" },
      h(
        "div",
        { class: "above" },
        lengthPointer(view),
        view.bonus && h("span", { class: "ribbon" }, picture("star"), tr("Bonus")),
        turnsLeft(view),
        help,
      ),
      giving ? gift(scene) : view.number !== null && field(scene),
      lastSum(scene),
    ),
    h(
      "div",
      { class: "piles used extra" },
      stack("used-numbers", tr("Turned"), usedNumbers.length, topNumber && turnedCard(topNumber)),
      stack("used", tr("Used"), view.used_digits.length, topDigit && digitCard(topDigit)),
    ),
  ];
}

/** @param {Scene<KardKuroView>} scene */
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
  return zone("hand", tr("Your hand"), cards, { kind: due ? "next" : "" });
}

/** @param {Scene<KardKuroView>} scene */
function actions(scene) {
  const { phase, drawn } = scene.view;
  const picked = scene.picked();
  if (scene.can("give")) {
    const to = recipient(scene);
    const ready = to !== undefined && enoughToGive(scene);
    const give = { verb: "give", words: [to ?? "", ...picked], ready, next: true };
    return scene.action(give, captioned("give", tr("Give")));
  }
  // The drawn card is the only one that could be played, so it need not be picked.
  const cards = phase === "drawn" && drawn ? [drawn] : picked;
  const play = { verb: "play", words: cards, ready: cards.length > 0, next: picked.length > 0 };
  return [
    scene.action(play, captioned("lay", trc("a card", "Play"))),
    scene.action({ verb: "draw", later: !picked.length }, captioned("draw", tr("Draw"))),
    scene.action(
      { verb: "pass", next: !drawn, later: Boolean(drawn) && !picked.length },
      captioned("next", tr("Pass")),
    ),
  ];
}

/** @type {GameTable<KardKuroView>} */
export default {
  score: { picture: "pencil", word: tr("Points") },
  piece: digitCard,
  pieces: "digits",
  hand: (view) => view.hand.map(digitCard),
  sheet: (view) => view.sheet,
  picksFor: (verb, [first, ...rest]) =>
    verb === "give" ? [...rest, `to-${first}`] : first ? [first, ...rest] : [],

  draw: (scene) => ({
    status: scene.view.options.rounds
      ? tr("Round {round} of {rounds}", {
          round: scene.view.round,
          rounds: scene.view.options.rounds,
        })
      : tr("Round {round}", { round: scene.view.round }),
    felt: felt(scene),
    tray: hand(scene),
    actions: actions(scene),
  }),

  badge: (view, seat) => [
    token("cards", tr("Cards"), view.hand_sizes[seat]),
    h(
      "span",
      { class: "jobs" },
      JOBS.filter(([job]) => view[job] === seat).map(([, symbol, title]) =>
        token(symbol, title, undefined, "job"),
      ),
    ),
  ],

  scoring: ({ last_round: last }, players) =>
    last && {
      round: last.round,
      note: whyItEnded(last, players[last.seat].name),
      rows: last.hands.map((cards, seat) => ({
        working: () =>
          cards.length
            ? [h("span", { class: "heap-cards" }, added(cards.map(digitCard))), sign("=")]
            : [token("star", tr("No cards left"), undefined, "gold"), picture("next")],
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
};
