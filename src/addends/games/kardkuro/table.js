/** KardKuro's Playing Field. */

import {
  actionCard,
  added,
  avatar,
  captioned,
  cardBack,
  digitCard,
  h,
  keyed,
  later,
  missedSum,
  named,
  numberCard,
  picture,
  pictured,
  progress,
  sign,
  token,
  tool,
  tr,
  trc,
  trn,
  zone,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { KardKuroView, RoundScored } from "./view.js" */

/** The end of a round is announced when each player has this many turns left. */
const FEW_TURNS = 5;

/** The slots, with the cards that are played and those that are only picked. @param {Scene<KardKuroView>} scene */
function field(scene) {
  const { field, length, number } = scene.view;
  const picked = scene.picked();
  const slots = Array.from({ length }, (_, index) => {
    const trying = picked[index - field.length];
    if (field[index]) return h("span", { class: "slot" }, digitCard(field[index]));
    return trying
      ? h("span", { class: "slot trying", "aria-hidden": true }, digitCard(trying))
      : h("span", { class: "slot empty", role: "img", "aria-label": tr("Empty slot") }, "?");
  });
  const card = numberCard(number ?? 0);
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
    { class: "made extra", "data-zone": "made" },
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
  const { showSummingHelp } = await later(() => import("./summing-help.js"));
  if (number === null) return;
  if (seat !== null) table.tutor?.consulted?.(seat);
  await showSummingHelp(number, length, options.longest);
}

/** How many turns each player has left, once that is few. @param {KardKuroView} view */
function turnsLeft({ turns_left, scores, outcome }) {
  const each = Math.ceil((turns_left ?? Infinity) / scores.length);
  if (outcome || each > FEW_TURNS) return null;
  const words = trn("{count} turn left", "{count} turns left", each);
  const attributes = { class: "ribbon turns-left", "data-key": each, role: "img" };
  return h("span", { ...attributes, "aria-label": words, title: words }, picture("clock"), each);
}

/** @param {RoundScored} last @param {string} name Whose move ended the round. */
function whyItEnded({ why }, name) {
  if (why === "went_out") return tr("{name} is out of cards!", { name });
  return why === "turns" ? tr("The turns ran out.") : tr("The game was stopped.");
}

/** @param {Scene<KardKuroView>} scene */
function felt(scene) {
  const { view } = scene;
  const help = tool("summing-help", "list", tr("Summing Help"), () => consult(scene), {
    "aria-disabled": view.number === null,
  });
  const bonus = view.bonus && h("span", { class: "ribbon" }, picture("star"), tr("Bonus"));
  return [
    h("div", { class: "above" }, lastSum(scene), bonus, turnsLeft(view), help),
    view.phase === "give" ? gift(scene) : view.number !== null && field(scene),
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
  const going = cards.slice(-2).map(digitCard);
  const gap = h("i", { class: "slot empty" }, "?");
  const deck = h("span", { "data-zone": "deck" }, cardBack());
  return h(
    "div",
    { class: drawn && !picked.length ? "choices next" : "choices" },
    scene.action(play, pictured("check", going.length ? going : gap, trc("a card", "Play"))),
    scene.action({ verb: "draw", later: !picked.length }, pictured("plus", deck, tr("Draw"))),
    scene.action({ verb: "pass", next: !drawn }, captioned("next", tr("Pass"))),
  );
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
    status: progress(scene.view.round, scene.view.options.rounds),
    felt: felt(scene),
    tray: hand(scene),
    actions: actions(scene),
  }),

  badge: (view, seat) => token("cards", tr("Cards"), view.hand_sizes[seat]),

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

  sum({ type, seat, addends, wilds, total }, scene) {
    if (type !== "Claimed") return undefined;
    const played = [...(scene.events.find((event) => event.type === "Played")?.cards ?? [])];
    const terms = [...addends.map(String), ...Array(wilds).fill("W")].map((card) => {
      const fromHand = played.includes(card) && played.splice(played.indexOf(card), 1);
      return { piece: digitCard(card), from: fromHand ? scene.home(seat) : "field" };
    });
    return { terms, total, to: "made" };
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
        return has("Claimed") ? [] : digits(event.cards, home, "field");
      case "NumberTurned":
        return [{ piece: numberCard(event.number), from: "deck", to: "number" }];
      case "ActionTurned":
        return event.card === "give2"
          ? [{ piece: actionCard(event.card), from: "deck", to: "number" }]
          : [{ piece: actionCard(event.card), from: "number", via: "felt", to: home }];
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
