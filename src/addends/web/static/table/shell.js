/**
 * The table that every game shares. It draws whatever frames it is shown, so a live game, a
 * tutorial and a replay all use it alike. It knows no rules.
 */

import { settings } from "/static/settings.js";
import { Holder } from "./holder.js";
import { expected, isOpen, keepingFocus, listen } from "./input.js";
import { Interludes } from "./interludes.js";
import { markFitting, markMove } from "./marks.js";
import { confetti, wiggle, withMotion } from "./motion.js";
import { passCover } from "./panels.js";
import { patch } from "./patch.js";
import { openHands, playerBadges } from "./players.js";
import { Scene, withoutNews } from "./scene.js";
import { drawClock, promptSign, switches } from "./signs.js";
import { play } from "./sound.js";
import { say, speak } from "./speech.js";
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
  #holder;
  #lastPrompt = "";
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
    this.#holder = new Holder(Boolean(game.hand));
    this.#parts = part;
    /** Places that the shell never draws in. */
    this.slots = { help: part("help"), tools: part("tools"), coach: part("coach") };
    part("felt").after(this.#interludes.element);
    listen(root, (button) => this.#press(button));
    const refit = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const name of ["felt", "tray"]) refit.observe(part(name));
    settings.subscribe(() => this.draw());
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.draw());
    setInterval(() => this.frame.countdown && drawClock(part("clock"), this.frame), 250);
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
    const anotherMatch = frame.id !== this.frame.id;
    if (anotherMatch) this.#holder.handOver(null);
    const sight = this.#holder.sight(frame);
    const scene = new Scene(this, frame, sight);
    const { events, seat, view } = scene;
    this.frame = frame;
    this.scene = scene;

    if (frame.snapshot || anotherMatch) {
      this.latest.clear();
      this.news = [];
    }
    for (const event of events) this.latest.set(event.type, event);
    const notable = events.filter((event) => !this.game.trifling?.(event, scene));
    const said = events.length && !notable.length ? [] : (sight.said ?? []);
    if (said.length) this.news = said;
    if (notable.length) this.#refusal = null;

    const ownMove = events.some((event) => event.seat === seat);
    if (
      ownMove ||
      anotherMatch ||
      seat !== before?.seat ||
      `${view.can}` !== `${before.view.can}`
    ) {
      this.picks.clear();
      this.#refusal = this.#pointed = null;
    }
    this.#interludes.follow(scene, anotherMatch);
    this.draw(this.#interludes.kind === "scoring" ? [] : this.#trips(scene, events));
    this.#sound(scene, notable, before);
    this.#tell(scene, events.length ? said : [], ownMove && !this.game.together);
    const seconds = Math.max(0, ...events.map((event) => this.game.lull?.(event) ?? 0));
    if (seconds) this.emit("reading", { seconds });
    this.emit("shown", { seat, view, events, frame });
  }

  /** Show the same frame again, now that something on this device has changed. */
  #reshow() {
    const { seats, watched } = this.frame;
    const frame = { ...this.frame, snapshot: false, seats: seats.map(withoutNews) };
    this.show({ ...frame, watched: watched && withoutNews(watched) });
  }

  /** @param {Scene} scene @param {GameEvent[]} events */
  #trips(scene, events) {
    return events.flatMap((event) => this.game.trips?.(event, scene) ?? []);
  }

  /** The player to hand the device to, while their hand is covered. */
  #nextHolder() {
    const seat = this.scene?.seat === null ? this.#holder.awaited(this.frame) : undefined;
    return seat === undefined ? undefined : this.frame.players[seat];
  }

  /** @param {Scene} scene */
  #prompt(scene) {
    const { kind } = this.#interludes;
    if (kind && kind !== "result") return "";
    const next = this.#nextHolder();
    return next ? `Pass to ${next.name}. Then tap to see your cards.` : scene.prompt;
  }

  /**
   * @param {Scene} scene
   * @param {string[]} said
   * @param {boolean} again Whether to say the prompt even if it has not changed.
   */
  #tell(scene, said, again) {
    const [news, prompt] = [said.join(" "), this.#prompt(scene)];
    const worthSaying = (again || prompt !== this.#lastPrompt) && !news.endsWith(prompt);
    this.#lastPrompt = prompt;
    say(worthSaying ? `${news} ${prompt}`.trim() : news);
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   * @param {Scene | null} before
   */
  #sound(scene, events, before) {
    const sounds = events.flatMap((event) => {
      const sound = this.game.sounds?.[event.type];
      return (typeof sound === "function" ? sound(event, scene) : sound) ?? [];
    });
    const sound = sounds.find((name) => name === "right") ?? sounds.pop();
    if (sound) play(sound);
    if (sound === "right") confetti(this.#root.querySelector("[data-cheer]"), 16);
    const awaited = this.#holder.awaited(scene.frame);
    const newTurn =
      before && awaited !== undefined && awaited !== this.#holder.awaited(before.frame);
    if (newTurn && !this.game.together) setTimeout(() => play("turn"), 400);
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
    /** @type {Record<string, import("./types.js").Parts>} */
    const parts = {
      status: drawn.status,
      switches: switches(game),
      players: playerBadges(scene, game, new Set(this.#interludes.asking.keys())),
      open: openHands(scene, game),
      felt: drawn.felt,
      prompt: promptSign(scene, this.#prompt(scene), this.#refusal),
      tray: next ? passCover(next) : scene.seat !== null && drawn.tray,
      actions: scene.seat !== null && drawn.actions,
    };
    for (const [name, content] of Object.entries(parts)) {
      patch(this.#parts(name), ...[content].flat());
    }
    this.#interludes.draw(scene);
    drawClock(this.#parts("clock"), frame);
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
    this.#fit();
    markFitting(root, this.#fitting, scene.seat);
    const [verb, ...words] = this.#pointed?.split(" ") ?? [];
    if (verb) markMove(root, verb, game.picksFor?.(verb, words) ?? words, scene.seat);
    root.classList.toggle("pointing", Boolean(root.querySelector(".finger")));
  }

  #fit() {
    const felt = this.#parts("felt");
    // Safari 15 has no container queries.
    felt.classList.toggle(
      "squeezed",
      felt.offsetWidth < 720 && innerWidth > 820 && innerHeight > 520,
    );
    fitZones(this.#root);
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
    // The deal took place behind the panel, so it is shown now.
    const dealt = !this.#interludes.kind && this.latest.get("Dealt");
    if (dealt) this.draw(this.#trips(this.scene, [dealt]));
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
      ? (this.#root.querySelector(".next, .searched") ?? expected(this.#root))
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
        this.#holder.handOver(this.#holder.awaited(this.frame) ?? null);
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
