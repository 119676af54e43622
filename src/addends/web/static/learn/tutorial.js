/** Plays a prepared game: the learner makes one seat's moves, and the real rules judge them. */

import { api, messageOf } from "/static/api.js";
import { button, find, h, icon, patch, toast } from "/static/dom.js";
import { tr, trc } from "/static/language.js";
import { isSpeaking, setReadAloud, speaker } from "/static/speech.js";
import { expected } from "/static/table/input.js";
import { link } from "/static/table/scene.js";
import { openTable } from "/static/table/shell.js";
import { addRulesButton } from "./rules.js";

/** @import { Position, Tutorial } from "/static/structs.js" */

/** How long another player takes over a move that needs no words. */
const PAUSE_MILLISECONDS = 1100;
const OFF_SCRIPT = {
  code: "off_script",
  facts: {},
  message: tr("That works too! Now follow the hand."),
};

const root = find(".table");
const game = root.dataset.game ?? "";
/** @type {Promise<{tutorial: Tutorial, positions: Position[]}>} */
const prepared = api(`/api/tutorials/${game}${location.search}`);
export const table = await openTable(root, { game, send: (_, move) => judge(move) });
const { tutorial, positions } = await prepared;
const { steps, learner } = tutorial;
const players = tutorial.players.map((name, seat) => ({
  name,
  avatar: seat,
  bot: tutorial.players.length === 2 && seat !== learner ? /** @type {const} */ ("easy") : null,
}));

const progress = h("progress", { max: steps.length, "aria-label": tr("How far you have got") });
let index = 0;
/** Whether the finger shows the learner's move. In a puzzle it waits to be asked. */
let pointing = false;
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
  const watch = step && !mine && tr("Watch {name}.", { name: players[step.seat].name });
  const prompt = step?.say || watch || position.prompt;
  progress.value = index;
  pointing = mine && !step.puzzle;
  table.show({
    players,
    seats: [{ ...position, prompt, view: mine ? position.view : { ...position.view, can: [] } }],
    snapshot: index === 0,
    afterwards: [
      link("", "again", tr("Again")),
      link(`/new/${game}${location.search}`, "play", trc("start a game", "Play"), "next"),
    ],
  });
  if (hadFocus) (expected(root) ?? root).focus({ preventScroll: true });
  if (watch && !step.say) timer = setTimeout(moveOnWhenQuiet, PAUSE_MILLISECONDS);
}

function moveOnWhenQuiet() {
  if (isSpeaking()) timer = setTimeout(moveOnWhenQuiet, 200);
  else show(index + 1);
}

function point() {
  pointing = true;
  table.draw();
}

/** @param {string} move */
async function judge(move) {
  const [at, step] = [index, steps[index]];
  if (judging || step?.seat !== learner) return;
  if (move === step.move) return show(at + 1);
  judging = true;
  try {
    const query = new URLSearchParams(location.search);
    query.set("move", move);
    const judged = await api(`/api/tutorials/${game}/${at}?${query}`);
    if (judged.expected) return show(at + 1);
    pointing = true;
    table.refuse(judged.refusal ?? OFF_SCRIPT);
  } catch (error) {
    toast(messageOf(error));
  } finally {
    judging = false;
  }
}

/** A tap comes first, since a browser will not speak before one. @param {boolean} aloud */
function start(aloud) {
  if (aloud) setReadAloud(true);
  find("#welcome").hidden = true;
  show(0);
}

function offerWaysIn() {
  patch(
    find("#ways-in"),
    button("play", tr("Start"), () => start(false), "primary big beckons"),
    button("speak", tr("Read to me"), () => start(true), "sunny big needs-voice"),
  );
}

table.tutor = {
  help() {
    const step = steps[index];
    const next = button(
      "next",
      tr("Next"),
      () => show(index + 1),
      "primary big next tutorial-next",
    );
    const showMe =
      step?.puzzle && button("hint", tr("Show me"), point, "sunny later tutorial-next");
    return { controls: step?.seat === learner ? showMe : next, move: pointing ? step.move : null };
  },
  recap: () =>
    h(
      "p",
      { class: "farewell", "data-say": tutorial.farewell },
      icon("learn"),
      tutorial.farewell,
      speaker(() => tutorial.farewell),
    ),
};
root.classList.add("tutoring");
table.slots.tools.append(progress);
addRulesButton(table);
offerWaysIn();
