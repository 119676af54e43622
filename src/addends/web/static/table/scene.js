/** What a game's table.js draws from: the view, and makers of things to tap. */

import { h } from "/static/dom.js";
import { picture } from "./pictures.js";

/** @import { Table } from "./shell.js" */
/** @import { Attributes, Child } from "/static/dom.js" */
/** @import { View } from "/static/structs.js" */
/** @import { Frame, Shown } from "./types.js" */

/** @template {View} [V=View] */
export class Scene {
  /**
   * @param {Table} table
   * @param {Frame<V>} frame
   * @param {Shown<V>} shown
   */
  constructor(table, frame, shown) {
    this.table = table;
    this.frame = frame;
    this.players = frame.players;
    this.view = shown.view;
    this.prompt = shown.prompt;
    this.events = shown.events;
    this.said = shown.said;
    this.aloud = shown.aloud;
    /** Nothing that tells of this hand may be spoken. */
    this.secret = Boolean(frame.overheard && table.game.hand && !frame.open);
    /** The seats that are played on this device. */
    this.own = frame.seats.map(({ view }) => /** @type {number} */ (view.seat));
    /** Whose controls are on the screen, if anyone's. */
    this.seat = frame.seats.includes(shown) ? shown.view.seat : null;
  }

  /** The zone that holds a seat's hidden or spare pieces. @param {number} seat */
  home(seat) {
    return seat === this.seat ? "hand" : `seat-${seat}`;
  }

  /**
   * Whether the phase allows a kind of move. That never says whether the move would be right.
   * @param {string} verb
   */
  can(verb, seat = this.seat) {
    return this.frame.seats.some(({ view }) => view.seat === seat && view.can.includes(verb));
  }

  /** The words of the pieces that have been picked, in the order of picking. */
  picked(/** @type {string | undefined} */ group = undefined) {
    return [...this.table.picks.values()]
      .filter((pick) => pick.group === group)
      .map((pick) => pick.word);
  }

  /** The last event of a type that this page has seen. @param {string} type */
  latest(type) {
    return this.table.latest.get(type);
  }

  /**
   * A piece that can be picked and put back.
   * @param {object} pick
   * @param {string} pick.key Tells it from equal pieces.
   * @param {string} pick.word Its name in move text.
   * @param {boolean} pick.open Whether it can be picked now.
   * @param {string} [pick.group] Only one piece of a named group is picked at a time.
   * @param {string} [pick.kind] Extra classes.
   * @param {string} [pick.label]
   * @param {() => void} [pick.onclick] What a tap does, if not to pick this piece itself.
   * @param {Child} content
   */
  pick({ key, word, open, group, kind = "", label, onclick }, content) {
    const shared = { class: `pick ${kind}`, "data-key": key, "aria-label": label };
    if (this.seat === null) return h("span", { ...shared, role: label && "img" }, content);
    const state = { "aria-pressed": open && this.table.picks.has(key), "aria-disabled": !open };
    const data = { "data-pick": word, "data-group": group };
    onclick ??= () => this.table.toggle(key, { word, group });
    return h("button", { ...shared, ...state, ...data, type: "button", onclick }, content);
  }

  /**
   * A button that makes a move. It stays where it is when it is not allowed, and keeps the focus.
   * @param {object} action
   * @param {string} action.verb
   * @param {readonly (string | number)[]} [action.words]
   * @param {boolean} [action.ready] False until enough has been picked.
   * @param {boolean} [action.next] It is the usual thing to tap next, so the hand may point at it.
   * @param {boolean} [action.later] It passes up a chance to add, so the hand waits before it comes.
   * @param {number | null} [action.seat]
   * @param {string} [action.kind] Classes, in place of a plain button's.
   * @param {string} [action.label] For a button that shows only a picture.
   * @param {string} [action.hotkey] A `KeyboardEvent.code`.
   * @param {Child} content
   */
  action(action, content) {
    const { verb, words = [], ready = true, seat = this.seat, kind, label, hotkey } = action;
    const open = ready && this.can(verb, seat);
    const held = this.frame.holds?.some(
      (hold) => hold.seat === seat && hold.verb === verb && hold.seconds > 1,
    );
    const cue = action.later ? "later" : action.next && "next";
    const classes = [kind ?? "button action", open && cue, held && "held"];
    const move = [verb, ...words].join(" ");
    return h(
      "button",
      {
        type: "button",
        class: classes.filter(Boolean).join(" "),
        "data-key": verb,
        "data-verb": verb,
        "data-move": move,
        "data-seat": seat,
        "data-hotkey": hotkey || null,
        "aria-label": label,
        "aria-disabled": !open,
        onclick: () => this.table.source.send?.(Number(seat), move),
      },
      content,
    );
  }
}

/** The same, once its events have been shown. @param {Shown} shown */
export const withoutNews = (shown) => ({ ...shown, events: [], said: [] });

/** A button's picture and its word. @param {string} name @param {string} text */
export const captioned = (name, text) => [picture(name), h("span", { class: "caption" }, text)];

/**
 * A button's face that shows the pieces that it moves, and what it does with them.
 * @param {string} name @param {Child} pieces @param {string} text
 */
export function pictured(name, pieces, text) {
  const [symbol, caption] = captioned(name, text);
  return [h("span", { class: "pictured", "aria-hidden": true }, symbol, pieces), caption];
}

/**
 * A button for anything but a move.
 * @param {string} name
 * @param {Child} content
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function command(name, content, onclick, attributes = {}) {
  const usual = { type: "button", class: "button", "data-key": name, "data-command": name };
  return h("button", { ...usual, onclick, ...attributes }, content);
}

/**
 * A round button with a picture alone.
 * @param {string} name
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function tool(name, symbol, label, onclick, attributes = {}) {
  const usual = { class: "button round", "aria-label": label, title: label };
  return command(name, picture(symbol), onclick, { ...usual, ...attributes });
}

/** A way out of the table. @param {string} href @param {string} symbol @param {string} label */
export const link = (href, symbol, label, kind = "") =>
  h("a", { class: `button action ${kind}`, href }, captioned(symbol, label));
