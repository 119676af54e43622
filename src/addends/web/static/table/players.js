/** The row of players: who they are, whose turn it is, and how they stand. */

import { avatar, h } from "/static/dom.js";
import { tr } from "/static/language.js";
import { picture } from "./pictures.js";
import { signed } from "./sums.js";

/** @import { Scene } from "./scene.js" */
/** @import { Player } from "./types.js" */

/**
 * A small picture with a count, and its meaning for a screen reader.
 * @param {string} symbol
 * @param {string} meaning
 * @param {string | number} [count]
 * @param {string} [kind]
 */
export function token(symbol, meaning, count, kind = "") {
  const label = count === undefined ? meaning : tr("{meaning}: {count}", { meaning, count });
  const attributes = { class: `token ${kind}`, role: "img", "aria-label": label, title: label };
  return h("span", attributes, picture(symbol), count);
}

/** A token on a badge's corner. @param {string} symbol @param {string} meaning */
export const flag = (symbol, meaning) => token(symbol, meaning, undefined, "flag");

/** @typedef {"thinking" | "cheering" | "admiring"} Mood Each is a view in a bot's picture. */

/** @param {Player} player @param {Mood | false} [mood] Only a bot's face shows it. */
export function face(player, mood) {
  const picture = avatar(player);
  if (player.bot && mood) {
    picture.setAttribute("src", `${picture.getAttribute("src")}#${mood}`);
    picture.dataset.feeling = mood;
  }
  return picture;
}

/** @param {Player} player @param {Mood | false} [mood] */
export const named = (player, mood) => [
  face(player, mood),
  h("bdi", { class: "name" }, player.name),
];

/** A bot is glad whoever does well, and makes no face at a slip. @param {number[]} seats @param {number} seat */
export const gladFor = (seats, seat) =>
  seats.length > 0 && (seats.includes(seat) ? "cheering" : "admiring");

/** @param {Player} player */
function presence(player) {
  if (player.hand_raised) return flag("hand", tr("Asks for the teacher"));
  if (player.stand_in === "break") return flag("cup", tr("On a break"));
  if (player.stand_in) return flag("bot", tr("A bot is keeping the seat"));
  return !player.bot && player.present === false && flag("wifi", tr("Away"));
}

/**
 * @param {Scene} scene
 * @param {number[]} hidden The seats that are still working out their own score.
 */
export function playerBadges({ players, view, own, table: { game, cheered } }, hidden) {
  return players.map((player, seat) => {
    const here = own.includes(seat);
    const awaited = view.waiting.includes(seat);
    const score = hidden.includes(seat) ? "?" : signed(view.scores[seat]);
    return h(
      "li",
      {
        class: `player${here ? " own" : ""}${player.present === false ? " away" : ""}`,
        "data-key": seat,
        "data-zone": `seat-${seat}`,
        "aria-current": awaited || null,
      },
      named(player, gladFor(cheered, seat) || (awaited && "thinking")),
      here && h("span", { class: "visually-hidden" }, tr("(on this device)")),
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
 */
export function openHands({ frame, players, seat, table }) {
  const { hand } = table.game;
  if (!hand) return [];
  return (frame.open ?? []).map(
    (view, owner) =>
      owner !== seat &&
      h(
        "div",
        {
          class: "open-hand",
          role: "group",
          "aria-label": tr("{name}'s hand", { name: players[owner].name }),
        },
        avatar(players[owner]),
        hand(view),
      ),
  );
}
