/** Shows a sheet: its rounds, its totals and its winners. */

import { avatar, button, find, h, icon } from "/static/dom.js";

/** @import { Player, Round, Worked } from "./sheet.js" */

const ANIMALS = (find("#keeper").dataset.avatars ?? "").split(" ");

/** @param {Player} player */
export function face(player) {
  return avatar(ANIMALS[player.avatar % ANIMALS.length]);
}

/** @param {string} text */
const note = (text) => h("span", { class: "hint" }, text);

/** @param {number} number */
const signed = (number) => String(number).replace("-", "−");

/**
 * @param {Player[]} players
 * @param {Round[]} rounds
 * @param {Worked} worked
 * @param {(index: number) => void} onCorrect
 */
export function scoreTable(players, rounds, worked, onCorrect) {
  const { points, totals, winners, inRounds } = worked;

  /**
   * @param {number} index
   * @param {number} seat
   */
  const score = (index, seat) => {
    const entries = rounds[index][seat];
    return h(
      "td",
      {},
      h("b", {}, signed(points[index][seat])),
      entries.length > 1 &&
        entries.map((number, entry) => note(`${worked.entries[entry].label} ${number}`)),
      index > 0 && note(`Total ${signed(totals[index][seat])}`),
    );
  };

  const rows = rounds.map((_, index) => {
    const label = inRounds ? `Change round ${index + 1}` : "Change the count";
    const late = () =>
      h("td", { colspan: players.length, class: "muted" }, "Not counted: the game was over.");
    return h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "round-number" },
          inRounds && index + 1,
          button("pencil", label, () => onCorrect(index), "round quiet"),
        ),
      ),
      index < points.length ? players.map((_, seat) => score(index, seat)) : late(),
    );
  });

  const names = players.map((player) =>
    h("th", { scope: "col" }, h("span", { class: "who" }, face(player), h("bdi", {}, player.name))),
  );
  const sums = totals[totals.length - 1].map((total, seat) =>
    h(
      "td",
      { class: winners.includes(seat) && "won" },
      winners.includes(seat) && icon("crown"),
      signed(total),
    ),
  );
  return h(
    "div",
    { class: "panel scroll", tabindex: 0, role: "region", "aria-label": "Score sheet" },
    h(
      "table",
      { class: "data scores" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, inRounds ? "Round" : "Count"), names)),
      h("tbody", {}, rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Total"), sums)),
    ),
  );
}

/**
 * @param {Player[]} players
 * @param {Worked} worked
 * @param {boolean} inLesson
 * @param {() => void} onPlayAgain
 */
export function winnersPanel(players, { winners }, inLesson, onPlayAgain) {
  const names = winners.flatMap((seat, place) => [
    place > 0 && (place === winners.length - 1 ? " and " : ", "),
    h("bdi", {}, players[seat].name),
  ]);
  return h(
    "div",
    { class: "panel stack centred winners" },
    h(
      "div",
      { class: "row centred" },
      icon("trophy"),
      winners.map((seat) => face(players[seat])),
    ),
    h("h2", { tabindex: -1 }, names, winners.length > 1 ? " share the win!" : " wins!"),
    h("p", {}, "Well played, everyone.", inLesson && " This game counts for all of you."),
    button("again", "Play again", onPlayAgain, "primary big"),
  );
}
