/** Ten in the Middle's circle, and the takes that lie on show beside it. */

import {
  added,
  avatar,
  captioned,
  command,
  DICE_SCORE,
  die,
  explainNotTen,
  gathered,
  h,
  hopedSum,
  keyed,
  listed,
  ownPile,
  picture,
  sign,
  timeToLook,
  token,
  totalToMake,
  tr,
  trn,
  turnButtons,
  turnCount,
  zone,
} from "/static/table/index.js";
import { askForTotal } from "./challenge.js";

/** @import { GameTable, Scene } from "/static/table/index.js" */
/** @import { TenInTheMiddleView } from "./view.js" */

/** More dice than this do not fit in a true circle. */
const CIRCLE_HOLDS = 16;

/** @param {Scene<TenInTheMiddleView>} scene */
function middle(scene) {
  const { middle, phase, taken } = scene.view;
  const justRolled = phase === "rolled" && !taken.length ? middle.length - 1 : -1;
  const dice = keyed("middle", middle).map(({ face, key }, index) => {
    const kind = index === justRolled ? "fresh" : "";
    return scene.pick({ key, word: face, open: scene.can("take"), kind }, die(face));
  });
  const shape = middle.length > CIRCLE_HOLDS ? "ring stretched" : "ring";
  const kind = timeToLook(scene, middle.length) ? "searched" : "";
  return h("div", { class: shape }, zone("middle", tr("The middle"), dice, { kind }));
}

/** Whether a wrong take of this seat's is refused. @param {Scene<TenInTheMiddleView>} scene @param {number | null} seat */
const isJudged = ({ view, frame }, seat) =>
  view.options.gentle || frame.judged?.includes(seat ?? -1);

/** A take is shown as a question until nobody can challenge it. @param {Scene<TenInTheMiddleView>} scene */
function takes(scene) {
  const { view, players, frame } = scene;
  const target = view.options.make;
  /** @param {number | null} seat @param {number[][]} shown */
  const rows = (seat, shown) =>
    shown.map((faces) =>
      h(
        "li",
        { class: faces.length > 5 ? "take long" : "take" },
        avatar(players[seat ?? 0], tr("{name} took", { name: players[seat ?? 0].name })),
        added(faces.map(die)),
        h("span", { class: "total" }, sign(isJudged(scene, seat) ? `= ${target}` : `= ${target}?`)),
      ),
    );
  const all = [...rows(view.taker, view.on_show), ...rows(view.waiting[0], view.taken)];
  const challengers = scene.own.filter((seat) => scene.can("challenge", seat));
  const awaited = challengers.filter((seat) => frame.checking?.includes(seat));
  const checking = (frame.challenging ?? []).map((seat) => players[seat].name);
  const names = listed(checking);
  const challenges = challengers.map((seat) =>
    command(
      "challenge",
      [
        frame.seats.length > 1 && avatar(players[seat]),
        ...captioned("hand", tr("Not {target}!", { target })),
      ],
      () => askForTotal(scene, seat),
      {
        class: "button verdict-button danger",
        "data-key": seat,
        "data-seat": seat,
        "data-verb": "challenge",
        "aria-label": tr("Not {target}! {name} challenges", { target, name: players[seat].name }),
      },
    ),
  );
  const look = ["takes", all.length > 3 && "many", challengers.length > 0 && "searched"];
  const agree = () => {
    for (const seat of awaited) scene.table.source.request?.({ type: "accept", seat });
  };
  const accept = command("accept", captioned("check", tr("It's {target}", { target })), agree, {
    class: "button verdict-button primary",
  });
  return h(
    "div",
    { class: "on-show", "data-zone": "takes", "data-cheer": true },
    all.length > 0 && h("ul", { class: look.filter(Boolean).join(" ") }, all),
    h("div", { class: "verdicts" }, awaited.length > 0 && accept, challenges),
    checking.length > 0 &&
      h(
        "span",
        { class: "ribbon named" },
        picture("look"),
        trn("{names} is checking…", "{names} are checking…", checking.length, { names }),
      ),
    (!all.length || scene.picked().length > 0) && hopedSum(scene.picked().map(die), view.options),
  );
}

/** @type {GameTable<TenInTheMiddleView>} */
export default {
  score: DICE_SCORE,
  piece: die,
  picksFor: (verb, words) => (verb === "challenge" ? [] : words),
  badge: (view, seat) => view.out[seat] && token("close", tr("Out")),

  draw(scene) {
    const { view } = scene;
    return {
      status: turnCount(
        view,
        view.outcome ? Math.max(...view.turns_had) : view.turns_had[view.waiting[0]] + 1,
      ),
      felt: [totalToMake(view.options.make), middle(scene), takes(scene)],
      tray: ownPile(scene),
      actions: turnButtons(scene, { looking: timeToLook(scene, view.middle.length) }),
    };
  },

  explain: (refusal) =>
    refusal.code === "wrong_challenge"
      ? [sign(`${refusal.facts.total}`), picture("close")]
      : explainNotTen(refusal),

  trips(event, scene) {
    const home = scene.home(event.seat);
    if (event.type === "Claimed") return gathered(event.addends, "middle", "takes");
    if (event.type === "Challenged") {
      const from = scene.home(event.taker);
      return Array.from({ length: event.dice }, () => ({ piece: die(null), from, to: home }));
    }
    if (event.type !== "Rolled") return [];
    return [{ piece: die(event.face), from: home, to: "middle", tumble: true }];
  },

  sounds: {
    // A take that nobody has checked gets no cheer, right or wrong.
    Claimed: ({ seat }, scene) => (scene.view.gentle || isJudged(scene, seat) ? "right" : "card"),
    Challenged: "right",
    Rolled: "roll",
  },
};
