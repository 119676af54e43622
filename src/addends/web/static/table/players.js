/** The row of players: who they are, whose turn it is, and how they stand. */

import { avatar, h } from "/static/dom.js";
import { picture } from "./pictures.js";
import { signed } from "./sums.js";

/** @import { Scene } from "./scene.js" */
/** @import { GameTable, Player } from "./types.js" */

/**
 * A small picture with a count, and its meaning for a screen reader.
 * @param {string} symbol
 * @param {string} meaning
 * @param {string | number} [count]
 * @param {string} [kind]
 */
export function token(symbol, meaning, count, kind = "") {
  const label = count === undefined ? meaning : `${meaning}: ${count}`;
  const attributes = { class: `token ${kind}`, role: "img", "aria-label": label, title: label };
  return h("span", attributes, picture(symbol), count);
}

/** @param {Player} player */
function presence(player) {
  if (player.hand_raised) return token("hand", "Asks for the teacher", undefined, "flag");
  if (player.stand_in === "break") return token("cup", "On a break", undefined, "flag");
  if (player.stand_in) return token("bot", "A bot is keeping the seat", undefined, "flag");
  return !player.bot && player.present === false && token("wifi", "Away", undefined, "flag");
}

/**
 * @param {Scene} scene
 * @param {GameTable} game
 * @param {Set<number>} hidden The seats that are still working out their own score.
 */
export function playerBadges({ players, view, frame }, game, hidden) {
  return players.map((player, seat) => {
    const own = frame.seats.some((sight) => sight.view.seat === seat);
    const awaited = view.waiting.includes(seat);
    const score = hidden.has(seat) ? "?" : signed(view.scores[seat]);
    return h(
      "li",
      {
        class: `player${own ? " own" : ""}${player.present === false ? " away" : ""}`,
        "data-key": seat,
        "data-zone": `seat-${seat}`,
        "aria-current": awaited || null,
      },
      avatar(player),
      h("bdi", { class: "name" }, player.name),
      own && h("span", { class: "visually-hidden" }, "(on this device)"),
      h(
        "span",
        { class: "standing" },
        token(game.score.picture, game.score.word, score, "score"),
        game.badge?.(view, seat),
      ),
      presence(player),
    );
  });
}

/**
 * The hands that are not in the tray, where a class is learning the game with hands open.
 * @param {Scene} scene
 * @param {GameTable} game
 */
export function openHands({ frame, players, seat }, { hand }) {
  if (!hand) return [];
  return (frame.open ?? []).map(
    (view, owner) =>
      owner !== seat &&
      h(
        "div",
        { class: "open-hand", role: "group", "aria-label": `${players[owner].name}'s hand` },
        avatar(players[owner]),
        hand(view),
      ),
  );
}
