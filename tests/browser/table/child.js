/**
 * A child at the table, who taps only what can be seen. It runs inside the page, because a tap from
 * Playwright costs twenty times as much. `think(view)` and `passTime()` are the test's.
 */

window.child = (() => {
  // A hidden page makes no move by itself, so the child can hurry those along and keep in step.
  const hidden = () => Boolean(document.querySelector(".dice-aim"));
  Object.defineProperty(document, "hidden", { get: hidden });
  const { all, look, seen } = window.eyes;
  const OPEN = ':not([aria-disabled="true"])';
  const PICKED = '[data-pick][aria-pressed="true"]';
  const MOST_STEPS = 6000;
  const met = new Set();
  const pending = new Set();
  const channel = new MessageChannel();
  let [table, connection, state] = [];

  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const one = (selector) => all(selector).pop();
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  async function tap(control) {
    if (!control) throw new Error(`there is nothing to tap: ${one(".say")?.textContent}`);
    control.click();
    while (pending.size) await Promise.all(pending);
    // What the answer set off runs first.
    await new Promise((done) => {
      channel.port1.onmessage = done;
      channel.port2.postMessage(null);
    });
    look();
  }

  async function type(number) {
    for (const key of String(number)) await tap(one(`[data-types="${key}"]`));
    await tap(one(".number-pad .primary"));
  }

  /** The move that the table is about to make for the child, if there is one. */
  const unasked = () => table.scene.seat !== null && table.game.unasked?.(table.scene)?.move;

  /** With no tap, and no waiting. */
  async function hurry(move) {
    await table.source.send(table.scene.seat, move);
    look();
  }

  /** Stops if the table moves on meanwhile, as it may in a race. */
  async function make(seat, move) {
    const [verb, ...rest] = move.split(" ");
    const button = () => one(`[data-verb="${verb}"][data-seat="${seat}"]${OPEN}`);
    const words = table.game.picksFor?.(verb, rest) ?? rest;
    // A prepared game may take before it rolls, which a screen does not offer.
    const early = verb === "take" && table.scene.can("roll", seat);
    if (early || (verb === "roll" && !button() && table.game.unasked)) return hurry(move);
    while (one(PICKED)) await tap(one(PICKED));
    for (const word of words) await tap(one(`[data-pick="${word}"][aria-pressed="false"]${OPEN}`));
    if (!table.scene.can(verb, seat) || one(".interlude-card")) return;
    // Nor does it offer a take of one die that cannot be enough.
    if (verb === "take" && words.length === 1 && !button()) return hurry(move);
    await tap(button());
    if (verb === "challenge") await type(rest[0]);
    if (document.querySelector("dialog")) await tap(one(".dialog-title button"));
  }

  /** Whatever is to hand, right or wrong. */
  async function guess() {
    for (let count = 0; count < 1 + random() * 3; count++) {
      const piece = oneOf(all(`[data-pick]${OPEN}`));
      if (piece) await tap(piece);
    }
    const move = oneOf(all(`[data-move]${OPEN}`));
    if (move) await tap(move);
    if (table.refusal) met.add("refusal");
  }

  async function openHints() {
    for (let step = 0; step < 3 && one(`.hint-button${OPEN}`); step++) {
      await tap(one(`.hint-button${OPEN}`));
      if (one(".help-card")) met.add("hint");
    }
  }

  async function answer() {
    met.add("question");
    if (random() < 0.4) return tap(one('.question [data-key^="Sk"]'));
    const asked = all(".scored").indexOf(one(".scored.asked"));
    const points = table.scene.view.last_round?.points[all(".scored").length > 1 ? asked : 0];
    const right =
      points !== undefined && (points >= 0 || one('[data-types="-"]')) && random() < 0.4;
    await type(right ? points : Math.floor(random() * 20));
  }

  /** On a shared device, a hand is seen only by the child who lifted its cover. */
  function assertPrivate(holder) {
    if (!table.frame.shared || !table.game.hand) return;
    if (one(".hand .piece") && table.scene.seat !== holder) throw new Error("a hand lies open");
    const log = document.querySelector("[role=log]").textContent;
    if (one(".cover") && /You drew|You get/.test(log)) throw new Error(`the log keeps: ${log}`);
  }

  /** Whenever it is a child's move, there is somewhere for the hand to point. */
  function assertPointed(view) {
    if (!view || one(".interlude-card") || table.game.unasked?.(table.scene)) return;
    const marks = ".next, .later, .searched, .finger, .question";
    if (!one(marks)) throw new Error(`nothing shows the next tap: ${one(".say")?.textContent}`);
  }

  function nextUpdate() {
    return new Promise((updated) => {
      const stop = connection.on("update", () => updated(stop() ?? true));
      setTimeout(() => updated(stop() ?? false), 150);
    });
  }

  /** Plays every seat on the device until the result. `slips` and `hints` are chances. */
  async function play({ seed, slips, hints }) {
    ({ table, connection } = await import(document.querySelector("[src$='table/page.js']").src));
    state = seed + 1000;
    for (const name of ["send", "play"]) {
      const call = connection[name].bind(connection);
      connection[name] = (...given) => {
        const reply = call(...given).finally(() => pending.delete(reply));
        pending.add(reply);
        return reply;
      };
    }
    await document.fonts.ready;
    let [holder, idle] = [null, 0];
    for (let step = 0; step < MOST_STEPS; step++) {
      if (!table.scene) await nextUpdate();
      if (!table.scene) continue;
      const { panel } = document.querySelector(".table").dataset;
      const views = table.frame.seats.map(({ view }) => view);
      const onScreen = views.filter(({ seat }) => table.game.together || seat === table.scene.seat);
      const view = oneOf(onScreen.filter(({ seat, waiting }) => waiting.includes(seat)));
      const challenger = views.find(({ can }) => can.includes("challenge"));
      if (panel) holder = null;
      look();
      assertPrivate(holder);
      assertPointed(view);
      met.add(panel || (one(".cover") ? "cover" : "table"));
      const challenge = challenger && (await window.challenge(challenger));
      if (panel === "result") break;
      if (one(".question") && (panel || random() < 0.7)) await answer();
      else if (panel) await tap(one(".interlude .next, .interlude .primary"));
      else if (one(".cover")) {
        await tap(one(".cover"));
        holder = table.scene.seat;
      } else if (challenge) await make(challenger.seat, challenge);
      else if (one("[data-command=accept]")) await tap(one("[data-command=accept]"));
      else if (view && random() < slips) await guess();
      else if (view) {
        if (random() < hints) await openHints();
        const now = table.frame.seats.find((sight) => sight.view.seat === view.seat).view;
        if (now.waiting.includes(now.seat)) await make(...(await window.think(now)));
      } else if (!(await nextUpdate())) {
        if (++idle > 200) throw new Error("the game is waiting for nobody");
        await window.passTime();
      }
    }
    for (const recap of all("[data-command=recap]")) await tap(recap);
    return { ...seen, met: [...met] };
  }

  /** Follows the finger, and Next, to a tutorial's end. */
  async function learn() {
    ({ table } = await import(document.querySelector("[src$='learn/tutorial.js']").src));
    await document.fonts.ready;
    const { tutorial } = await (
      await fetch(`/api${location.pathname.replace("l/", "ls/")}${location.search}`)
    ).json();
    for (let step = 0; step < MOST_STEPS && !one(".farewell"); step++) {
      look();
      const move = tutorial.steps[document.querySelector("progress").value]?.move;
      if (one(".number-pad")) await type(move.split(" ")[1]);
      else if (!table.panel && unasked()) await hurry(unasked());
      else await tap(one(".finger") ?? one(".interlude .next") ?? one(".helpers button"));
      await pause(0);
    }
    return { ...seen, finished: Boolean(one(".farewell")) };
  }

  async function glance() {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    look();
  }

  /** Layout and hit testing go on as usual, but no time is spent on painting. */
  const unpainted = (task) => (given) => {
    const { style } = document.documentElement;
    style.opacity = 0;
    return task(given).finally(() => style.removeProperty("opacity"));
  };

  return { play: unpainted(play), learn: unpainted(learn), glance };
})();
