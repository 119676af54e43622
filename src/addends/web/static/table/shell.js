/**
 * The table that every game shares. It draws whatever frames it is shown, so a live game, a
 * tutorial and a replay all use it alike. It knows no rules.
 */

import { avatar, h } from "/static/dom.js";
import { settings } from "/static/settings.js";
import { expected, isOpen, keepingFocus, listen } from "./input.js";
import { Interludes } from "./interludes.js";
import { markFitting, markMove } from "./marks.js";
import { confetti, wiggle, withMotion } from "./motion.js";
import { passCover } from "./panels.js";
import { patch } from "./patch.js";
import { picture } from "./pictures.js";
import { openHands, playerBadges } from "./players.js";
import { Scene, tool } from "./scene.js";
import { play } from "./sound.js";
import { canSpeak, say, speak } from "./speech.js";
import { fitZones } from "./zones.js";

/** @import { Frame, GameEvent, GameTable, Hooks, Refusal, TableEvents } from "./types.js" */

/**
 * @param {HTMLElement} root The `.table` of templates/table/layout.html.
 * @param {{game: string, send?: (seat: number, move: string) => unknown}} source
 */
export async function openTable(root, { game, send = () => {} }) {
  const module = await import(`/static/games/${game}/table.js`);
  return new Table(root, module.default, send);
}

export class Table {
  /** @type {Frame} */
  frame = { players: [], seats: [] };
  /** @type {Scene | null} */
  scene = null;
  /** @type {Hooks} */
  hooks = {};
  /** @type {Map<string, {word: string, group: string}>} What is picked, by key. */
  picks = new Map();
  /** @type {Map<string, GameEvent>} */
  latest = new Map();
  /** @type {string[]} What just happened. */
  news = [];

  #root;
  #parts;
  #interludes = new Interludes(this);
  #events = new EventTarget();
  /** @type {number | null} On a shared device, the seat whose player is holding it. */
  #holder = null;
  /** @type {Refusal | null} */
  #refusal = null;
  /** @type {string | null} */
  #pointed = null;
  /** @type {readonly string[]} */
  #fitting = [];

  /**
   * @param {HTMLElement} root
   * @param {GameTable} game
   * @param {(seat: number, move: string) => unknown} send
   */
  constructor(root, game, send) {
    /** @param {string} name */
    const part = (name) => /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));
    this.game = game;
    this.send = send;
    this.#root = root;
    this.#parts = part;
    /** Places that the shell never draws in. */
    this.slots = { help: part("help"), tools: part("tools"), coach: part("coach") };
    part("felt").after(this.#interludes.element);
    listen(root, (button) => this.#press(button));
    const refit = new ResizeObserver(() => requestAnimationFrame(() => fitZones(root)));
    for (const name of ["felt", "tray"]) refit.observe(part(name));
    settings.subscribe(() => this.draw());
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.draw());
    setInterval(() => this.frame.countdown && this.#drawClock(), 250);
  }

  /**
   * Returns a function that stops listening.
   * @template {keyof TableEvents} Name
   * @param {Name} name
   * @param {(detail: TableEvents[Name]) => void} listener
   */
  on(name, listener) {
    /** @param {Event} event */
    const relay = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, relay);
    return () => this.#events.removeEventListener(name, relay);
  }

  /**
   * @template {keyof TableEvents} Name
   * @param {Name} name
   * @param {TableEvents[Name]} detail
   */
  emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {Frame} frame */
  show(frame) {
    const before = this.scene;
    const another = frame.id !== this.frame.id;
    this.frame = frame;
    const sight = this.#chooseSight(another);
    const scene = new Scene(this, frame, sight);
    const { events, seat, view } = scene;
    this.scene = scene;
    if (frame.snapshot || another) this.latest.clear();
    for (const event of events) this.latest.set(event.type, event);

    const ownMove = events.some((event) => event.seat === seat);
    if (ownMove || another || seat !== before?.seat || `${view.can}` !== `${before.view.can}`) {
      this.picks.clear();
      this.#refusal = this.#pointed = null;
    }
    const trifle = events.length > 0 && events.every((event) => this.game.trifling?.(event, scene));
    const said = trifle ? [] : (sight.said ?? []);
    if (said.length || frame.snapshot || another) this.news = said;

    this.#interludes.follow(scene);
    const trips = events.flatMap((event) => this.game.trips?.(event, scene) ?? []);
    this.draw(this.#interludes.kind === "scoring" ? [] : trips);
    this.#sound(scene, before);
    const prompt = this.#prompt(scene);
    const fresh = !before || prompt !== this.#lastPrompt || (ownMove && !this.game.together);
    this.#lastPrompt = prompt;
    const told = frame.snapshot && !events.length ? [] : said;
    say([...told, ...(fresh && !told.join(" ").endsWith(prompt) ? [prompt] : [])].join(" "));
    this.emit("shown", { seat, view, events, frame });
  }

  #lastPrompt = "";

  /** Show the same frame again, now that something on this device has changed. */
  #reshow() {
    /** @param {import("/static/protocol.js").Sight} sight */
    const quiet = (sight) => ({ ...sight, events: [], said: [] });
    const { seats, watched } = this.frame;
    const frame = { ...this.frame, snapshot: false, seats: seats.map(quiet) };
    this.show({ ...frame, watched: watched && quiet(watched) });
  }

  /** The seat on this device that the game is waiting for, if any. */
  #awaited() {
    const awaited = this.frame.seats.filter(({ view }) => view.waiting.includes(view.seat));
    return awaited.find(({ view }) => view.seat === this.#holder) ?? awaited[0];
  }

  /** @param {boolean} another It is a different match. */
  #chooseSight(another) {
    const { seats, watched = seats[0], open } = this.frame;
    if (seats.length < 2) return seats[0] ?? watched;
    const awaited = this.#awaited();
    if (!this.game.hand || open) {
      const sight = awaited ?? seats.find(({ view }) => view.seat === this.#holder) ?? seats[0];
      this.#holder = sight.view.seat;
      return sight;
    }
    if (!another && awaited?.view.seat === this.#holder) return awaited;
    this.#holder = null;
    return watched;
  }

  /** The player to hand the device to, while their hand is covered. */
  #nextHolder() {
    const awaited = this.scene?.seat === null && this.#awaited();
    return awaited ? this.frame.players[awaited.view.seat] : undefined;
  }

  /** @param {Scene} scene */
  #prompt(scene) {
    const { kind } = this.#interludes;
    if (kind === "scoring" || kind === "notice") return "";
    const next = this.#nextHolder();
    return next ? `Pass to ${next.name}. Then tap to see your cards.` : scene.prompt;
  }

  /** @param {Scene} scene @param {Scene | null} before */
  #sound(scene, before) {
    const sounds = scene.events.flatMap((event) => {
      const sound = !this.game.trifling?.(event, scene) && this.game.sounds?.[event.type];
      return typeof sound === "function" ? sound(event) : sound || [];
    });
    /** @param {Scene | null} at */
    const turn = (at) => at?.frame.seats.find(({ view }) => view.waiting.includes(view.seat ?? -1));
    const called = !this.game.together && turn(scene)?.view.seat !== turn(before)?.view.seat;
    const sound = sounds.find((name) => name === "right") ?? sounds.pop();
    if (sound) play(sound);
    if (called && turn(scene) && scene.events.length) setTimeout(() => play("turn"), 400);
    if (sound === "right") confetti(this.#root.querySelector("[data-cheer]"), 16);
  }

  /** @param {import("./motion.js").Trip[]} [trips] */
  draw(trips = []) {
    const { scene } = this;
    if (!scene) return;
    keepingFocus(this.#root, () => withMotion(this.#root, trips, () => this.#drawParts(scene)));
  }

  /** @param {Scene} scene */
  #drawParts(scene) {
    const { game, frame } = this;
    const root = this.#root;
    const drawn = game.draw(scene);
    const next = this.#nextHolder();
    const muted = settings.get("muted");
    /** @type {Record<string, import("./types.js").Parts>} */
    const parts = {
      status: drawn.status,
      switches: [
        game.sheet && tool("sheet", "score", "Score sheet"),
        tool("mute", muted ? "muted" : "sound", muted ? "Turn sound on" : "Turn sound off"),
        tool("settings", "settings", "Settings"),
      ],
      players: playerBadges(scene, game, new Set(this.#interludes.asking.keys())),
      open: openHands(scene, game),
      felt: drawn.felt,
      prompt: this.#promptParts(scene),
      tray: next ? passCover(next) : scene.seat !== null && drawn.tray,
      actions: scene.seat !== null && drawn.actions,
    };
    for (const [name, content] of Object.entries(parts)) {
      patch(this.#parts(name), ...[content].flat());
    }
    this.#interludes.draw(scene);
    this.#drawClock();
    const mine = scene.seat !== null && scene.view.can.length > 0;
    Object.assign(root.dataset, {
      panel: this.#interludes.kind ?? "",
      mood: this.#refusal ? "refused" : mine || next ? "turn" : "waiting",
      seats: frame.seats.length,
      direction: drawn.direction ?? "",
      crowd: frame.players.length > 6 ? "large" : frame.players.length > 3 ? "medium" : "small",
    });
    document.documentElement.dataset.dice = settings.get("numerals") ? "numerals" : "pips";
    root.hidden = false;
    fitZones(root);
    markFitting(root, this.#fitting, scene.seat);
    const [verb, ...words] = this.#pointed?.split(" ") ?? [];
    if (verb) markMove(root, verb, game.picksFor?.(verb, words) ?? words, scene.seat);
    root.classList.toggle("pointing", Boolean(root.querySelector(".finger")));
  }

  /** @param {Scene} scene */
  #promptParts(scene) {
    const { view, players, seat } = scene;
    const refusal = this.#refusal;
    const who = seat !== null && view.can.length ? seat : view.waiting[0];
    return [
      players[who] && (view.waiting.length === 1 || who === seat) && avatar(players[who]),
      refusal && this.game.explain?.(refusal),
      h(
        "div",
        { class: "words" },
        !refusal && h("p", { class: "news" }, this.news.slice(-3).join(" ")),
        h("p", { class: "say" }, refusal?.message ?? this.#prompt(scene)),
      ),
      canSpeak() && tool("speak", "speak", "Read this to me"),
    ].flat(2);
  }

  #drawClock() {
    const { countdown } = this.frame;
    const clock = this.#parts("clock");
    clock.hidden = !countdown;
    if (!countdown) return;
    const { ends, seconds, overtime } = countdown;
    const left = Math.max(0, Math.ceil(ends ? (ends - performance.now()) / 1000 : seconds));
    clock.classList.toggle("overtime", overtime);
    patch(clock, picture("clock"), `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`);
  }

  /**
   * @param {number} seat
   * @param {Refusal} refusal
   */
  refuse(seat, refusal) {
    this.#refusal = refusal;
    this.draw();
    play("wrong");
    say(refusal.message);
    for (const pick of this.#root.querySelectorAll(".pick[aria-pressed=true]")) wiggle(pick);
    this.emit("refused", { seat, refusal });
  }

  /** Show how to make a move, until the next one is made. @param {string | null} move */
  point(move) {
    if (move === this.#pointed) return;
    this.#pointed = move;
    this.draw();
  }

  /** Star the pieces that fit, for a guided player. @param {readonly string[] | null} words */
  fitting(words) {
    if (`${words ?? ""}` === `${this.#fitting}`) return;
    this.#fitting = words ?? [];
    this.draw();
  }

  /** Close the opening or a round's scoring. */
  closePanel() {
    if (!this.scene) return;
    this.#interludes.close(this.scene);
    this.#reshow();
  }

  /** @param {HTMLElement} button */
  #press(button) {
    const { scene } = this;
    const { pick, move, command, seat } = button.dataset;
    if (!scene) return;
    if (!isOpen(button)) this.#nudge(scene);
    else if (pick) this.#toggle(scene, button, pick);
    else if (move) this.send(Number(seat), move);
    else if (command) this.#run(scene, command, button);
  }

  /** Something was tapped that cannot be used now, so show what can, or whose turn it is. */
  #nudge(/** @type {Scene} */ scene) {
    if (this.game.together) return;
    const target = scene.view.can.length
      ? (this.#root.querySelector(".next") ?? expected(this.#root))
      : this.#root.querySelector(".player[aria-current]");
    wiggle(target ?? null);
    say(this.#prompt(scene));
  }

  /**
   * @param {Scene} scene
   * @param {HTMLElement} button
   * @param {string} word
   */
  #toggle(scene, { dataset: { key = "", group } }, word) {
    for (const [other, pick] of this.picks) if (pick.group === group) this.picks.delete(other);
    const putBack = this.picks.delete(key);
    if (!putBack) this.picks.set(key, { word, group: group ?? "pieces" });
    this.#refusal = null;
    play(putBack ? "untap" : "tap");
    this.draw();
    if (scene.seat !== null) this.emit("picked", { seat: scene.seat, words: scene.picked() });
  }

  /**
   * @param {Scene} scene
   * @param {string} name
   * @param {HTMLElement} button
   */
  #run(scene, name, button) {
    const seat = button.dataset.seat ? Number(button.dataset.seat) : scene.seat;
    const hidden = new Set(this.#interludes.asking.keys());
    /** @type {Record<string, (scene: Scene, button: HTMLElement) => unknown>} */
    const commands = {
      close: () => this.closePanel(),
      mute: () => settings.set("muted", !settings.get("muted")),
      speak: () => speak(this.#refusal?.message ?? this.#prompt(scene)),
      settings: async () => (await import("./dialogs.js")).showSettings(),
      sheet: async () => (await import("./dialogs.js")).showSheet(scene, this.game, hidden),
      uncover: () => {
        this.#holder = this.#awaited()?.view.seat ?? null;
        this.#reshow();
      },
      recap: () => {
        this.#interludes.recap(Number(seat));
        this.draw();
      },
      ...this.game.commands,
    };
    if (name in commands) commands[name](scene, button);
    else this.emit("command", { name, seat });
  }
}
