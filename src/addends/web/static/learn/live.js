/** Joins each seat's tutor, which is on the server, to a live table. */

import { avatar, button, h, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { say, speaker } from "/static/speech.js";
import { helpControls, helpedSeats } from "/static/table/help-controls.js";
import { play } from "/static/table/sound.js";
import * as cards from "./help-cards.js";
import { NumberPad } from "./number-pad.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Scene } from "/static/table/scene.js" */
/** @import { Table } from "/static/table/shell.js" */
/** @import { Player } from "/static/table/types.js" */
/** @import { Asking, Marked, Panel } from "/static/structs.js" */
/** @import { Ask } from "./help-cards.js" */

/** What this page knows of one seat's help. */
class SeatHelp {
  /** @type {{panel: Panel, view: unknown} | undefined} It holds until a newer view comes. */
  reply;
  /** @type {Marked | undefined} A score that was missed, until its working has been read. */
  missedScore;
  /** The advice that the player has closed. */
  dismissed = "";
  /** The question that the pad's digits are for. */
  question = "";
  answering = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.pad = new NumberPad(redraw);
  }
}

export class LiveTutor {
  /** @type {Map<number, SeatHelp>} */
  #seats = new Map();
  /** @type {Set<string>} */
  #skipped = new Set();
  /** @type {number | undefined} The seat that last asked for something. */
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
    connection.on("room", ({ you }) => {
      for (const { seat, settings } of you.seats) {
        const known = this.#panel(seat)?.support;
        if (known && JSON.stringify(known) !== JSON.stringify(settings)) this.#ask(seat, "panel");
      }
    });
  }

  /** @param {number} seat */
  #seat(seat) {
    const help = this.#seats.get(seat) ?? new SeatHelp(() => this.#table.draw());
    this.#seats.set(seat, help);
    return help;
  }

  /** @param {number} seat */
  #shown(seat) {
    return this.#table.frame.seats.find(({ view }) => view.seat === seat);
  }

  /** @param {number} seat @returns {Panel | undefined} */
  #panel(seat) {
    const [shown, { reply }] = [this.#shown(seat), this.#seat(seat)];
    return reply && reply.view === shown?.view ? reply.panel : (shown?.learn ?? undefined);
  }

  /** @param {number} seat @param {string} topic */
  async #ask(seat, topic, value = 0) {
    const help = this.#seat(seat);
    const answering = topic === "answer";
    if (answering && help.answering) return;
    const asked = this.#panel(seat)?.question;
    this.#latest = seat;
    if (answering) help.answering = true;
    const reply = await this.#connection.send({ type: "ask", seat, topic, data: { value } });
    if (answering) help.answering = false;
    if (reply.type === "refused" && !reply.quiet && topic !== "panel") toast(reply.message);
    if (reply.type !== "answer") return;
    if (answering && asked) this.#marked(help, asked, reply.data);
    this.hear(seat, reply.data);
  }

  /** @param {SeatHelp} help @param {Asking} asked @param {Panel} panel */
  #marked(help, { key, scoring }, { marked }) {
    help.pad.typed = "";
    if (marked?.key !== key) {
      play("wrong");
      return say(tr("Not quite. Try again!"));
    }
    play(marked.right ? "right" : "end");
    if (scoring && marked.right) say(cards.markedAdvice(marked).words);
    else if (scoring) help.missedScore = marked;
  }

  /** @param {number} seat @param {Panel | null | undefined} panel */
  hear(seat, panel) {
    if (!panel) return;
    this.#seat(seat).reply = { panel, view: this.#shown(seat)?.view };
    this.#table.draw();
  }

  /** @param {Scene} scene */
  help(scene) {
    const all = helpedSeats(scene).flatMap((helped) => this.#helpFor(scene, helped) ?? []);
    // There is room for one card. The next player's comes up when this one is done with.
    const withCards = all.filter(({ card }) => card);
    const { card } =
      withCards.find(({ asks }) => asks) ??
      withCards.find(({ seat }) => seat === this.#latest) ??
      withCards[0] ??
      {};
    const { hint, fitting } = all.find(({ seat }) => seat === scene.seat) ?? {};
    const controls = all.map((each) => each.controls);
    return { card, controls, fitting, move: hint?.move, zone: hint?.zone };
  }

  /**
   * @param {Scene} scene
   * @param {{seat: number, player?: Player}} helped With a player where several are on the screen.
   */
  #helpFor(scene, helped) {
    const { seat, player } = helped;
    const [panel, help] = [this.#panel(seat), this.#seat(seat)];
    if (!panel) return undefined;
    // The scores are on show already, as when the setting is turned on after a round.
    if (panel.question?.scoring) this.#skipOnce(seat, panel.question.key);
    const asks = panel.question && !panel.question.scoring;
    const hint = asks ? undefined : panel.hint;
    const marked = panel.marked?.key.startsWith("missing") && panel.marked;
    const advice =
      (hint && cards.hintAdvice(hint)) ||
      (panel.review && cards.reviewAdvice(panel.review)) ||
      (marked && cards.markedAdvice(marked));
    if (!advice || advice.words !== help.dismissed) help.dismissed = "";
    /** @param {string} words */
    const dismissing = (words) => () => {
      help.dismissed = words;
      this.#table.draw();
    };
    const whose = player && avatar(player, player.name);
    const secret = scene.secret && Boolean(hint || panel.review);
    const content = asks
      ? this.#question(seat, whose)
      : advice &&
        !help.dismissed &&
        cards.adviceCard(advice, dismissing(advice.words), whose, secret);
    const onHint = hint && help.dismissed ? dismissing("") : () => this.hint(seat);
    return {
      seat,
      asks,
      card: content && h("div", { class: "help-card", "data-key": seat }, content),
      controls: helpControls(scene, helped, panel, onHint, hint?.step),
      hint: help.dismissed ? undefined : hint,
      fitting: panel.guide?.fitting,
    };
  }

  /** @param {number} seat @param {HTMLElement} [whose] */
  #question(seat, whose) {
    const [panel, help] = [this.#panel(seat), this.#seat(seat)];
    if (!panel?.question) return null;
    if (help.question !== panel.question.key) help.pad.typed = "";
    help.question = panel.question.key;
    /** @type {Ask} */
    const ask = (topic, value) => this.#ask(seat, topic, value);
    const withHints = panel.support.help !== "none";
    return cards.questionCard(panel.question, { pad: help.pad, ask, withHints, whose });
  }

  /** @param {number} seat @param {string} key */
  #skipOnce(seat, key) {
    const question = `${this.#table.frame.id} ${seat} ${key}`;
    if (!this.#skipped.has(question)) this.#ask(seat, "skip");
    this.#skipped.add(question);
  }

  /** @param {number} seat */
  ownScore(seat) {
    const [panel, help] = [this.#panel(seat), this.#seat(seat)];
    if (panel?.question?.scoring) {
      help.missedScore = undefined;
      return this.#question(seat);
    }
    if (!help.missedScore) return null;
    const { parts, words } = cards.markedAdvice(help.missedScore);
    const read = () => {
      help.missedScore = undefined;
      this.#table.draw();
    };
    const onward = button("check", tr("OK"), read, "primary");
    return h(
      "div",
      { class: "stack centred", "data-say": words },
      parts,
      h(
        "div",
        { class: "row centred" },
        speaker(() => words),
        onward,
      ),
    );
  }

  /** @param {number} seat */
  hasSlipToShow(seat) {
    return Boolean(this.#panel(seat)?.review);
  }

  /** @param {number} seat */
  hint(seat) {
    this.#ask(seat, "hint");
  }

  /** @param {number} seat */
  consulted(seat) {
    this.#ask(seat, "summing_help");
  }

  /** @param {number} seat */
  recap(seat) {
    const recap = this.#panel(seat)?.recap;
    return recap && cards.recapCard(recap, this.#connection.code, this.#table.frame.match);
  }
}
