/** The score keeper's page. A change is kept only once the server has accepted it. */

import { messageOf } from "/static/api.js";
import { button, confirmed, find, h, named, patch } from "/static/dom.js";
import { listed, tr, trc } from "/static/language.js";
import { optionsQuery } from "/static/setup/rules.js";
import { newSheetForm } from "./new-sheet.js";
import { roundForm } from "./round-form.js";
import { correctionTitle, scoreTable, winnersPanel } from "./scores.js";
import { BrowserSheets, Kept, LessonSheets } from "./sheet.js";

/** @import { Round, Sheet, Terms, Worked } from "./sheet.js" */

const root = find("#keeper");
const problem = find("#problem");
const game = root.dataset.game ?? "";
const lesson = JSON.parse(root.dataset.lesson ?? "null");
const sheets = lesson ? new LessonSheets(lesson) : new BrowserSheets(game);
/** A new sheet's names and rules, until it is started. */
const unstarted = new Kept(`score.${game}.new`);
let busy = false;

/** @param {string} message */
function complain(message) {
  problem.textContent = message;
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

/** @param {Sheet} sheet @param {() => void} [onSaved] */
async function change(sheet, onSaved) {
  if (busy) return;
  busy = true;
  try {
    const worked = await sheets.save(sheet);
    if (!worked.overtaken) onSaved?.();
    draw(worked);
    announce(worked);
    if (worked.overtaken) {
      complain(tr("Another device changed this sheet first. Check it before you add anything."));
    }
  } catch (error) {
    complain(messageOf(error));
  } finally {
    busy = false;
  }
}

function clearDrafts() {
  sheets.draft.value = null;
  if (!lesson) unstarted.value = null;
}

/** @param {Worked} worked @param {number} [correcting] The index of a round. */
function draw(worked, correcting) {
  const { sheet } = worked;
  const players = sheets.players(sheet);
  const begun = sheet.rounds.length > 0;
  const over = worked.winners.length > 0;
  /** @param {Round[]} rounds */
  const withRounds = (rounds) => ({ ...sheet, rounds, stopped: sheet.stopped && !!rounds.length });

  /** @param {number} index */
  const correction = (index) =>
    roundForm({
      title: correctionTitle(worked, index),
      players,
      worked,
      entered: sheet.rounds[index],
      onSave: (round) => change(withRounds(sheet.rounds.map((r, i) => (i === index ? round : r)))),
      extras: [
        button("close", tr("Cancel"), () => draw(worked)),
        button(
          "trash",
          tr("Remove"),
          () => change(withRounds(sheet.rounds.filter((_, i) => i !== index))),
          "danger",
        ),
      ],
    });

  const nextRound = () =>
    roundForm({
      title: worked.inRounds
        ? tr("Round {number}", { number: sheet.rounds.length + 1 })
        : trc("the dice at the end", "Count up"),
      players,
      worked,
      draft: sheets.draft,
      onSave: (round) => change(withRounds([...sheet.rounds, round]), clearDrafts),
    });

  const rubOut = () => change(withRounds([]), clearDrafts);
  /** @param {string} title */
  const agreedTo = (title) =>
    confirmed(title, tr("The scores on this sheet will be rubbed out."), tr("Yes"));
  const newGame = async () =>
    (over || !begun || (await agreedTo(tr("Start a new game?")))) && setUp(sheet);
  const removeGame = async () => (await agreedTo(tr("Rub out this game?"))) && rubOut();
  const playAgain = sheets instanceof LessonSheets ? () => sheets.openNext() : rubOut;

  let main;
  if (correcting !== undefined) main = correction(correcting);
  else if (over) main = winnersPanel(players, worked, lesson !== null, playAgain);
  else main = nextRound();

  if (worked.options) find("#rules-link", HTMLAnchorElement).search = optionsQuery(worked.options);
  problem.hidden = true;
  patch(
    root,
    main,
    sheets instanceof LessonSheets && !begun && whoIsPlaying(sheets, sheet),
    begun && scoreTable(players, worked, (index) => draw(worked, index)),
    h("p", { class: "muted" }, worked.goal),
    h(
      "div",
      { class: "row" },
      begun && !over && button("flag", tr("Finish now"), () => change({ ...sheet, stopped: true })),
      sheet.stopped && button("play", tr("Carry on"), () => change({ ...sheet, stopped: false })),
      !lesson && button("plus", tr("New game"), newGame),
      lesson && begun && !over && button("plus", tr("Another game"), playAgain),
      lesson && begun && button("trash", tr("Rub out"), removeGame, "quiet"),
    ),
  );
  if (!document.activeElement?.closest(".chips")) find("h2", HTMLElement, root).focus();
}

/** Only those who play earn credit. @param {LessonSheets} table @param {Sheet} sheet */
function whoIsPlaying(table, sheet) {
  const playing = sheet.pupils ?? [];
  const chips = table.lesson.pupils.map(({ id, name }) => {
    const checked = playing.includes(id);
    const pupils = checked ? playing.filter((other) => other !== id) : [...playing, id];
    /** The tick follows the sheet, which the server may refuse to change. @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      change({ ...sheet, pupils }, clearDrafts);
    };
    const box = h("input", { type: "checkbox", checked, onclick });
    return h("label", { class: "chip" }, box, h("span", {}, named(name)));
  });
  const legend = h("legend", {}, tr("Who is playing?"));
  return h("fieldset", {}, legend, h("div", { class: "chips" }, chips));
}

/** @param {Worked} worked */
function announce({ sheet, totals }) {
  const latest = totals.at(-1);
  const each = latest && sheets.players(sheet).map(({ name }, seat) => `${name} ${latest[seat]}`);
  find("#spoken").textContent = each ? tr("Totals: {totals}.", { totals: listed(each) }) : "";
}

/** @param {Partial<Terms> | null} last Its players and rules are offered again. */
async function setUp(last) {
  try {
    const form = await newSheetForm(game, last, {
      onChange: (terms) => {
        unstarted.value = terms;
      },
      onStart: (terms) => change({ rounds: [], stopped: false, ...terms }, clearDrafts),
    });
    problem.hidden = true;
    root.replaceChildren(form);
    if (last) find("h2", HTMLElement, root).focus();
  } catch (error) {
    complain(messageOf(error));
  }
}

async function open() {
  try {
    const worked = !lesson && unstarted.value ? null : await sheets.open();
    if (worked) draw(worked);
    else setUp(unstarted.value);
  } catch (error) {
    // A sheet that could not be opened is kept until somebody gives it up.
    complain(messageOf(error));
    const giveUp = !lesson && button("plus", tr("New game"), () => setUp(null));
    patch(
      root,
      h("div", { class: "row" }, button("again", tr("Try again"), open, "primary"), giveUp),
    );
  }
}

open();
