/** Ten in the Middle's circle, and the takes that lie on show beside it. */

import { avatar, h } from "/static/dom.js";
import {
  DICE_SCORE,
  explainNotTen,
  gathered,
  ownPile,
  timeToLook,
  turnButtons,
  turnCount,
} from "/static/table/dice.js";
import { picture } from "/static/table/pictures.js";
import { die } from "/static/table/pieces.js";
import { token } from "/static/table/players.js";
import { captioned, command } from "/static/table/scene.js";
import { added, hopedTen, sign } from "/static/table/sums.js";
import { keyed, zone } from "/static/table/zones.js";

/** @import { Scene } from "/static/table/scene.js" */
/** @import { GameTable, View } from "/static/table/types.js" */

/**
 * @typedef {object} Fields See view.py.
 * @property {"roll" | "rolled" | "over"} phase
 * @property {number[]} middle
 * @property {number[][]} taken
 * @property {number[][]} on_show
 * @property {number | null} taker
 * @property {boolean} gentle
 * @property {boolean[]} out
 * @property {number[]} turns_had
 * @typedef {View & Fields} TenInTheMiddle
 */

/** More dice than this do not fit in a true circle. */
const CIRCLE_HOLDS = 16;

/** @param {Scene<TenInTheMiddle>} scene */
function middle(scene) {
  const { middle, phase, taken } = scene.view;
  const justRolled = phase === "rolled" && !taken.length ? middle.length - 1 : -1;
  const dice = keyed("middle", middle).map(({ face, key }, index) => {
    const kind = index === justRolled ? "fresh" : "";
    return scene.pick({ key, word: face, open: scene.can("take"), kind }, die(face));
  });
  const shape = middle.length > CIRCLE_HOLDS ? "ring stretched" : "ring";
  const kind = timeToLook(scene, middle.length) ? "searched" : "";
  return h("div", { class: shape }, zone("middle", "The middle", dice, { kind }));
}

/** A take is shown as a question until nobody can challenge it. @param {Scene<TenInTheMiddle>} scene */
function takes(scene) {
  const { view, players, frame } = scene;
  /** @param {number | null} seat @param {number[][]} shown */
  const rows = (seat, shown) =>
    shown.map((faces) =>
      h(
        "li",
        { class: faces.length > 5 ? "take long" : "take" },
        avatar(players[seat ?? 0], `${players[seat ?? 0].name} took`),
        added(faces.map(die)),
        h("span", { class: "total" }, sign(view.options.gentle ? "= 10" : "= 10?")),
      ),
    );
  const all = [...rows(view.taker, view.on_show), ...rows(view.waiting[0], view.taken)];
  const challengers = frame.seats
    .map((sight) => /** @type {number} */ (sight.view.seat))
    .filter((seat) => scene.can("challenge", seat));
  const awaited = challengers.some((seat) => frame.checking?.includes(seat));
  const challenges = challengers.map((seat) =>
    command(
      "challenge",
      [frame.seats.length > 1 && avatar(players[seat]), ...captioned("hand", "Not 10!")],
      {
        class: "button verdict-button danger",
        "data-key": seat,
        "data-seat": seat,
        "data-verb": "challenge",
        "aria-label": `Not 10! ${players[seat].name} challenges`,
      },
    ),
  );
  const look = ["takes", all.length > 3 && "many", challengers.length > 0 && "searched"];
  const accept = command("accept", captioned("check", "It's 10"), {
    class: "button verdict-button primary",
  });
  return h(
    "div",
    { class: "on-show", "data-zone": "takes", "data-cheer": true },
    all.length > 0 && h("ul", { class: look.filter(Boolean).join(" ") }, all),
    h("div", { class: "verdicts" }, awaited && accept, challenges),
    (!all.length || scene.picked().length > 0) && hopedTen(scene.picked().map(die)),
  );
}

/** @type {GameTable<TenInTheMiddle>} */
export default {
  score: DICE_SCORE,
  piece: die,
  picksFor: (verb, words) => (verb === "challenge" ? [] : words),
  badge: (view, seat) => view.out[seat] && token("close", "Out"),

  draw(scene) {
    const { view } = scene;
    return {
      status: turnCount(view, view.turns_had[view.waiting[0]] ?? view.options.turns),
      felt: [middle(scene), takes(scene)],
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
    Claimed: (_, { view }) => (view.gentle ? "right" : "card"),
    Challenged: "right",
    Rolled: "roll",
  },

  commands: {
    async challenge(scene, button) {
      const { askForTotal } = await import("./challenge.js");
      askForTotal(scene, Number(button.dataset.seat));
    },
  },
};
