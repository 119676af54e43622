/** Playing a puzzle. */

import { messageOf } from "/static/api.js";
import { button, dialog, find, h, numeral, patch, toast } from "/static/dom.js";
import { listed, tr, trc } from "/static/language.js";
import { announce, read, say, speaker } from "/static/speech.js";
import { confetti, wiggle } from "/static/table/motion.js";
import { play } from "/static/table/sound.js";
import { Board, describeRun } from "./board.js";
import { Series } from "./saving.js";
import { bubble, DIGITS, helpLevel, mountSwitches, onKeys, trouble } from "./solo.js";
import { sumOf, tellWays } from "./sums.js";

/** @import { Checked, OpenedPuzzle, PuzzleHint } from "./messages.js" */
/** @import { Work } from "./work.js" */

const WELCOME = tr("Tap a square, then a digit. Make each sum, with no digit twice.");
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const area = find("#puzzle");
const [room, talk, controls, detail] = ["#board", "#talk", "#controls", "#detail"].map((id) =>
  find(id),
);
const levelName = detail.textContent;
const series = new Series(Number(area.dataset.size), String(area.dataset.level), noteSaving);

/** @type {OpenedPuzzle} */
let puzzle;
/** @type {Work} */
let work;
/** @type {Board} */
let board;
let selected = 0;
let pencil = false;
let summingHelp = helpLevel === "guided";
let solved = false;
/** @type {Set<number>} */
let wrong = new Set();
/** @type {{ mood: "good" | "again", text: string, run?: number | null } | null} */
let remark = null;
/** @type {(PuzzleHint & { page: number }) | null} */
let hint = null;
/** @type {(() => void) | null} */
let hideUnsaved = null;

/** @param {number} [number] @returns {Promise<void>} */
async function open(number) {
  try {
    ({ puzzle, work } = await series.open(number));
  } catch (error) {
    return patch(
      talk,
      trouble(error, () => open(number)),
    );
  }
  detail.textContent = `${levelName} · ${tr("Puzzle {number}", { number: puzzle.number })}`;
  board = new Board(room, puzzle, select);
  selected = Math.max(work.entries.indexOf(0), 0);
  [solved, pencil, hint, wrong] = [false, false, null, new Set()];
  remark = null;
  draw();
  board.fit();
  board.focus(selected);
  if (work.isBlank) say(WELCOME);
  if (work.isFull) check();
}

function draw() {
  const page = hint?.pages[hint.page];
  const crossing = puzzle.crossings[selected];
  const remarked = typeof remark?.run === "number" ? [remark.run] : null;
  board.element.classList.toggle("solved", solved);
  board.show(work, {
    selected,
    runs: solved ? [] : (page?.runs ?? remarked ?? crossing),
    pointed: page?.cell ?? null,
    next: isStarting() && work.entries[selected] ? work.entries.indexOf(0) : null,
    hintMarks: page?.marks ?? {},
    wrong,
  });
  if (summingHelp && !solved && !crossing.every((run) => work.lookedUp.has(run))) {
    for (const run of crossing) work.lookedUp.add(run);
    series.save(puzzle, work);
  }
  const sums = crossing.map((run) =>
    sumOf(puzzle.runs[run], work.entries, selected, summingHelp ? puzzle.ways[run] : null),
  );
  patch(
    talk,
    hint ? hintBubble(hint) : remark && bubble(remark.mood, remark.text),
    !solved && !hint && h("div", { class: "run-sums" }, sums, speaker(clues)),
  );
  patch(controls, solved ? afterwards() : [keypad(), tools()]);
  if (!solved) board.reveal(page?.cell ?? selected);
}

/** The hand shows how the first digits are written: a digit, a square, and a digit again. */
const isStarting = () => !hint && work.entries.filter(Boolean).length < 2;

function keypad() {
  const marks = work.entries[selected] ? [] : work.marksIn(selected);
  const keys = DIGITS.map((digit) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "data-key": digit,
        "aria-pressed": pencil ? marks.includes(digit) : null,
        onclick: () => enter(digit),
      },
      numeral(digit),
    ),
  );
  const label = pencil ? tr("Pencil marks") : tr("Digits");
  const hand = isStarting() && !work.entries[selected] ? " beckons along" : "";
  return h(
    "div",
    { class: pencil ? "keypad pencil" : `keypad${hand}`, role: "group", "aria-label": label },
    keys,
    button("eraser", tr("Rub out"), rubOut, "round"),
  );
}

function tools() {
  const pencilButton = button("pencil", tr("Pencil"), togglePencil);
  const helpButton = button("book", tr("Summing Help"), toggleSummingHelp);
  const undoButton = button("undo", tr("Undo"), undo);
  pencilButton.setAttribute("aria-pressed", String(pencil));
  helpButton.setAttribute("aria-pressed", String(summingHelp));
  undoButton.setAttribute("aria-disabled", String(!work.history.length));
  return h(
    "div",
    { class: "puzzle-tools" },
    pencilButton,
    undoButton,
    helpButton,
    helpLevel !== "none" && button("hint", tr("Hint"), askForHint, "sunny"),
    button("check", trc("verb", "Check"), () => check(), work.isBlank ? "" : "primary"),
  );
}

function afterwards() {
  return h(
    "div",
    { class: "row centred" },
    button("play", tr("Next puzzle"), next, "primary big beckons"),
  );
}

/** @param {PuzzleHint & { page: number }} shown */
function hintBubble({ pages, page }) {
  const isLast = page === pages.length - 1;
  const back = button("back", tr("Step back"), () => turnPage(page - 1), "round");
  back.setAttribute("aria-disabled", String(page === 0));
  const onward = isLast
    ? button("check", tr("Got it"), closeHint, "sunny")
    : button("next", page ? tr("Tell me more") : tr("How?"), () => turnPage(page + 1), "sunny");
  onward.dataset.key = "onward";
  const place = h(
    "span",
    {
      class: "hint",
      role: "img",
      "aria-label": tr("{page} of {pages}", { page: page + 1, pages: pages.length }),
    },
    `${page + 1} / ${pages.length}`,
  );
  return bubble("hint", pages[page].text, h("div", { class: "row spread" }, back, place, onward));
}

/** @param {number} cell */
function select(cell) {
  if (solved) return;
  [selected, hint, remark] = [cell, null, null];
  draw();
  board.focus(cell);
  read(clues());
}

const clues = () =>
  puzzle.crossings[selected].map((run) => describeRun(puzzle.runs[run])).join(". ");

/** @param {number} digit */
function enter(digit) {
  if (pencil) work.toggleMark(selected, digit);
  else work.write(selected, digit);
  play(pencil ? "tap" : "place");
  const marks = listed(work.marksIn(selected));
  if (pencil) changed(marks ? tr("Pencil marks: {marks}", { marks }) : tr("No pencil marks"));
  else changed(`${digit}`);
}

function rubOut() {
  work.rubOut(selected);
  play("untap");
  changed(tr("Rubbed out"));
}

function undo() {
  const cell = work.undo();
  if (cell === undefined) return;
  const hadFocus = room.contains(document.activeElement);
  selected = cell;
  play("untap");
  changed(tr("Undone"));
  if (hadFocus) board.focus(cell);
}

/** @param {string} news */
function changed(news) {
  if (hint && talk.contains(document.activeElement)) board.focus(selected);
  [hint, remark] = [null, null];
  wrong.delete(selected);
  announce(news);
  draw();
  series.save(puzzle, work);
  if (work.isFull) check({ unasked: true });
}

function togglePencil() {
  pencil = !pencil;
  say(pencil ? tr("Pencil marks") : tr("Big digits"));
  draw();
}

function toggleSummingHelp() {
  summingHelp = !summingHelp;
  [hint, remark] = [null, null];
  if (summingHelp)
    say(
      puzzle.crossings[selected]
        .map((run) => tellWays(puzzle.runs[run], puzzle.ways[run]))
        .join(" "),
    );
  draw();
  board.fit();
}

/**
 * The server's answer, unless it failed or the grid has changed since the question.
 * @param {"check" | "hint"} wants
 */
async function ask(wants) {
  const [asked, entries] = [work, work.entries.join()];
  try {
    const answer = await series.ask(wants, puzzle, work);
    return !solved && work === asked && work.entries.join() === entries ? answer : null;
  } catch (error) {
    tell("again", messageOf(error));
    return null;
  }
}

/** A full grid is checked unasked, but the wrong squares are shown only on request. */
async function check({ unasked = false } = {}) {
  const result = (await ask("check"))?.check;
  if (!result) return;
  if (result.solved) return celebrate(result);
  if (!unasked) wrong = new Set(result.wrong);
  play(result.wrong.length ? "wrong" : "right");
  tell(result.wrong.length ? "again" : "good", result.message, result.run);
  for (const cell of wrong) wiggle(board.squares[cell]);
}

/** @param {Checked} result */
function celebrate({ message }) {
  solved = true;
  wrong.clear();
  tell("good", message);
  play("win");
  confetti(board.element, 60);
  find("button", HTMLElement, controls).focus();
}

/** @param {"good" | "again"} mood @param {string} text @param {number | null} [run] */
function tell(mood, text, run) {
  [hint, remark] = [null, { mood, text, run }];
  say(text);
  draw();
}

async function askForHint() {
  if (hint) return turnPage(hint.page + 1);
  const given = (await ask("hint"))?.hint;
  if (!given) return;
  const hadFocus = room.contains(document.activeElement);
  [hint, remark, selected, pencil] = [{ ...given, page: 0 }, null, given.cell, false];
  turnPage(0);
  if (hadFocus) board.focus(selected);
}

/** @param {number} page */
function turnPage(page) {
  if (!hint?.pages[page]) return;
  hint.page = page;
  const { text, cell } = hint.pages[page];
  if (cell !== null) {
    const [row, column] = puzzle.cells[cell];
    announce(tr("Row {row}, column {column}.", { row, column }));
  }
  say(text);
  draw();
}

function closeHint() {
  select(selected);
}

function next() {
  return open(puzzle.number + 1);
}

function offerFreshStart() {
  if (!board || solved) return board && next();
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    close();
    action();
  };
  const startAgain = () => {
    work.clear(selected);
    wrong.clear();
    changed(tr("The grid is empty"));
  };
  const { close } = dialog({
    title: tr("Start afresh?"),
    body: null,
    actions: [
      button("eraser", tr("Empty the grid"), closing(startAgain)),
      button("shuffle", tr("Different puzzle"), closing(next), "primary"),
    ],
  });
}

function showHowToPlay() {
  const body = h("div", {}, find("#how-to-play", HTMLTemplateElement).content.cloneNode(true));
  const words = body.querySelector("ul")?.textContent ?? "";
  dialog({ title: tr("How to play"), body, actions: speaker(() => words) });
  read(words);
}

/** @param {unknown} error */
function noteSaving(error) {
  if (error) hideUnsaved ??= toast(`${tr("Not saved yet.")} ${messageOf(error)}`, 0);
  else if (hideUnsaved) {
    hideUnsaved();
    hideUnsaved = null;
  }
}

/** @type {Record<string, (() => unknown) | false>} */
const SHORTCUTS = {
  0: rubOut,
  Backspace: rubOut,
  Delete: rubOut,
  Escape: closeHint,
  p: togglePencil,
  u: undo,
  "Control+z": undo,
  s: toggleSummingHelp,
  c: check,
  h: helpLevel !== "none" && askForHint,
};

onKeys(area, (key) => {
  if (!board || solved) return false;
  if (key in ARROWS) return () => select(board.beyond(selected, ARROWS[key]));
  return DIGITS.includes(Number(key)) ? () => enter(Number(key)) : SHORTCUTS[key];
});
mountSwitches(
  button("again", tr("Start afresh"), offerFreshStart, "round"),
  button("help", tr("How to play"), showHowToPlay, "round"),
);
new ResizeObserver(() => board?.fit({ mayGrow: false })).observe(room);
addEventListener("resize", () => board?.fit());
open();
