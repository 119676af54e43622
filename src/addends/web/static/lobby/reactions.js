/** The few friendly things that players can say. There is no chat. */

import { avatar, dialog, h, icon, toast } from "/static/dom.js";
import { tr } from "/static/language.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Reacted, Reaction } from "/static/structs.js" */

const SHOWN_MILLISECONDS = 3000;

/** @type {Record<Reaction, { symbol: string, words: string, colour: string }>} */
const REACTIONS = {
  hello: { symbol: "hand", words: tr("Hello!"), colour: "orange" },
  nice: { symbol: "star", words: tr("Nice one!"), colour: "green" },
  wow: { symbol: "wow", words: tr("Wow!"), colour: "purple" },
  thinking: { symbol: "hint", words: tr("I’m thinking"), colour: "blue" },
  oops: { symbol: "oops", words: tr("Oops!"), colour: "teal" },
  thanks: { symbol: "heart", words: tr("Thank you"), colour: "pink" },
  good_game: { symbol: "trophy", words: tr("Good game!"), colour: "red" },
};

/** @param {Connection} connection */
export function openReactions(connection) {
  const tiles = /** @type {Reaction[]} */ (Object.keys(REACTIONS)).map((reaction) => {
    const { symbol, words, colour } = REACTIONS[reaction];
    async function onclick() {
      close();
      const reply = await connection.send({ type: "react", seat: speaker(connection), reaction });
      if (reply.type === "refused") toast([icon("clock"), reply.message], 2000);
    }
    return h("button", { type: "button", class: `tile ${colour}`, onclick }, icon(symbol), words);
  });
  const body = h("div", { class: "reactions" }, tiles);
  const { close } = dialog({ title: tr("Say something"), body });
}

/**
 * On a shared device, whoever's turn it is does the talking.
 * @param {Connection} connection
 */
function speaker({ room, update }) {
  const own = room?.you.seats.map(({ seat }) => seat) ?? [];
  const waiting = update?.sights[0]?.view.waiting ?? [];
  return own.find((seat) => waiting.includes(seat)) ?? own[0];
}

/**
 * Shows a speech bubble by the player's place, or at the top if that is not on the screen.
 * @param {Connection} connection
 * @param {Reacted} reacted
 */
export function showReaction({ room }, { seat, reaction }) {
  const player = room?.seats[seat];
  if (!player || !REACTIONS[reaction]) return;
  const { symbol, words, colour } = REACTIONS[reaction];
  const said = tr("{name}: {words}", { name: player.name, words });
  const place = document.querySelector(`[data-zone="seat-${seat}"]`)?.getBoundingClientRect();
  if (!place?.width) {
    toast([avatar(player), icon(symbol), said], SHOWN_MILLISECONDS);
    return;
  }
  toast(said, SHOWN_MILLISECONDS, "visually-hidden");
  const attributes = { class: `reaction ${colour}`, "aria-hidden": true, "data-speaker": seat };
  const bubble = h("div", attributes, icon(symbol), words);
  document.querySelector(`.reaction[data-speaker="${seat}"]`)?.remove();
  document.body.append(bubble);
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = place.left + place.width / 2;
  const left = Math.max(4, Math.min(middle - width / 2, innerWidth - width - 4));
  const above = place.bottom + height + 12 > innerHeight;
  bubble.classList.toggle("above", above);
  bubble.style.left = `${left}px`;
  bubble.style.top = `${above ? place.top - height - 8 : place.bottom + 8}px`;
  bubble.style.setProperty("--tail", `${middle - left}px`);
  setTimeout(() => bubble.remove(), SHOWN_MILLISECONDS);
}
