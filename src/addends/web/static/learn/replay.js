/** Steps through a record: a finished table's, or one from a file. */

import { button, fill, find, h, icon, toast } from "/static/dom.js";
import { openTable } from "/static/table/shell.js";
import { addRulesButton } from "./rules.js";
import { loadStyles, UNREACHABLE } from "./tools.js";

/** @import { Playback } from "/static/structs.js" */

const PLAYING_PACE_MILLISECONDS = 1500;

const root = find(".table");
const input = find("#record", HTMLInputElement);
const code = new URLSearchParams(location.search).get("table");
let opening = false;

/**
 * Throws an error whose message is fit to show.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function fetched(address, request) {
  const response = await fetch(address, request).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(typeof body.detail === "string" ? body.detail : UNREACHABLE);
}

/**
 * @param {Blob} record
 * @param {number} around
 * @returns {Promise<Playback>}
 */
async function pageOf(record, around) {
  return (await fetched(`/api/replay?around=${around}`, { method: "POST", body: record })).json();
}

/**
 * @param {string} name What is being opened, for the message if it cannot be.
 * @param {() => Promise<Blob>} read
 */
async function open(name, read) {
  if (opening) return;
  opening = true;
  try {
    const record = await read();
    await watch(record, await pageOf(record, 0));
  } catch (error) {
    opening = false;
    const cause = /** @type {Error} */ (error).message;
    const trouble = find("#trouble");
    trouble.hidden = false;
    fill(trouble, icon("warning"), h("div", {}, h("bdi", {}, name), ` can't be opened: ${cause}`));
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  open(file.name, async () => {
    const limit = Number(input.dataset.maxBytes);
    if (file.size > limit) throw new Error(`it is over the limit of ${limit / 2 ** 20} MB`);
    // A copy, since the file itself may be moved or changed while it is being watched.
    return new Blob([await file.arrayBuffer()]);
  });
}

/**
 * @param {Blob} record
 * @param {Playback} page The positions that are at hand.
 */
async function watch(record, page) {
  const { game, title, moves } = page;
  const players = page.players.map((name, seat) => ({ name, avatar: seat }));
  root.dataset.game = game;
  find("h1", HTMLElement, root).textContent = title;
  document.title = `${title} replay · Addends`;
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
    slider.setAttribute("aria-valuetext", `Move ${wanted} of ${moves}`);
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
      toast(/** @type {Error} */ (error).message);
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
    fill(playing, icon(on ? "pause" : "play"));
    if (on) goTo(wanted === moves ? 0 : wanted + 1);
  }

  /** @param {() => number} target */
  const stepping = (target) => () => {
    setPlaying(false);
    goTo(target());
  };
  const [back, onward] = [stepping(() => wanted - 1), stepping(() => wanted + 1)];
  const playing = button("play", "Play by itself", () => setPlaying(!timer), "round");
  const next = button("next", "Next move", onward, "round primary");
  const count = h("span", { class: "move-count", "aria-hidden": true });
  const oninput = stepping(() => slider.valueAsNumber);
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", max: moves, "aria-label": "Move", oninput });
  const first = button(
    "first",
    "First move",
    stepping(() => 0),
    "round",
  );
  const last = button(
    "last",
    "Last move",
    stepping(() => moves),
    "round",
  );
  const buttons = [first, button("back", "Move back", back, "round"), playing, next, last];
  // Not in one of the table's slots, since a round's scoring covers those.
  root.append(h("div", { class: "stepper" }, buttons, slider, count));
  addEventListener("keydown", ({ key, target, altKey, metaKey, defaultPrevented }) => {
    const taken = altKey || metaKey || defaultPrevented || target === slider;
    if (taken || document.querySelector("dialog")) return;
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") onward();
  });

  const save = link(URL.createObjectURL(record), "download", "Save this game");
  save.download = `${game}.json`;
  const leave = code
    ? link(`/t/${encodeURIComponent(code)}`, "undo", "Back to the table")
    : link("/replay", "folder", "Open another game");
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
if (code) {
  const address = `/api/tables/${encodeURIComponent(code)}/record`;
  open("That game", async () => (await fetched(address)).blob());
}
