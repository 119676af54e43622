/** A score sheet, as this browser keeps it and as the server works it out. */

import { api } from "/static/api.js";
import { recall, remember } from "/static/settings.js";

/** @import { Options } from "/static/protocol.js" */

/**
 * @typedef {{ name: string, avatar: number }} Player
 * @typedef {{ id: number, table: number, pupils: (Player & { id: number })[], csrf: string }} Lesson
 * @typedef {number[][]} Round For each player, a number for each entry.
 */
/**
 * @typedef {object} Sheet In a lesson it holds pupils' ids, so that no name stays on the device.
 * @property {Round[]} rounds
 * @property {boolean} stopped
 * @property {Record<string, string>} draft What has been typed for the next round.
 * @property {string[]} [names]
 * @property {string} [preset]
 * @property {Options} [options]
 * @property {number[]} [pupils]
 * @property {number} [game] Its number at the lesson's table.
 * @property {boolean} [credited]
 */
/**
 * @typedef {object} Worked
 * @property {string} how
 * @property {string} goal
 * @property {{ label: string, highest: number }[]} entries
 * @property {boolean} inRounds
 * @property {number[][]} points By round and player, up to the round that ends the game.
 * @property {number[][]} totals
 * @property {number[]} winners
 * @property {number} [game]
 */

export class SheetStore {
  /**
   * @param {string} game
   * @param {Lesson | null} lesson
   */
  constructor(game, lesson) {
    this.game = game;
    this.lesson = lesson;
    this.key = lesson ? `score.lesson.${lesson.id}.${lesson.table}` : `score.${game}`;
  }

  /** @returns {Sheet | null} */
  recall() {
    const saved = /** @type {Sheet | null} */ (recall(this.key) ?? history.state?.sheet ?? null);
    const players = this.lesson ? saved?.pupils : saved?.names;
    return Array.isArray(players) && Array.isArray(saved?.rounds) && saved.draft ? saved : null;
  }

  /** @param {Sheet | null} sheet */
  keep(sheet) {
    remember(this.key, sheet);
    // This survives a reload even where storage is blocked.
    history.replaceState({ sheet }, "");
  }

  /**
   * @param {Sheet} sheet
   * @returns {Player[]}
   */
  players({ names = [], pupils = [] }) {
    const seated = this.lesson?.pupils;
    if (!seated) return names.map((name, avatar) => ({ name, avatar }));
    return pupils.map(
      (id, seat) =>
        seated.find((pupil) => pupil.id === id) ?? { name: `Player ${seat + 1}`, avatar: seat },
    );
  }

  /**
   * Throws an Error that is fit to show, if the sheet could not have happened.
   * @param {Sheet} sheet
   * @returns {Promise<Worked>}
   */
  workOut({ names = [], draft: _draft, ...entered }) {
    if (!this.lesson) return api(`/api/score/${this.game}`, { ...entered, players: names.length });
    const { id, table, csrf } = this.lesson;
    return api(`/api/score/lesson/${id}`, { ...entered, table }, { "X-CSRF-Token": csrf });
  }
}
