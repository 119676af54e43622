/** The moments when the table stops to show something: the cut, a round's scoring, the result. */

import { avatar, h } from "/static/dom.js";
import { picture } from "./pictures.js";
import { token } from "./players.js";
import { captioned, command } from "./scene.js";
import { sign, signed } from "./sums.js";

/** @import { Scene } from "./scene.js" */
/** @import { GameTable, Parts, Player, Scoring, View } from "./types.js" */

/** @param {Player} player */
const named = (player) => [avatar(player), h("bdi", { class: "name" }, player.name)];

/** @param {string} symbol @param {string} label */
const closing = (symbol, label) =>
  command("close", captioned(symbol, label), { class: "button action next" });

/**
 * @param {Scene} scene
 * @param {GameTable} game
 * @param {NonNullable<View["opening"]>} opening
 * @param {string} [told] The game's own sentence about it.
 */
export function openingPanel({ players }, game, opening, told) {
  const draws = players.map((player, seat) => {
    const faces = opening.tries.flatMap((shown) => shown.filter(([who]) => who === seat));
    const won = seat === opening.seat;
    return h(
      "li",
      { class: won ? "contestant chosen" : "contestant" },
      won && token("star", "Chosen", undefined, "flag"),
      h(
        "span",
        { class: "tries" },
        faces.slice(-3).map(([, face]) => game.piece(face)),
      ),
      named(player),
    );
  });
  return {
    head: [h("h2", {}, told ?? "Who starts?"), h("ul", { class: "contestants" }, draws)],
    foot: closing("play", "Play"),
  };
}

/**
 * @param {Scene} scene
 * @param {GameTable} game
 * @param {Scoring} scoring
 * @param {number[]} asking The seats that have yet to work out their points, in turn.
 */
export function scoringPanel({ players, view }, game, scoring, asking) {
  const rows = scoring.rows.map(({ pieces, points, total }, seat) => {
    const hidden = asking.includes(seat);
    return h(
      "li",
      { class: seat === asking[0] ? "scored asked" : "scored" },
      named(players[seat]),
      h("span", { class: "counted" }, pieces),
      sign("="),
      h("b", { class: "points" }, hidden ? "?" : signed(points)),
      token(game.score.picture, "Total", hidden ? "?" : signed(total), "score"),
    );
  });
  return {
    head: [
      h("h2", {}, `Round ${scoring.round}`),
      h("ul", { class: asking.length ? "scoring asking" : "scoring" }, rows),
    ],
    foot: !asking.length && closing("next", view.outcome ? "Who won?" : "Next round"),
  };
}

/**
 * @param {Scene} scene
 * @param {GameTable} game
 * @param {number | undefined} recapped Whose recap is open.
 */
export function resultPanel({ players, view, frame, prompt, table }, game, recapped) {
  const winners = view.outcome?.winners ?? [];
  const own = frame.seats.map((sight) => /** @type {number} */ (sight.view.seat));
  const alone = own.length === 1;
  const won = own.some((seat) => winners.includes(seat));
  const title = alone && won && winners.length === 1 ? "You win!" : prompt;
  const places = players.map((player, seat) =>
    h(
      "li",
      { class: winners.includes(seat) ? "contestant winner" : "contestant" },
      winners.includes(seat)
        ? token("crown", "Winner", undefined, "flag")
        : own.includes(seat) && token("heart", "Well played", undefined, "flag"),
      named(player),
      token(game.score.picture, game.score.word, signed(view.scores[seat]), "score"),
    ),
  );
  const recaps = own.map((seat) =>
    command("recap", named(players[seat]), {
      "data-key": seat,
      "data-seat": seat,
      "aria-label": `How ${players[seat].name} did`,
      "aria-pressed": seat === recapped,
    }),
  );
  return {
    head: [
      h("h2", {}, own.length && !won ? `Good game! ${title}` : title),
      h("ul", { class: "contestants" }, places),
      own.length > 1 &&
        table.hooks.recap &&
        h("div", { class: "recaps" }, picture("sprout"), recaps),
    ],
    foot: frame.afterwards,
  };
}

/**
 * Lies over the hand until the right child has the device.
 * @param {Player} player
 */
export function passCover(player) {
  const content = [picture("device"), picture("next"), avatar(player)];
  return command("uncover", [...content, h("span", {}, `Pass to ${player.name}`), picture("eye")], {
    class: "button cover next",
  });
}
