/** The score keeper's page. A change is kept only once the server has accepted it. */

import { messageOf } from "/static/api.js";
import { button, confirmed, find, h, patch } from "/static/dom.js";
import { newSheetForm } from "./new-sheet.js";
import { roundForm } from "./round-form.js";
import { scoreTable, winnersPanel } from "./scores.js";
import { SheetStore } from "./sheet.js";

/** @import { Round, Sheet, Worked } from "./sheet.js" */

const root = find("#keeper");
const problem = find("#problem");
const store = new SheetStore(root.dataset.game ?? "", JSON.parse(root.dataset.lesson ?? "null"));
let busy = false;

/** @param {unknown} error */
function complain(error) {
  problem.textContent = messageOf(error);
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

/** @param {Sheet} sheet */
async function change(sheet) {
  if (busy) return;
  busy = true;
  try {
    const worked = await store.workOut(sheet);
    const kept = { ...sheet, game: worked.game, credited: worked.winners.length > 0 };
    store.keep(kept);
    draw(kept, worked);
    announce(kept, worked);
  } catch (error) {
    complain(error);
    if (!root.childElementCount) patch(root, waysOut(sheet));
  } finally {
    busy = false;
  }
}

/** @param {Sheet} sheet One that could not be opened. It is kept until somebody gives it up. */
function waysOut(sheet) {
  return h(
    "div",
    { class: "row" },
    button("again", "Try again", () => change(sheet), "primary"),
    button("plus", "New game", () => setUp(sheet)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Worked} worked
 * @param {number} [correcting] The index of a round.
 */
function draw(sheet, worked, correcting) {
  const players = store.players(sheet);
  const over = worked.winners.length > 0;
  /** @param {Round[]} rounds */
  const withRounds = (rounds) => ({ ...sheet, rounds, stopped: sheet.stopped && !!rounds.length });

  /** @param {number} index */
  const correction = (index) =>
    roundForm({
      title: worked.inRounds ? `Change round ${index + 1}` : "Change the count",
      players,
      worked,
      entered: sheet.rounds[index],
      onSave: (round) => change(withRounds(sheet.rounds.map((r, i) => (i === index ? round : r)))),
      extras: [
        button("close", "Cancel", () => draw(sheet, worked)),
        button(
          "trash",
          "Remove",
          () => change(withRounds(sheet.rounds.filter((_, i) => i !== index))),
          "danger",
        ),
      ],
    });

  const nextRound = () =>
    roundForm({
      title: worked.inRounds ? `Round ${sheet.rounds.length + 1}` : "Count up",
      players,
      worked,
      draft: sheet.draft,
      onType: () => store.keep(sheet),
      onSave: (round) => change({ ...withRounds([...sheet.rounds, round]), draft: {} }),
    });

  const playAgain = () =>
    store.lesson ? setUp(sheet) : change({ ...sheet, rounds: [], stopped: false, draft: {} });

  async function abandon() {
    const losesScores = !over && sheet.rounds.length > 0;
    const question = "The scores on this sheet will be rubbed out.";
    if (!losesScores || (await confirmed("Start a new game?", question, "Yes"))) setUp(sheet);
  }

  let main;
  if (correcting !== undefined) main = correction(correcting);
  else if (over) main = winnersPanel(players, worked, store.lesson !== null, playAgain);
  else main = nextRound();

  problem.hidden = true;
  // Each form holds on to its own fields, so none may be matched with the last one's.
  root.replaceChildren();
  patch(
    root,
    main,
    sheet.rounds.length > 0 &&
      scoreTable(players, sheet.rounds, worked, (index) => draw(sheet, worked, index)),
    h("p", { class: "muted" }, worked.goal),
    h(
      "div",
      { class: "row" },
      !over &&
        sheet.rounds.length > 0 &&
        button("flag", "Finish now", () => change({ ...sheet, stopped: true })),
      sheet.stopped && button("play", "Carry on", () => change({ ...sheet, stopped: false })),
      !(over && store.lesson) && button("plus", "New game", abandon),
    ),
  );
  find("h2", HTMLElement, root).focus();
}

/**
 * @param {Sheet} sheet
 * @param {Worked} worked
 */
function announce(sheet, { totals }) {
  const latest = totals[totals.length - 1];
  const each = latest && store.players(sheet).map(({ name }, seat) => `${name} ${latest[seat]}`);
  find("#spoken").textContent = each ? `Totals: ${each.join(", ")}.` : "";
}

/** @param {Sheet | null} last Its players and rules are offered again. */
async function setUp(last) {
  const blank = { rounds: [], stopped: false, draft: {} };
  if (store.lesson) return change({ ...blank, pupils: store.lesson.pupils.map(({ id }) => id) });
  try {
    const form = await newSheetForm(store.game, last, (chosen) => change({ ...blank, ...chosen }));
    problem.hidden = true;
    root.replaceChildren(form);
    if (last) find("h2", HTMLElement, root).focus();
  } catch (error) {
    complain(error);
  }
}

const saved = store.recall();
if (saved) change(saved);
else setUp(null);
