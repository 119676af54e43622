/** Shows a sheet: its rounds, its totals and its winners. */

import { AVATARS, avatar, button, h, icon, named } from "/static/dom.js";
import { listed, tr, trn } from "/static/language.js";
import { signed } from "/static/table/sums.js";

/** @import { Player, Worked } from "./sheet.js" */

/** @param {Player} player */
export function face(player) {
  return avatar({ avatar: player.avatar % AVATARS.length });
}

/** @param {string} text */
const note = (text) => h("span", { class: "hint" }, text);

/** @param {Worked} worked @param {number} index */
export function correctionTitle({ inRounds }, index) {
  return inRounds ? tr("Change round {number}", { number: index + 1 }) : tr("Change the count");
}

/**
 * @param {Player[]} players
 * @param {Worked} worked
 * @param {(index: number) => void} onCorrect
 */
export function scoreTable(players, worked, onCorrect) {
  const { rounds } = worked.sheet;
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
      index > 0 && note(tr("Total {total}", { total: signed(totals[index][seat]) })),
    );
  };

  const rows = rounds.map((_, index) => {
    const label = correctionTitle(worked, index);
    const late = () =>
      h("td", { colspan: players.length, class: "muted" }, tr("Not counted: the game was over."));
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
    h("th", { scope: "col" }, h("span", { class: "who" }, face(player), named(player.name))),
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
    { class: "panel scroll", tabindex: 0, role: "region", "aria-label": tr("Score sheet") },
    h(
      "table",
      { class: "data scores" },
      h(
        "thead",
        {},
        h("tr", {}, h("th", { scope: "col" }, inRounds ? tr("Round") : tr("Count")), names),
      ),
      h("tbody", {}, rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, tr("Total")), sums)),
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
  const names = listed(winners.map((seat) => players[seat].name));
  const result = trn("{names} wins!", "{names} share the win!", winners.length, { names });
  return h(
    "div",
    { class: "panel stack centred winners" },
    h(
      "div",
      { class: "row centred" },
      icon("trophy"),
      winners.map((seat) => face(players[seat])),
    ),
    h("h2", { tabindex: -1, class: "named" }, result),
    h(
      "p",
      {},
      tr("Well played, everyone."),
      inLesson && [" ", tr("This game counts for all of you.")],
    ),
    button("again", tr("Play again"), onPlayAgain, "primary big"),
  );
}
