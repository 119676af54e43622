/** The hint button and the running total, which are on the table before the tutor has loaded. */

import { avatar, h, icon } from "/static/dom.js";
import { tr } from "/static/language.js";
import { written } from "./sums.js";

/** @import { Guide, Panel } from "/static/structs.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Player, Tutor } from "./types.js" */

const NEXT_STEP = [tr("Hint"), tr("More"), tr("Show me"), tr("Show me")];

/** Help can show a hand, so it is only for seats whose pieces are on screen. @param {Scene} scene */
export function helpedSeats({ own, table, seat, players }) {
  const seats = own.filter((each) => table.game.together || each === seat);
  return seats.map((each) => ({
    seat: each,
    player: seats.length > 1 ? players[each] : undefined,
  }));
}

/** @param {Scene} scene @param {number | null} seat */
const shownTo = ({ frame }, seat) => frame.seats.find(({ view }) => view.seat === seat);

/**
 * @param {Scene} scene
 * @param {{seat: number, player?: Player}} helped
 * @param {Panel} panel
 * @param {() => void} onHint
 */
export function helpControls(scene, { seat, player }, { support, guide }, onHint, step = 0) {
  const mayAct = Boolean(shownTo(scene, seat)?.view.can.length);
  return [
    support.help === "guided" && runningTotal(guide, scene.picked()),
    support.help !== "none" && hintButton(step, onHint, mayAct, player),
  ];
}

/**
 * Draws the controls, and keeps what is asked of them for the tutor that is on its way.
 * @param {Promise<import("/static/learn/live.js").LiveTutor>} tutor
 * @returns {Tutor}
 */
export function awaitedTutor(tutor) {
  let isAsking = false;
  /** An impatient second tap must not give the hint's next step away. @param {number} seat */
  const hint = (seat) => async () => {
    if (isAsking) return;
    isAsking = true;
    (await tutor).hint(seat);
  };
  return {
    help: (scene) => ({
      fitting: shownTo(scene, scene.seat)?.learn?.guide?.fitting,
      controls: helpedSeats(scene).map((helped) => {
        const panel = shownTo(scene, helped.seat)?.learn;
        return panel && helpControls(scene, helped, panel, hint(helped.seat));
      }),
    }),
    recap: () => null,
    consulted: async (seat) => (await tutor).consulted(seat),
  };
}

/**
 * @param {number} step How far the hint has gone.
 * @param {() => void} onclick
 * @param {boolean} open
 * @param {Player} [player] Whose it is, where several players' are on the screen.
 */
function hintButton(step, onclick, open, player) {
  const label = NEXT_STEP[step];
  const named = step ? tr("{label} (hint)", { label }) : label;
  return h(
    "button",
    {
      type: "button",
      class: "button sunny hint-button",
      "data-key": `hint ${player?.name ?? ""}`,
      "data-step": step,
      "aria-label": player ? tr("{name}: {label}", { name: player.name, label: named }) : named,
      title: label,
      "aria-disabled": !open,
      onclick,
    },
    h("span", { class: "hint-face" }, player && avatar(player), icon("hint")),
    h(
      "span",
      { class: "hint-steps" },
      [1, 2, 3].map((each) => h("i", { class: each <= step ? "dot done" : "dot" })),
    ),
  );
}

/** @param {Guide | undefined} guide @param {string[]} picked */
function runningTotal(guide, picked) {
  const values = picked.map((word) => guide?.values?.[word] ?? []);
  const sums = guide?.apart ? values : [[...(guide?.base ?? []), ...values.flat()]];
  const totals = sums.filter((addends) => addends.length).map(totalOf);
  return h("output", { class: "running-total" }, totals.slice(-2).join(" · ") || null);
}

/** A wild card adds 0, and is shown as a star. @param {number[]} addends */
function totalOf(addends) {
  const numbers = addends.filter(Boolean);
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const sum = numbers.length > 1 ? `${written(numbers)} = ${total}` : numbers.join("");
  const wilds = "★".repeat(addends.length - numbers.length);
  return sum && wilds ? tr("{sum} and {wilds}", { sum, wilds }) : sum || wilds;
}
