/** Where a score sheet is kept: in this browser, or for a lesson's table, on the server. */

import { api } from "/static/api.js";
import { tr } from "/static/language.js";
import { recall, remember } from "/static/settings.js";

/**
 * @typedef {{ name: string, avatar: number }} Player
 * @typedef {number[][]} Round For each player, a number for each entry.
 * @typedef {Record<string, string>} Draft What has been typed for the next round.
 * @typedef {{ names: string[], preset: string, options: Record<string, number | boolean> }} Terms
 * @typedef {{ table: number, game: number, revision: number, pupils: (number | null)[] }} InLesson
 * @typedef {{ rounds: Round[], stopped: boolean } & Partial<Terms & InLesson>} Sheet
 */
/**
 * @typedef {object} Worked
 * @property {Sheet} sheet
 * @property {string} how
 * @property {string} goal
 * @property {{ label: string, highest: number }[]} entries
 * @property {boolean} inRounds
 * @property {number[][]} points By round and player, up to the round that ends the game.
 * @property {number[][]} totals
 * @property {number[]} winners
 * @property {Terms["options"]} [options] Outside a lesson: the preset's, with the house rules.
 * @property {boolean} [overtaken] Another device changed the sheet first, and this is theirs.
 */

/** The history entry survives a reload even where storage is blocked. */
export class Kept {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  get value() {
    return recall(this.key) ?? history.state?.[this.key] ?? null;
  }

  /** @param {any} value */
  set value(value) {
    remember(this.key, value);
    history.replaceState({ ...history.state, [this.key]: value }, "");
  }
}

export class BrowserSheets {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.kept = new Kept(`score.${game}`);
    this.draft = new Kept(`score.${game}.round`);
  }

  /** @returns {Promise<Worked | null>} */
  async open() {
    const saved = this.kept.value;
    return Array.isArray(saved?.names) && Array.isArray(saved.rounds) ? this.save(saved) : null;
  }

  /** @param {Sheet} sheet @returns {Promise<Worked>} */
  async save(sheet) {
    const { names = [], ...entered } = sheet;
    const worked = await api(`/api/score/${this.game}`, { ...entered, players: names.length });
    this.kept.value = sheet;
    return { ...worked, sheet };
  }

  /** @param {Sheet} sheet @returns {Player[]} */
  players({ names = [] }) {
    return names.map((name, avatar) => ({ name, avatar }));
  }
}

export class LessonSheets {
  /**
   * @param {{ id: number, table: number, game: number, nextGame: number,
   *   pupils: (Player & { id: number })[] }} lesson
   */
  constructor(lesson) {
    this.lesson = lesson;
    this.address = `/api/score/lesson/${lesson.id}`;
    this.draft = new Kept(`score.lesson.${lesson.id}.${lesson.table}.round`);
  }

  /** @returns {Promise<Worked>} */
  open() {
    return api(this.address + this.query(this.lesson.game));
  }

  /** @param {Sheet} sheet @returns {Promise<Worked>} */
  async save(sheet) {
    const worked = await api(this.address, sheet);
    this.lesson.game = worked.sheet.game;
    history.replaceState(history.state, "", this.query(worked.sheet.game));
    return worked;
  }

  openNext() {
    location.search = this.query(Math.max(this.lesson.nextGame, this.lesson.game + 1));
  }

  /** @param {number} game */
  query(game) {
    return `?table=${this.lesson.table}&game=${game}`;
  }

  /** @param {Sheet} sheet @returns {Player[]} */
  players({ pupils = [] }) {
    return pupils.map(
      (id, seat) =>
        this.lesson.pupils.find((pupil) => pupil.id === id) ?? {
          name: playerLabel(seat),
          avatar: seat,
        },
    );
  }
}

/** @param {number} seat */
export function playerLabel(seat) {
  return tr("Player {number}", { number: seat + 1 });
}
