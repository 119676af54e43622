/** Rolling Frenzy's table: the big die to grab, and a mat for each player. */

import {
  avatar,
  bigDie,
  die,
  gladFor,
  h,
  missedSum,
  named,
  picture,
  pictured,
  progress,
  token,
  tr,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { RollingFrenzyView } from "./view.js" */

/** To see who won and why, before a bot starts the next race. */
const SECONDS_BETWEEN_ROUNDS = 5;
const SLOTS = [0, 1, 2, 3];
/** A mat's buttons in order, for up to four players at one keyboard, from its left to its right. */
const KEYS = ["QWE", "ZXC", "BNM", "IOP"];
const KEYS_WITH_MINUS = ["QWER", "ASDF", "VBNM", "UIOP"];
/** @type {Record<number, number[]>} Which of those sets are used, by the number of players. */
const KEY_SETS = { 1: [0], 2: [0, 3], 3: [0, 2, 3] };

/** @param {Scene<RollingFrenzyView>} scene @param {number} seat */
function keysOf({ own, view }, seat) {
  const place = own.indexOf(seat);
  const sets = view.options.minus ? KEYS_WITH_MINUS : KEYS;
  return sets[KEY_SETS[own.length]?.[place] ?? place] ?? "";
}

/** @param {number} face Negative for a die that is taken away. */
function keptDie(face) {
  const piece = die(Math.abs(face));
  if (face < 0) {
    piece.classList.add("taken-away");
    piece.setAttribute("aria-label", tr("Take away {face}", { face: -face }));
  }
  return piece;
}

/** @param {Scene<RollingFrenzyView>} scene @param {number} seat */
function hasWon({ view }, seat) {
  const last = view.history[view.history.length - 1];
  return (
    view.phase !== "build" && view.mats[seat].status === "grabbed" && last.winners.includes(seat)
  );
}

/**
 * A player's dice, and how their round has gone.
 * @param {Scene<RollingFrenzyView>} scene
 * @param {number} seat
 * @param {boolean} own
 */
function matFace(scene, seat, own) {
  const { mats, options, target } = scene.view;
  const { kept, die: rolled, rolls, status } = mats[seat];
  const player = scene.players[seat];
  const slots = SLOTS.map((slot) => {
    const face = kept[slot];
    if (!face) return h("span", { class: "slot empty" });
    return h("span", { class: face < 0 ? "slot less" : "slot" }, keptDie(face));
  });
  const again = {
    verb: "roll",
    seat,
    kind: "bare",
    label: tr("{face}. Roll", { face: rolled ?? "?" }),
  };
  const current = own ? scene.action(again, die(rolled)) : die(rolled);
  const total = kept.reduce((sum, face) => sum + face, 0);
  const more = status === "too_few" ? SLOTS.length - kept.length : 0;
  const missed = status !== "building" && status !== "grabbed";
  const equals = h("span", { class: status === "building" ? "equals asked" : "equals" }, "=");
  const wanted = h(
    "span",
    { class: "wanted", "aria-hidden": true },
    equals,
    h("b", {}, target ?? "?"),
  );
  const outcome = missed
    ? [
        kept.length > 0 && status !== "folded" && missedSum([total], target ?? 0, more),
        token("pause", tr("Out for this round")),
      ]
    : token(
        hasWon(scene, seat) ? "trophy" : "check",
        hasWon(scene, seat) ? tr("Won") : tr("Made it"),
        undefined,
        "made-it",
      );
  return [
    h(
      "div",
      { class: "mat-owner" },
      named(
        player,
        gladFor(scene.table.cheered, seat) || (scene.view.waiting.includes(seat) && "thinking"),
      ),
      options.calm && !options.all_score && token("again", tr("Rolls"), rolls),
    ),
    h(
      "div",
      {
        class: options.minus ? "kept either-way" : "kept",
        "data-zone": `kept-${seat}`,
        role: "group",
        "aria-label": tr("Kept"),
      },
      slots,
      own && !missed && wanted,
    ),
    h(
      "div",
      {
        class: "rolling",
        "data-zone": `rolling-${seat}`,
        role: "group",
        "aria-label": tr("Rolled"),
      },
      status === "building" ? current : outcome,
    ),
  ];
}

/** @param {Scene<RollingFrenzyView>} scene @param {number} seat */
function matButtons(scene, seat) {
  const { kept, die: rolled } = scene.view.mats[seat];
  const keys = keysOf(scene, seat);
  const { minus } = scene.view.options;
  const begun = Boolean(rolled) || kept.length > 0;
  const roll = { verb: "roll", next: !begun };
  // A grab with nothing kept could only be a slip of the finger.
  const grab = { verb: "grab", ready: kept.length > 0 };
  /** @typedef {[Parameters<Scene["action"]>[0], Node[]][]} Buttons */
  /** @type {Buttons} */
  const keeping = minus
    ? [
        [{ verb: "keep" }, pictured("plus", die(rolled), tr("Add"))],
        [
          { verb: "subtract", ready: kept.length > 0 },
          pictured("minus", rolled ? keptDie(-rolled) : die(null), tr("Take away")),
        ],
      ]
    : [[{ verb: "keep" }, pictured("plus", die(rolled), tr("Keep"))]];
  /** @type {Buttons} */
  const buttons = [
    [roll, pictured("again", die(null), tr("Roll"))],
    ...keeping,
    [grab, pictured("hand", bigDie(scene.view.target), tr("Grab"))],
  ];
  const choosing = begun && scene.can("grab", seat);
  return h(
    "div",
    { class: `mat-buttons choices${minus ? " four" : ""}${choosing ? " next" : ""}` },
    buttons.map(([action, content], index) =>
      scene.action({ ...action, seat, hotkey: keys && `Key${keys[index]}` }, [
        ...content,
        keys && h("kbd", {}, keys[index]),
      ]),
    ),
  );
}

/** @param {Scene<RollingFrenzyView>} scene @param {number} seat @param {boolean} own */
function mat(scene, seat, own) {
  const { status } = scene.view.mats[seat];
  const state = hasWon(scene, seat) ? "won" : /building|grabbed/.test(status) ? status : "out";
  const fold = { verb: "fold", seat, kind: "button round fold", label: tr("Sit this round out") };
  return h(
    "div",
    {
      class: `mat ${state}`,
      "data-key": seat,
      role: "group",
      "aria-label": scene.players[seat].name,
    },
    matFace(scene, seat, own),
    own && [matButtons(scene, seat), scene.action(fold, picture("flag"))],
  );
}

/** @param {Scene<RollingFrenzyView>} scene */
function centre(scene) {
  const { view, players, own } = scene;
  const solid = bigDie(view.target);
  const ready = own.length === 1 && view.mats[own[0]].kept.length > 0;
  const grab = {
    verb: "grab",
    kind: "bare",
    ready,
    label: tr("Grab the big die: {target}", { target: view.target ?? "?" }),
  };
  const keys = keysOf(scene, view.holder);
  const hotkey = keys && `Key${keys[0]}`;
  const start = {
    verb: "start",
    seat: view.holder,
    next: true,
    hotkey,
    label: tr("Roll the big die"),
  };
  return h(
    "div",
    { class: `prize ${view.phase}`, "data-zone": "target" },
    own.length === 1 ? scene.action(grab, solid) : solid,
    scene.can("start", view.holder) &&
      scene.action(start, [
        own.length > 1 && avatar(players[view.holder]),
        pictured("again", bigDie(null), tr("Roll")),
      ]),
    view.time_is_up && h("span", { class: "ribbon" }, picture("clock"), tr("Last round")),
  );
}

/** @type {GameTable<RollingFrenzyView>} */
export default {
  together: true,
  score: { picture: "trophy", word: tr("Rounds won") },
  piece: die,
  sheet: (view) =>
    view.history.map(({ winners }) => view.scores.map((_, seat) => Number(winners.includes(seat)))),

  draw(scene) {
    const { view, own } = scene;
    const others = scene.players.map((_, seat) => seat).filter((seat) => !own.includes(seat));
    const { rounds, seconds } = view.options;
    const round = view.outcome ? view.turns : view.turns + 1;
    const rivals = others.map((seat) => mat(scene, seat, false));
    return {
      status: progress(round, seconds ? 0 : rounds),
      felt: [
        centre(scene),
        others.length > 0 &&
          h("div", { class: others.length > 3 ? "rivals many extra" : "rivals" }, rivals),
      ],
      tray: h(
        "div",
        { class: "own-mats racing" },
        own.map((seat) => mat(scene, seat, true)),
      ),
    };
  },

  sum({ type, seat, addends, total }, { view, own }) {
    if (type !== "Claimed" || view.mats[seat].status !== "grabbed") return undefined;
    // A rival's sum must not hide the target from those who are still making it.
    if (view.phase === "build" && !own.includes(seat)) return undefined;
    const terms = addends.map((/** @type {number} */ face) => ({
      piece: keptDie(face),
      from: `kept-${seat}`,
      minus: face < 0,
    }));
    return { terms, total, to: `seat-${seat}` };
  },

  trips({ type, seat, face, target }) {
    const rolling = `rolling-${seat}`;
    if (type === "TargetRolled") {
      return [{ piece: bigDie(target), from: `seat-${seat}`, to: "target", tumble: true }];
    }
    if (type === "Kept") return [{ piece: keptDie(face), from: rolling, to: `kept-${seat}` }];
    return type === "Rolled"
      ? [{ piece: die(face), from: rolling, to: rolling, tumble: true }]
      : [];
  },

  lull: ({ type }) => (type === "RoundEnded" ? SECONDS_BETWEEN_ROUNDS : 0),

  trifling: ({ type, seat }, scene) =>
    ["Rolled", "Kept"].includes(type) && !scene.own.includes(seat),

  sounds: {
    TargetRolled: "turn",
    Rolled: "roll",
    Kept: "place",
    WentOut: ({ seat }, scene) => (scene.own.includes(seat) ? "wrong" : undefined),
    Claimed: ({ seat }, { view, own }) =>
      own.includes(seat) && view.mats[seat].status === "grabbed" ? "right" : undefined,
    RoundEnded: ({ winners }) => (winners.length ? "right" : "end"),
  },
};
