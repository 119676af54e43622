/** Joins each seat's tutor, which is on the server, to a live table. */

import { button, fill, h, toast } from "/static/dom.js";
import { expected } from "/static/table/input.js";
import { Helper } from "./helper.js";
import { QuestionCard, tellVerdict } from "./question.js";
import { showRecap } from "./recap.js";
import { addRulesButton } from "./rules.js";
import { loadStyles } from "./tools.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Update } from "/static/protocol.js" */
/** @import { Table } from "/static/table/shell.js" */
/** @import { Ask, Panel } from "./types.js" */

/**
 * @param {Table} table
 * @param {Connection} connection
 */
export function attach(table, connection) {
  loadStyles("/static/learn/learn.css");
  addRulesButton(table);
  new LiveTutors(table, connection);
}

class LiveTutors {
  /** @type {Map<number, {panel: Panel, after: Update | null}>} Panels newer than the last update. */
  #replies = new Map();
  /** @type {Map<number, Helper>} */
  #helpers = new Map();
  /** @type {Map<number, () => void>} For each seat that is working out its points, its redraw. */
  #scoring = new Map();
  /** @type {Map<number, Panel["recap"]>} Still on offer after somebody else's rematch. */
  #recaps = new Map();
  /** @type {Set<string>} */
  #skipped = new Set();
  /** @type {HTMLElement | undefined} The card of the player who last asked for something. */
  #latest;
  #table;
  #connection;

  /**
   * @param {Table} table
   * @param {Connection} connection
   */
  constructor(table, connection) {
    this.#table = table;
    this.#connection = connection;
    table.on("shown", ({ frame }) => {
      for (const { view, learn } of frame.seats) this.#recaps.set(view.seat, learn?.recap);
      this.#draw();
    });
    table.on("picked", () => this.#draw());
    table.on("refused", ({ seat, refusal }) => this.#heard(seat, refusal.help));
    table.on("consulted", ({ seat }) => this.#asker(seat)("summing_help"));
    table.hooks.ownScore = (seat, element) => this.#askForScore(seat, element);
    table.hooks.recap = (seat, element) => {
      const recap = this.#panel(seat)?.recap ?? this.#recaps.get(seat);
      if (recap) showRecap(element, recap, connection.code);
    };
    connection.on("room", ({ you }) => {
      for (const { seat, settings } of you.seats) {
        const known = this.#panel(seat)?.support;
        if (known && JSON.stringify(known) !== JSON.stringify(settings)) this.#asker(seat)("panel");
      }
    });
  }

  /** @param {number} seat @returns {Panel | undefined} */
  #panel(seat) {
    const { update } = this.#connection;
    const reply = this.#replies.get(seat);
    if (reply && reply.after === update) return reply.panel;
    return /** @type {any} */ (update?.sights.find(({ view }) => view.seat === seat))?.learn;
  }

  /** @param {number} seat @returns {Ask} */
  #asker(seat) {
    return async (topic, value = 0) => {
      this.#latest = this.#helpers.get(seat)?.card;
      const reply = await this.#connection.send({ type: "ask", seat, topic, data: { value } });
      if (reply.type === "refused" && !reply.quiet && topic !== "panel") toast(reply.message);
      if (reply.type !== "answer") return undefined;
      this.#heard(seat, reply.data);
      return reply.data;
    };
  }

  /** @param {number} seat @param {Panel | undefined} panel */
  #heard(seat, panel) {
    if (!panel) return;
    this.#replies.set(seat, { panel, after: this.#connection.update });
    this.#draw();
  }

  /** @param {number} seat */
  #helper(seat) {
    const helper = this.#helpers.get(seat) ?? new Helper(this.#asker(seat), () => this.#draw());
    this.#helpers.set(seat, helper);
    return helper;
  }

  #draw() {
    const table = this.#table;
    const { scene, frame, slots } = table;
    const root = /** @type {HTMLElement} */ (slots.coach.closest(".table"));
    const hadFocus = root.contains(document.activeElement);
    for (const redraw of this.#scoring.values()) redraw();

    // Help can show a hand, so it is only for the seats whose pieces are on the screen.
    const idle = root.dataset.panel || !scene;
    const sights = idle
      ? []
      : frame.seats.filter(({ view }) => table.game.together || view.seat === scene.seat);
    /** @type {HTMLElement[][]} */
    const [cards, controls] = [[], []];
    let lead;
    for (const { view } of sights) {
      const panel = this.#panel(view.seat);
      if (!panel) continue;
      // The scores are on show already, as when the setting is turned on after a round.
      if (panel.question?.scoring) this.#skipOnce(view.seat, panel.question.key);
      const helper = this.#helper(view.seat);
      const player = sights.length > 1 ? frame.players[view.seat] : undefined;
      const hint = helper.show(panel, view.can.length > 0, player);
      helper.showTotal(panel.guide, scene?.picked() ?? []);
      if (helper.card.hasChildNodes()) cards.push(helper.card);
      if (panel.support.help === "guided") controls.push(helper.total);
      if (panel.support.help !== "none") controls.push(helper.button);
      if (view.seat === scene?.seat) lead = { hint, guide: panel.guide };
    }
    // There is room for one card. The next player's comes up when this one is done with.
    const card = cards.find(isQuestion) ?? cards.find((each) => each === this.#latest) ?? cards[0];
    place(slots.coach, card ? [card] : []);
    place(slots.help, controls);
    root.dataset.lookAt = lead?.hint?.zone ?? "";
    table.fitting(lead?.guide?.fitting ?? null);
    table.point(lead?.hint?.move ?? null);
    if (hadFocus && !root.contains(document.activeElement)) (expected(root) ?? root).focus();
  }

  /** @param {number} seat @param {string} key */
  #skipOnce(seat, key) {
    const question = `${this.#table.frame.id} ${seat} ${key}`;
    if (!this.#skipped.has(question)) this.#asker(seat)("skip");
    this.#skipped.add(question);
  }

  /**
   * @param {number} seat
   * @param {HTMLElement} element
   */
  #askForScore(seat, element) {
    const { question, support } = this.#panel(seat) ?? {};
    if (!question?.scoring) return null;
    const card = new QuestionCard(question, this.#asker(seat), support?.help !== "none");
    fill(element, card.element);
    let introduced = false;
    return new Promise((done) => {
      const redraw = () => {
        const { question, verdict } = this.#panel(seat) ?? {};
        if (question?.key === card.key) {
          if (!introduced && element.isConnected) card.introduce();
          introduced ||= element.isConnected;
          return card.update(question);
        }
        this.#scoring.delete(seat);
        card.dispose();
        const finish = () => {
          done(undefined);
          // The table brings the next player's question on after this promise has settled.
          setTimeout(() => this.#draw());
        };
        const told = verdict?.key === card.key && tellVerdict(verdict);
        if (!told || verdict.right) return finish();
        const onward = button("check", "OK", finish, "primary");
        fill(element, h("div", { class: "stack centred" }, told, onward));
        onward.focus();
      };
      this.#scoring.set(seat, redraw);
    });
  }
}

/** @param {HTMLElement} card */
const isQuestion = (card) => card.querySelector(".question") !== null;

/**
 * Leaves a slot alone unless its children change, so that focus stays where it is.
 * @param {HTMLElement} slot
 * @param {HTMLElement[]} children
 */
function place(slot, children) {
  const same = children.every((child, index) => slot.children[index] === child);
  if (!same || slot.childElementCount !== children.length) slot.replaceChildren(...children);
}
