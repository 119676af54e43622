/** Rounds of sums in the gaps of play. The table says where the gaps are, and the game comes first. */

import { avatar, dialog, h, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { SumsRound } from "/static/sums/round.js";
import { ignoreLateTaps } from "./double-taps.js";
import { named } from "./players.js";
import { captioned, command } from "./scene.js";

/** @import { Connection } from "/static/connection.js" */
/** @import { Gap } from "/static/structs.js" */
/** @import { Table } from "./shell.js" */

/** Time to see what a move did, before a round opens by itself. */
const SETTLE_MILLISECONDS = 2500;
const MOMENT_MILLISECONDS = 500;
const BOTS_WAIT_SECONDS = 90;

export class Gaps {
  /** The offer for the lobby, which has no table to draw it. */
  inLobby = h("div", { class: "sums-offers" });
  /** @type {readonly Gap[]} */
  #gaps = [];
  /** @type {{gap: Gap, putAway: () => void} | undefined} */
  #open;
  /** @type {Map<number, number>} When each seat last finished a round, or turned one down. */
  #restingSince = new Map();
  /** When a round may next open by itself. */
  #settledAt = 0;
  /** @type {string | null} */
  #panel = null;
  #timer = 0;
  #table;
  #connection;

  /** @param {Table} table @param {Connection} connection */
  constructor(table, connection) {
    this.#table = table;
    this.#connection = connection;
    this.#panel = table.panel;
    connection.on("gone", () => this.hear([]));
    // With no word from the table, a child's turn could come unseen.
    connection.on("status", (status) => status === "live" || this.#vanish());
    settings.subscribe(() => this.#drawLobby());
    addEventListener("class-paused", () => this.#vanish());
    table.followers.add(() => this.#followPanel());
  }

  /** In a lesson it is the teacher who chooses. */
  get #offered() {
    const wanted = this.#connection.room?.lesson || settings.get("sums");
    return wanted ? this.#gaps.filter(({ offered }) => offered) : [];
  }

  /** A button, if a child here has time for a round. @param {string} [kind] Its extra classes. */
  offer(kind = "") {
    const look = { class: `button sums-offer ${kind}` };
    const caption = captioned("sprout", tr("Sums"));
    return this.#offered.length > 0 && command("sums", caption, () => this.#accept(), look);
  }

  #accept() {
    const { room } = this.#connection;
    const [first] = this.#offered;
    if (!first || !room || this.#open) return;
    if (room.you.seats.length === 1) return this.#start(first);
    const choices = this.#offered.map(({ seat }) =>
      command(`sums ${seat}`, named(room.seats[seat]), () => {
        this.#vanish(true);
        this.#start(this.#gaps.find((gap) => gap.seat === seat));
      }),
    );
    const body = h("div", { class: "sums-offers" }, choices);
    const onClose = () => this.#vanish(true);
    this.#open = { gap: first, putAway: dialog({ title: tr("Whose sums?"), body, onClose }).close };
  }

  #drawLobby() {
    const offer = this.#connection.room?.phase === "lobby" && this.offer();
    patch(this.inLobby, offer);
  }

  /** @param {readonly Gap[]} gaps */
  hear(gaps) {
    const [before, now] = [this.#gaps[0]?.occasion, gaps[0]?.occasion];
    this.#gaps = gaps;
    if (now !== before) this.#settledAt = performance.now() + SETTLE_MILLISECONDS;
    const open = this.#open?.gap;
    const gap = gaps.find(({ seat }) => seat === open?.seat);
    // A round has ended, or the game has begun and waits for this device.
    const news = (now === "between" && before !== now) || (gap?.longest && !open?.longest);
    if (!gap || news) this.#vanish();
    else if (this.#open) this.#open.gap = gap;
    this.#drawLobby();
    this.#openWhenDue();
  }

  #followPanel() {
    const [before, panel] = [this.#panel, this.#table.panel];
    this.#panel = panel;
    if (panel && panel !== before) this.#vanish();
    // Closing a panel says that it has been seen.
    if (before && !panel) this.#settledAt = performance.now();
    this.#openWhenDue();
  }

  #openWhenDue() {
    clearTimeout(this.#timer);
    if (this.#open) return;
    const [next] = this.#offered
      .flatMap((gap) => {
        const since = this.#restingSince.get(gap.seat) ?? -Infinity;
        return gap.rest ? { gap, at: since + 1000 * gap.rest } : [];
      })
      .sort((one, other) => one.at - other.at || 0);
    if (!next) return;
    const now = performance.now();
    const at = Math.max(next.at, this.#settledAt, now);
    // A child whose move it is may have begun on it, so theirs opens as the gap does or not at all.
    if (this.#isAwaited() && at > this.#settledAt + MOMENT_MILLISECONDS) return;
    const look = () => (this.#isFree(next.gap) ? this.#start(next.gap) : this.#lookAgain());
    this.#timer = setTimeout(look, at - now);
  }

  #lookAgain() {
    if (this.#isAwaited()) return;
    this.#settledAt = performance.now() + SETTLE_MILLISECONDS;
    this.#openWhenDue();
  }

  #isAwaited() {
    return this.#table.frame.seats.some(({ view }) => view.can.length);
  }

  /** Nothing is being read or chosen, and no other child's hand is out. @param {Gap} gap */
  #isFree({ seat }) {
    const { scene, panel, picks, game } = this.#table;
    const othersHand = game.hand && scene?.seat !== null && scene?.seat !== seat;
    const busy = panel || picks.size || document.querySelector("dialog, .help-card");
    return scene && !busy && !othersHand && this.#connection.status === "live";
  }

  /** @param {Gap | undefined} gap */
  #start(gap) {
    const { room, code } = this.#connection;
    if (!gap || !room || this.#open) return;
    const { seat, occasion, longest } = gap;
    const { game, source } = this.#table;
    const finish = (byChoice = true) => {
      if (this.#open !== open) return;
      this.#restingSince.set(seat, performance.now());
      this.#vanish(byChoice);
      // The next child on this device must not keep the game waiting as well.
      this.#settledAt = -Infinity;
      this.#lookAgain();
    };
    const round = new SumsRound({
      who: { occasion, table: code, seat },
      pieces: game.pieces ?? "dice",
      onEnd: finish,
      onRefused: () => finish(false),
    });
    const player = room.seats[seat];
    const title = tr("Sums for {name}", { name: player.name });
    const box = dialog({ title, body: round.element, kind: "sums-dialog", onClose: finish });
    box.element.querySelector(".dialog-title")?.prepend(avatar(player));
    const holdsBots = occasion !== "waiting";
    const limit = longest ? setTimeout(() => finish(false), 1000 * longest) : 0;
    const putAway = () => {
      clearTimeout(limit);
      round.dismiss();
      box.close();
      if (holdsBots && !this.#table.panel) source.holdBots?.(0);
    };
    const open = { gap, putAway };
    this.#open = open;
    if (holdsBots) source.holdBots?.(BOTS_WAIT_SECONDS);
  }

  #vanish(byChoice = false) {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    open.putAway();
    ignoreLateTaps(byChoice);
  }
}
