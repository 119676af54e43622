/** The way in for somebody with no seat, before the game starts or after. */

import { ask } from "/static/connection.js";
import { button, find, h, icon } from "/static/dom.js";
import { tr } from "/static/language.js";
import { identityFields, recallPerson } from "/static/setup/people.js";
import { speaker } from "/static/speech.js";
import { follow, liveDialog, maySit, takenAvatars } from "./room.js";
import { chooseAndSit, pupilButtons, seatCard, sit } from "./seats.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Room } from "/static/structs.js" */

/** Marks a projector's address, so that a reload does not ask again. */
const WATCHING = "#watch";

/** One for the page, so that a name half typed when the game starts is still there. */
const person = recallPerson(0, []);
let wasChoosing = false;
let wasTyping = false;

/** @param {Room} room */
function isOutside(room) {
  return maySit(room) && !room.you.seats.length && !room.you.host && !room.you.next;
}

/** @param {Room} room */
const hasSpace = (room) => room.seats.length < room.players[1];

/**
 * @param {Connection} connection
 * @param {string} id
 */
function identityForm(connection, id) {
  const identity = identityFields(person, id);
  let sitting = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sitting) return;
    sitting = true;
    // On success the form stays shut until the room shows the seat, so a double tap takes one.
    if (!(await sit(connection, person))) sitting = false;
  }
  const sitDown = h(
    "button",
    { class: "button primary big beckons" },
    icon("check"),
    tr("Sit down"),
  );
  const element = h("form", { class: "stack arrival", onsubmit }, identity.element, sitDown);

  /** @param {Room} room */
  function update(room) {
    if (isOutside(room)) identity.offerAllBut(takenAvatars(room));
    else sitting = false;
  }
  return { element, update };
}

/** @param {Connection} connection */
export function lobbyArrival(connection) {
  const form = identityForm(connection, "arrival");
  const element = h(
    "section",
    { class: "panel stack arrival", oninput: ({ target }) => (wasTyping = target.type === "text") },
    h(
      "h2",
      { class: "row" },
      tr("Pick your animal"),
      speaker(() => tr("Pick your animal")),
    ),
    form.element,
    h(
      "p",
      { class: "visually-hidden" },
      tr("Already have a seat here? Tap it below. To watch, just wait."),
    ),
  );
  follow(connection, (room) => {
    const isGuest = isOutside(room) && !room.you.signed_in.length;
    element.hidden = room.phase !== "lobby" || !isGuest || !hasSpace(room);
    if (room.phase === "lobby") wasChoosing = !element.hidden;
    form.update(room);
  });
  return element;
}

/**
 * Tells whoever has no seat that the game is under way, and what they can do.
 * @param {Connection} connection
 */
export function welcomeLatecomers(connection) {
  let wasLate = false;
  follow(connection, (room) => {
    const late = room.phase !== "lobby" && isOutside(room);
    if (late && !wasLate && location.hash !== WATCHING) welcome(connection, room);
    wasLate = late;
  });
}

/** @param {Connection} connection @param {Room} first */
function welcome(connection, first) {
  const form = wasChoosing ? identityForm(connection, "latecomer") : null;
  const title = first.phase === "over" ? tr("This game is over") : tr("This game has started");
  liveDialog(connection, { title, kind: "wide" }, (room, close) => {
    if (room.phase === "lobby" || !isOutside(room)) return null;
    form?.update(room);
    /** @type {(heading: string, bots: boolean, take: (seat: number) => unknown) => any} */
    const group = (heading, bots, take) => {
      const cards = room.seats.flatMap((seat, index) =>
        seat.takeable && Boolean(seat.bot) === bots
          ? [seatCard(room, index, () => take(index))]
          : [],
      );
      const list = h("ul", { class: "plain-list seat-cards" }, cards);
      return cards.length > 0 && h("section", {}, h("h3", {}, heading), list);
    };
    /** @param {number} [seat] */
    const sitAt = (seat) =>
      form && hasSpace(room)
        ? sit(connection, person, seat)
        : chooseAndSit(connection, room, seat, person);
    function watch() {
      history.replaceState(null, "", WATCHING);
      close();
    }
    return [
      !hasSpace(room) && h("p", {}, tr("No free seats. You can watch.")),
      hasSpace(room) && form?.element,
      h(
        "div",
        { class: "columns" },
        !form && group(tr("Is this you?"), false, (seat) => ask(connection, { type: "sit", seat })),
        group(tr("Swap with a bot"), true, sitAt),
      ),
      h(
        "div",
        { class: "row" },
        hasSpace(room) && pupilButtons(connection, room, "primary big"),
        hasSpace(room) &&
          !form &&
          !room.you.signed_in.length &&
          button("plus", tr("Join in"), () => sitAt(), "primary big beckons"),
        button("eye", tr("Just watch"), watch, "big"),
        h("a", { class: "button big", href: "/" }, icon("home"), tr("Games")),
      ),
    ];
  });
  if (form?.element.isConnected && wasTyping) {
    const box = find(".name-field input", HTMLInputElement, form.element);
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
  }
}
