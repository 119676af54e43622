/**
 * The table that every game shares. It draws whatever frames it is shown, so a live game, a
 * tutorial and a replay all use it alike. It knows no rules, and no game's events.
 */

import { find, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { forgetSaid, say, sayWhatIsNew } from "/static/speech.js";
import { shieldLastTap } from "./double-taps.js";
import { Holder } from "./holder.js";
import { expected, keepingFocus, listen } from "./input.js";
import { Interludes } from "./interludes.js";
import { later, loadTheRest } from "./later.js";
import { passCover } from "./panels.js";
import { openHands, playerBadges } from "./players.js";
import { Scene, withoutNews } from "./scene.js";
import { drawClock, promptSign, refusalAloud, switches } from "./signs.js";
import { Unasked } from "./unasked.js";
import { fitTable } from "./zones.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Event as GameEvent } from "/static/structs.js" */
/** @import { Trip } from "./motion.js" */
/** @import { Frame, GameTable, Refusal, Source, Tutor } from "./types.js" */

const CHEER_MILLISECONDS = 2200;
/** @type {Omit<typeof import("./effects.js"), "PointingHand">} */
const NO_EFFECTS = {
  withJoining: (_root, _sums, change) => change(),
  withMotion: (_root, _trips, change) => change(),
  confetti() {},
  wiggle() {},
  play() {},
  markFitting() {},
  markMove() {},
  markSecondThoughts() {},
};

/**
 * @param {HTMLElement} root The `.table` of templates/table/layout.html.
 * @param {Source} source
 */
export async function openTable(root, source) {
  const module = await import(`/static/games/${source.game}/table.js`);
  return new Table(root, module.default, source);
}

export class Table {
  /** @type {Frame} */
  frame = { players: [], seats: [] };
  /** @type {Scene | null} */
  scene = null;
  /** @type {Tutor | undefined} */
  tutor;
  /** @type {{offer(kind?: string): Child} | undefined} Only a live table has any. */
  gaps;
  /** @type {Map<string, {word: string, group?: string}>} What is picked, by key. */
  picks = new Map();
  /** @type {Map<string, GameEvent>} */
  latest = new Map();
  /** @type {string[]} What just happened. */
  news = [];
  /** @type {Refusal | null} Why the last move was refused, until something else happens. */
  refusal = null;
  /** @type {Set<(scene: Scene) => void>} Open dialogs that follow the game. */
  followers = new Set();
  /** @type {number[]} The seats that have just made a sum, for the bots to be glad about. */
  cheered = [];
  effects = NO_EFFECTS;

  #root;
  /** @type {import("./pointing.js").PointingHand | undefined} */
  #hand;
  #cheering = 0;
  #interludes = new Interludes(this);
  #unasked = new Unasked(this);
  #holder;
  #lastPrompt = "";

  /**
   * @param {HTMLElement} root
   * @param {GameTable} game
   * @param {Source} source
   */
  constructor(root, game, source) {
    this.game = game;
    this.source = source;
    this.#root = root;
    this.#holder = new Holder(Boolean(game.hand));
    /** The shell never draws here. */
    this.slots = { tools: this.#part("tools") };
    later(async () => {
      const effects = await import("./effects.js");
      this.effects = effects;
      this.#hand = new effects.PointingHand(root, source.game);
      this.draw();
    });
    listen(root, () => this.#nudge());
    const refit = new ResizeObserver(() => requestAnimationFrame(() => fitTable(root)));
    for (const element of [root, this.#part("felt"), this.#part("tray")]) refit.observe(element);
    addEventListener("resize", () => fitTable(root));
    settings.subscribe(() => this.draw());
    setInterval(() => this.frame.countdown && drawClock(this.#part("clock"), this.frame), 250);
  }

  /** Which panel lies over the table, if any. */
  get panel() {
    return this.#interludes.kind;
  }

  /** @param {string} name */
  #part(name) {
    return find(`[data-part="${name}"]`, HTMLElement, this.#root);
  }

  /** @param {Frame} frame @param {Trip[]} [trips] Pieces to move, besides those of its events. */
  show(frame, trips = []) {
    const before = this.scene;
    const anotherMatch = frame.id !== this.frame.id;
    this.frame = frame;
    this.#interludes.follow(frame, before, anotherMatch);
    // Anyone may close a panel, so nobody's hand waits behind one.
    if (this.#interludes.kind || anotherMatch) this.#holder.handOver(null);
    const scene = new Scene(this, frame, this.#holder.onScreen(frame));
    const { events, seat, view } = scene;
    this.scene = scene;

    const handPutAway = before && before.seat !== null && seat === null;
    const renamed = before?.players.some(({ name }, at) => name !== frame.players[at]?.name);
    if (handPutAway || renamed) forgetSaid();
    if (handPutAway || renamed || frame.snapshot || anotherMatch) this.news = [];
    if (frame.snapshot || anotherMatch) this.latest.clear();
    for (const event of events) this.latest.set(event.type, event);
    const notable = events.filter((event) => !this.game.trifling?.(event, scene));
    const said = events.length && !notable.length ? [] : scene.said;
    if (said.length) this.news = said;

    const ownMove = events.some((event) => event.seat === seat);
    const newChoice =
      ownMove || anotherMatch || seat !== before?.seat || `${view.can}` !== `${before.view.can}`;
    if (newChoice) this.picks = new Map(this.game.firstPicks?.(scene));
    if (newChoice || notable.length) this.refusal = null;

    this.#tell(scene, events.length ? said : [], ownMove && !this.game.together);
    const moved = events.flatMap((event) => this.game.trips?.(event, scene) ?? []);
    const made = events.flatMap((event) => {
      const sum = this.game.sum?.(event, scene);
      return sum ? { ...sum, seat: event.seat } : [];
    });
    if (made.length) this.#cheer(made.map(({ seat }) => seat));
    if (ownMove) this.#hand?.countMove();
    const travelling = this.#interludes.kind === "scoring" ? [] : [...trips, ...moved];
    this.effects.withJoining(this.#root, made, () => this.draw(travelling));
    this.#sound(scene, notable, before);
    const seconds = Math.max(0, ...events.map((event) => this.game.lull?.(event) ?? 0));
    if (seconds) this.source.holdBots?.(seconds);
    for (const follow of this.followers) follow(scene);
  }

  /** @param {number[]} seats */
  #cheer(seats) {
    this.cheered = seats;
    clearTimeout(this.#cheering);
    this.#cheering = setTimeout(() => {
      this.cheered = [];
      this.draw();
    }, CHEER_MILLISECONDS);
  }

  /** Show the same frame again, now that something on this device has changed. */
  #reshow(/** @type {Trip[]} */ trips = []) {
    const { seats, watched } = this.frame;
    const quiet = { seats: seats.map(withoutNews), watched: watched && withoutNews(watched) };
    this.show({ ...this.frame, ...quiet, snapshot: false }, trips);
  }

  /** The seat to hand the device to, while its hand is covered. */
  #nextHolder() {
    const covered = this.scene?.seat === null && !this.#interludes.kind;
    return covered ? this.#holder.awaited(this.frame) : undefined;
  }

  /** @param {Scene} scene */
  #prompt(scene) {
    const { kind } = this.#interludes;
    if (kind && kind !== "result") return "";
    const next = this.#nextHolder();
    if (next === undefined) return scene.prompt;
    return tr("Pass to {name}.", { name: scene.players[next].name });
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
    /** @param {string} words */
    const told = (words) => (worthSaying ? `${words} ${prompt}`.trim() : words);
    const aloud = told(news && scene.secret && scene.aloud ? scene.aloud.join(" ") : news);
    say(told(news), { aloud, current: () => this.#lastPrompt === prompt });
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
    if (sound) this.effects.play(sound);
    const awaited = this.#holder.awaited(scene.frame);
    const newTurn =
      before && awaited !== undefined && awaited !== this.#holder.awaited(before.frame);
    if (newTurn && !this.game.together) setTimeout(() => this.effects.play("turn"), 400);
  }

  /** The one way that anything on the table changes. @param {Trip[]} [trips] */
  draw(trips = []) {
    const { scene } = this;
    if (!scene) return;
    keepingFocus(this.#root, () =>
      this.effects.withMotion(this.#root, trips, () => this.#drawParts(scene)),
    );
    this.#hand?.follow(scene);
    sayWhatIsNew(this.#root);
    this.#unasked.follow();
    loadTheRest();
  }

  /** @param {Scene} scene */
  #drawParts(scene) {
    const { game, frame } = this;
    const root = this.#root;
    const { kind } = this.#interludes;
    const drawn = game.draw(scene);
    const help = (!kind && this.tutor?.help(scene)) || {};
    const hidden = this.#interludes.hiddenScores(scene);
    const next = this.#nextHolder();
    const covered = next !== undefined;
    const idle = !kind && frame.seats.every(({ view }) => !view.can.length);
    const offer = idle && this.gaps?.offer();
    const uncover = () => {
      this.#holder.handOver(next ?? null);
      this.#reshow();
    };
    if (covered && !root.querySelector(".cover")) shieldLastTap();
    /** @type {Record<string, Child>} */
    const parts = {
      // The next round has been dealt behind the scoring of this one.
      status: kind !== "scoring" && drawn.status,
      "seat-tools": frame.tools,
      switches: switches(scene, hidden),
      players: playerBadges(scene, hidden),
      open: openHands(scene),
      felt: drawn.felt,
      panel: this.#interludes.draw(scene),
      coach: help.card,
      prompt: promptSign(scene, this.#prompt(scene), this.refusal, offer),
      tray: covered ? passCover(scene.players[next], uncover) : scene.seat !== null && drawn.tray,
      // They stay beside the cover, so that it never takes the place of the one just tapped.
      actions: (covered || scene.seat !== null) && drawn.actions,
      help: help.controls,
    };
    for (const [name, content] of Object.entries(parts)) patch(this.#part(name), content);
    drawClock(this.#part("clock"), frame);
    const mine = scene.seat !== null && scene.view.can.length > 0;
    Object.assign(root.dataset, {
      panel: kind ?? "",
      mood: this.refusal ? "refused" : mine || covered ? "turn" : "waiting",
      seats: frame.seats.length,
      direction: drawn.direction ?? "",
      crowd: frame.players.length > 6 ? "large" : frame.players.length > 3 ? "medium" : "small",
      lookAt: help.zone ?? "",
    });
    document.documentElement.dataset.dice = settings.get("numerals") ? "numerals" : "pips";
    root.hidden = false;
    const { markFitting, markMove, markSecondThoughts } = this.effects;
    if (this.refusal) markSecondThoughts(root);
    markFitting(root, help.fitting ?? [], scene.seat);
    const [verb, ...words] = help.move?.split(" ") ?? [];
    if (verb) markMove(root, verb, game.picksFor?.(verb, words) ?? words, scene.seat);
    root.classList.toggle("pointing", Boolean(root.querySelector(".finger")));
    fitTable(root);
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    this.refusal = refusal;
    say(refusal.message, { aloud: refusalAloud(this.scene, refusal) });
    this.draw();
    this.effects.play("wrong");
    for (const pick of this.#root.querySelectorAll(".pick[aria-pressed=true]"))
      this.effects.wiggle(pick);
  }

  /**
   * Pick a piece, or put it back. Only one piece of a group is picked at a time.
   * @param {string} key
   * @param {{word: string, group?: string}} pick
   */
  toggle(key, pick) {
    const others = [...this.picks].filter(
      ([other, { group }]) => other !== key && !(group && group === pick.group),
    );
    this.choose(this.picks.has(key) ? others : [...others, [key, pick]]);
  }

  /** @param {[string, {word: string, group?: string}][]} picks All that is picked now, by key. */
  choose(picks) {
    this.effects.play(picks.length < this.picks.size ? "untap" : "tap");
    this.picks = new Map(picks);
    this.refusal = null;
    this.draw();
  }

  /** Close the opening or a round's scoring. The deal took place behind it, so it is shown now. */
  closePanel() {
    const { scene } = this;
    if (!scene) return;
    this.#interludes.close(this.frame);
    const hand = (!this.#interludes.kind && this.game.hand?.(scene.view)) || [];
    this.#reshow(hand.map((piece) => ({ piece, from: "deck", to: "hand" })));
  }

  /** Something was tapped that cannot be used now, so show what can, or whose turn it is. */
  #nudge() {
    const { scene } = this;
    if (!scene || this.game.together) return;
    const inTurn = scene.view.can.length > 0 || this.#nextHolder() !== undefined;
    const target = inTurn
      ? (this.#root.querySelector(".next, .searched") ?? expected(this.#root))
      : this.#root.querySelector(".player[aria-current]");
    this.effects.wiggle(target ?? null);
    if (!this.#root.dataset.hand) this.#hand?.point();
    say(this.#prompt(scene));
  }
}
