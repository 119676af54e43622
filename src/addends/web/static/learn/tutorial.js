/** Plays a prepared game: the learner makes one seat's moves, and the real rules judge them. */

import { button, fill, find, h, icon, toast } from "/static/dom.js";
import { settings } from "/static/settings.js";
import { expected } from "/static/table/input.js";
import { captioned } from "/static/table/scene.js";
import { openTable } from "/static/table/shell.js";
import { canSpeak, say } from "/static/table/speech.js";
import { addRulesButton } from "./rules.js";
import { UNREACHABLE } from "./tools.js";

/** @import { Position, Tutorial } from "./types.js" */

/** How long another player takes over a move that needs no words. */
const PAUSE_MILLISECONDS = 1100;
const OFF_SCRIPT = "That move is allowed too! This time, follow the finger.";

const root = find(".table");
const game = root.dataset.game ?? "";
const [table, response] = await Promise.all([
  openTable(root, { game, send: (_, move) => judge(move) }),
  fetch(`/api/tutorials/${game}`),
]);
/** @type {{tutorial: Tutorial, positions: Position[]}} */
const { tutorial, positions } = await response.json();
const { steps, learner } = tutorial;
const players = tutorial.players.map((name, seat) => ({
  name,
  avatar: seat,
  bot: tutorial.players.length === 2 && seat !== learner ? /** @type {const} */ ("easy") : null,
}));

const progress = h("progress", { max: steps.length, "aria-label": "How far you have got" });
const next = button("next", "Next", () => show(index + 1), "primary big next tutorial-next");
const showMe = button("hint", "Show me", () => table.point(steps[index].move), "sunny");
let index = 0;
let timer = 0;
let judging = false;

/** @param {number} at How many moves have been made. */
function show(at) {
  clearTimeout(timer);
  index = at;
  const step = steps[index];
  const position = positions[index];
  const mine = step?.seat === learner;
  const hadFocus = root.contains(document.activeElement) || index === 0;
  const prompt =
    step?.say || (step && !mine ? `Watch ${players[step.seat].name}.` : position.prompt);
  progress.value = index;
  fill(table.slots.help, step && !mine && next, step?.puzzle && showMe);
  table.show({
    players,
    seats: [{ ...position, prompt, view: mine ? position.view : { ...position.view, can: [] } }],
    snapshot: index === 0,
    afterwards: [link("", "again", "Again", ""), link(`/new/${game}`, "play", "Play", "next")],
  });
  table.point(mine && !step.puzzle ? step.move : null);
  if (hadFocus) (step && !mine ? next : (expected(root) ?? root)).focus({ preventScroll: true });
  if (step && !mine && !step.say) timer = setTimeout(moveOnWhenQuiet, PAUSE_MILLISECONDS);
}

function moveOnWhenQuiet() {
  if (window.speechSynthesis?.speaking) timer = setTimeout(moveOnWhenQuiet, 200);
  else show(index + 1);
}

/** @param {string} move */
async function judge(move) {
  const step = steps[index];
  if (judging || step?.seat !== learner) return;
  if (move === step.move) return show(index + 1);
  const at = index;
  judging = true;
  try {
    const reply = await fetch(`/api/tutorials/${game}/${at}?move=${encodeURIComponent(move)}`);
    const verdict = await reply.json();
    if (verdict.expected) return show(at + 1);
    table.refuse(
      learner,
      verdict.refusal ?? { code: "off_script", facts: {}, message: OFF_SCRIPT },
    );
    table.point(step.move);
  } catch {
    toast(UNREACHABLE);
  } finally {
    judging = false;
  }
}

/**
 * @param {string} href
 * @param {string} symbol
 * @param {string} label
 * @param {string} kind
 */
function link(href, symbol, label, kind) {
  return h("a", { class: `button action ${kind}`, href }, captioned(symbol, label));
}

/** A tap comes first, since a browser will not speak before one. @param {boolean} aloud */
function start(aloud) {
  if (aloud) settings.set("readAloud", true);
  find("#welcome").hidden = true;
  show(0);
}

function offerWaysIn() {
  fill(
    find("#ways-in"),
    button("play", "Start", () => start(false), "primary big"),
    canSpeak() && button("speak", "Read to me", () => start(true), "sunny big"),
  );
}

table.hooks.recap = (_, element) => {
  fill(element, h("p", { class: "farewell" }, icon("learn"), tutorial.farewell));
  say(tutorial.farewell, { after: true });
};
root.classList.add("tutoring");
table.slots.tools.append(progress);
addRulesButton(table);
offerWaysIn();
window.speechSynthesis?.addEventListener?.("voiceschanged", offerWaysIn);
