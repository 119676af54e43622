/** Steps through a record: a finished table's, or one from a file. */

import { ApiError, api, messageOf } from "/static/api.js";
import { button, find, h, icon, named, patch, toast } from "/static/dom.js";
import { tr, trc } from "/static/language.js";
import { likelyFaces } from "/static/setup/people.js";
import { openTable } from "/static/table/shell.js";
import { addRulesButton } from "./rules.js";
import { loadStyles } from "./tools.js";

/** @import { Playback } from "/static/structs.js" */
/** @import { Player } from "/static/table/types.js" */

const PLAYING_PACE_MILLISECONDS = 1500;

const root = find(".table");
const input = find("#record", HTMLInputElement);
const asked = new URLSearchParams(location.search);
const code = encodeURIComponent(asked.get("table") ?? "");
let opening = false;

/** @param {Blob} record @param {number} around @returns {Promise<Playback>} */
const pageOf = (record, around) => api(`/api/replay?around=${around}`, record);

/** @param {import("/static/dom.js").Child[]} words */
function complain(...words) {
  opening = false;
  find("#trouble").hidden = false;
  patch(find("#trouble"), icon("info"), h("div", {}, ...words));
}

async function openSavedGame() {
  opening = true;
  const match = asked.get("match") ? `?match=${encodeURIComponent(asked.get("match") ?? "")}` : "";
  try {
    const { record, players } = await api(`/api/tables/${code}/replay${match}`);
    const file = new Blob([record]);
    await watch(file, await pageOf(file, 0), players);
  } catch (error) {
    const gone = error instanceof ApiError && error.status === 404;
    complain(h("p", {}, gone ? tr("That game is not here any more.") : messageOf(error)));
  }
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file || opening) return;
  opening = true;
  const limit = Number(input.dataset.maxBytes);
  /** @param {string} cause */
  const refuse = (cause) =>
    complain(
      h(
        "p",
        {},
        h("strong", {}, tr("We can’t find a game to watch in this file.")),
        " ",
        named(file.name),
      ),
      h("p", {}, tr("Look for one that ends in .json. Tap “Save game” after a game to make one.")),
      h("details", {}, h("summary", {}, tr("For a grown-up")), h("p", {}, cause)),
    );
  if (file.size > limit)
    return refuse(tr("It is over the limit of {size} MB.", { size: limit / 2 ** 20 }));
  // A copy, since the file itself may be moved or changed while it is being watched.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse(tr("It is a folder, or this browser may not read it."));
  try {
    const record = new Blob([bytes]);
    const page = await pageOf(record, 0);
    await watch(record, page, likelyFaces(page.players));
  } catch (error) {
    if (error instanceof ApiError && error.status === 400) refuse(error.message);
    else complain(h("p", {}, messageOf(error)));
  }
}

/**
 * @param {Blob} record
 * @param {Playback} page The positions that are at hand.
 * @param {Player[]} players
 */
async function watch(record, page, players) {
  const { game, title, moves } = page;
  root.dataset.game = game;
  find("h1", HTMLElement, root).textContent = title;
  document.title = `${tr("{game} replay", { game: title })} · Addends`;
  const [table] = await Promise.all([
    openTable(root, { game }),
    loadStyles(`/static/games/${game}/table.css`),
  ]);
  let [wanted, shown, timer] = [0, -1, 0];
  let loading = false;

  /** @param {number} move */
  async function goTo(move) {
    wanted = Math.max(0, Math.min(moves, move));
    slider.value = `${wanted}`;
    slider.setAttribute("aria-valuetext", tr("Move {move} of {moves}", { move: wanted, moves }));
    count.textContent = `${wanted} / ${moves}`;
    if (wanted === moves) setPlaying(false);
    if (wanted === shown || loading) return;
    const position = page.positions[wanted - page.start];
    if (!position) return fetchPage();
    const onward = shown >= 0 && wanted === shown + 1;
    shown = wanted;
    const watched = onward ? position : { ...position, events: [] };
    table.show({ players, seats: [], watched, open: position.open, snapshot: !onward });
  }

  async function fetchPage() {
    loading = true;
    try {
      page = await pageOf(record, wanted);
    } catch (error) {
      toast(messageOf(error));
      setPlaying(false);
      wanted = shown;
    }
    loading = false;
    goTo(wanted);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearInterval(timer);
    timer = on ? setInterval(() => goTo(wanted + 1), PLAYING_PACE_MILLISECONDS) : 0;
    playing.setAttribute("aria-pressed", String(on));
    patch(playing, icon(on ? "pause" : "play"));
    if (on) goTo(wanted === moves ? 0 : wanted + 1);
  }

  addEventListener("class-paused", () => setPlaying(false));

  /** @param {() => number} target */
  const stepping = (target) => () => {
    setPlaying(false);
    goTo(target());
  };
  const [back, onward] = [stepping(() => wanted - 1), stepping(() => wanted + 1)];
  const playing = button("play", tr("Play by itself"), () => setPlaying(!timer), "round");
  const next = button("next", tr("Next move"), onward, "round primary");
  const count = h("span", { class: "move-count", "aria-hidden": true });
  const oninput = stepping(() => slider.valueAsNumber);
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: moves,
    "aria-label": trc("noun", "Move"),
    oninput,
  });
  const first = button(
    "first",
    tr("First move"),
    stepping(() => 0),
    "round",
  );
  const last = button(
    "last",
    tr("Last move"),
    stepping(() => moves),
    "round",
  );
  const buttons = [first, button("back", tr("Move back"), back, "round"), playing, next, last];
  // Not in one of the table's slots, since a round's scoring covers those.
  root.append(h("div", { class: "stepper" }, buttons, slider, count));
  addEventListener("keydown", ({ key, target, altKey, metaKey, defaultPrevented }) => {
    const taken = altKey || metaKey || defaultPrevented || target === slider;
    if (taken || document.querySelector("dialog")) return;
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") onward();
  });

  const save = link(URL.createObjectURL(record), "download", tr("Save this game"));
  save.download = `${game}.json`;
  const leave = code
    ? link(`/t/${code}`, "undo", tr("Back to the table"))
    : link("/replay", "folder", tr("Open another game"));
  table.slots.tools.append(leave, save);
  addRulesButton(table);
  find("#welcome").hidden = true;
  setPlaying(false);
  goTo(0);
  next.focus();
}

/**
 * @param {string} href
 * @param {string} symbol
 * @param {string} label
 */
function link(href, symbol, label) {
  return h("a", { class: "button round", href, "aria-label": label, title: label }, icon(symbol));
}

find("#choose").addEventListener("click", () => input.click());
input.addEventListener("change", () => {
  openFile(input.files?.[0]);
  input.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
if (code) openSavedGame();
