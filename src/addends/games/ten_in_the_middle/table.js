/** Ten in the Middle's circle, and the takes that lie on show beside it. */

import {
  aim,
  DICE_SCORE,
  explainNotTen,
  isASum,
  isChecking,
  pileOf,
  takenBy,
  takenSum,
  terms,
  turnButtons,
  turnCount,
  unaskedMove,
  verdict,
} from "/static/table/dice.js";
import {
  avatar,
  command,
  die,
  h,
  keyed,
  later,
  listed,
  picture,
  sign,
  token,
  tr,
  trn,
  zone,
} from "/static/table/index.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { TenInTheMiddleView } from "./view.js" */

const challenge = later(() => import("./challenge.js"));
/** @type {typeof import("./dragging.js") | undefined} */
let dragging;
later(async () => (dragging = await import("./dragging.js")));

/**
 * The die just rolled starts the sum, since a ten without it is one that somebody missed.
 * @param {Scene<TenInTheMiddleView>} scene
 * @returns {[string, {word: string}][]}
 */
function firstPicks(scene) {
  const { middle, took } = scene.view;
  if (!scene.can("done") || took || !isASum(scene, middle.length)) return [];
  const { key, face } = keyed("middle", middle)[middle.length - 1];
  return [[key, { word: face }]];
}

/** The player has yet to choose a die. @param {Scene<TenInTheMiddleView>} scene */
function isLooking(scene) {
  const given = new Map(firstPicks(scene));
  const chosen = [...scene.table.picks.keys()].some((key) => !given.has(key));
  return scene.can("done") && !chosen && isASum(scene, scene.view.middle.length);
}

/** @param {Scene<TenInTheMiddleView>} scene */
function middle(scene) {
  const { middle, phase, took } = scene.view;
  const justRolled = phase === "rolled" && !took ? middle.length - 1 : -1;
  const dice = keyed("middle", middle).map(({ face, key }, index) => {
    const kind = index === justRolled ? "fresh" : "";
    return scene.pick({ key, word: face, open: scene.can("done"), kind }, die(face));
  });
  const kind = isLooking(scene) && !took ? "searched" : "";
  const look = isChecking(scene) ? "ring aside" : "ring";
  const onpointerdown = (/** @type {PointerEvent} */ event) => dragging?.dragDie(event, scene);
  return h("div", { class: look, onpointerdown }, zone("middle", tr("The middle"), dice, { kind }));
}

/** Whether a wrong take of this seat's is refused. @param {Scene<TenInTheMiddleView>} scene @param {number | null} seat */
const isJudged = ({ view, frame }, seat) =>
  view.options.gentle || frame.judged?.includes(seat ?? -1);

/**
 * A take that nobody has checked gets no cheer, right or wrong.
 * @param {import("/static/structs.js").Event} event
 * @param {Scene<TenInTheMiddleView>} scene
 */
const isKnownRight = ({ type, seat }, scene) =>
  type === "Claimed" && (scene.view.gentle || isJudged(scene, seat));

/** The dice that are picked, or else the takes: a question, while anyone may challenge them. @param {Scene<TenInTheMiddleView>} scene */
function sum(scene) {
  const { view, table } = scene;
  /** @type {[number | null, number[][]][]} */
  const takers = [
    [view.taker, view.on_show],
    [view.waiting[0], view.taken],
  ];
  const rows = takers.flatMap(([seat, takes]) =>
    takes.map((faces) => takenBy(scene, seat ?? 0, faces)),
  );
  if (rows.length && !table.picks.size) {
    const look = ["takes", rows.length > 1 && "many", isChecking(scene) && "searched"];
    const list = h("ul", { class: look.filter(Boolean).join(" "), "data-zone": "takes" }, rows);
    const asked = takers.some(([seat, takes]) => takes.length && !isJudged(scene, seat));
    return aim(scene, list, asked);
  }
  /** @param {number} index */
  const putBack = (index) => table.choose([...table.picks].filter((_, at) => at !== index));
  return aim(scene, terms(scene, scene.picked(), putBack), isASum(scene, table.picks.size));
}

/** @param {Scene<TenInTheMiddleView>} scene */
function whoIsChecking({ frame, players }) {
  const names = (frame.challenging ?? []).map((seat) => players[seat].name);
  const slots = { names: listed(names) };
  const words = trn("{names} is checking…", "{names} are checking…", names.length, slots);
  return names.length > 0 && h("span", { class: "ribbon named" }, picture("look"), words);
}

/** Agreeing with a take is the next player's roll, or lets a bot go on. @param {Scene<TenInTheMiddleView>} scene */
function checkingButtons(scene) {
  const { view, players, frame, table } = scene;
  const target = view.options.make;
  const challengers = scene.own.filter((seat) => scene.can("challenge", seat));
  const challenges = challengers.map((seat) =>
    command(
      "challenge",
      [frame.shared && avatar(players[seat]), verdict(scene, false, tr("No"))],
      async () => (await challenge).askForTotal(scene, seat),
      {
        class: "button action",
        "data-key": seat,
        "data-seat": seat,
        "data-verb": "challenge",
        "aria-label": tr("No, not {target}! {name} challenges", {
          target,
          name: players[seat].name,
        }),
      },
    ),
  );
  const [yes, label] = [verdict(scene, true, tr("Yes")), tr("Yes, it's {target}", { target })];
  if (scene.can("roll"))
    return [challenges, scene.action({ verb: "roll", later: true, label }, yes)];
  const awaited = challengers.filter((seat) => frame.checking?.includes(seat));
  const agree = () => {
    for (const seat of awaited) table.source.request?.({ type: "accept", seat });
  };
  const look = { class: "button action later", "aria-label": label };
  return [challenges, awaited.length > 0 && command("accept", yes, agree, look)];
}

/** @type {GameTable<TenInTheMiddleView>} */
export default {
  score: DICE_SCORE,
  piece: die,
  picksFor: (verb, words) => (verb === "challenge" ? [] : words),
  badge: (view, seat) => view.out[seat] && token("close", tr("Out")),
  unasked: (scene) => unaskedMove(scene, scene.view.middle.length),
  firstPicks,

  draw(scene) {
    const { view, table } = scene;
    const state = { looking: isLooking(scene), ready: isASum(scene, table.picks.size) };
    return {
      status: turnCount(
        view,
        view.outcome ? Math.max(...view.turns_had) : view.turns_had[view.waiting[0]] + 1,
      ),
      felt: [middle(scene), sum(scene), whoIsChecking(scene)],
      actions: isChecking(scene) ? checkingButtons(scene) : turnButtons(scene, state),
    };
  },

  explain: (refusal) =>
    refusal.code === "wrong_challenge"
      ? [sign(`${refusal.facts.total}`), picture("close")]
      : explainNotTen(refusal),

  sum: (event, scene) => (isKnownRight(event, scene) ? takenSum(event, "middle") : undefined),

  trips(event, scene) {
    const home = pileOf(event.seat);
    if (event.type === "Claimed" && !isKnownRight(event, scene)) {
      /** @type {number[]} */
      const faces = event.addends;
      return faces.map((face) => ({ piece: die(face), from: "middle", to: "takes" }));
    }
    if (event.type === "Challenged") {
      const from = pileOf(event.taker);
      return Array.from({ length: event.dice }, () => ({ piece: die(null), from, to: home }));
    }
    if (event.type !== "Rolled") return [];
    const to = firstPicks(scene).length ? "sum" : "middle";
    return [{ piece: die(event.face), from: home, to, tumble: true }];
  },

  sounds: {
    Claimed: (event, scene) => (isKnownRight(event, scene) ? "right" : "card"),
    Challenged: "right",
    Rolled: "roll",
  },
};
