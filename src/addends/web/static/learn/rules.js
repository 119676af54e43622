/** The rule page's pictures and read-aloud buttons, on its own page or over a table. */

import { button, dialog, find, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { speaker } from "/static/speech.js";
import { drawPiece } from "./pictures.js";
import { loadStyles } from "./tools.js";

/** @import { Piece } from "/static/structs.js" */
/** @import { Table } from "/static/table/shell.js" */

const READING_SECONDS = 90;

/** @param {ParentNode} root */
export function drawPieces(root) {
  for (const stub of root.querySelectorAll("[data-kind]")) {
    const kind = /** @type {Piece["kind"]} */ (stub.getAttribute("data-kind"));
    const marked = stub.hasAttribute("data-marked");
    stub.replaceWith(drawPiece({ kind, face: stub.textContent ?? "", marked }));
  }
}

/** Gives each part a button that reads it out. @param {ParentNode} root */
export function addSpeakers(root) {
  for (const part of root.querySelectorAll("[data-read]")) {
    const lines = [...part.querySelectorAll("h2, li, figcaption")];
    const sentences = (lines.length ? lines : [part]).map((line) => line.textContent?.trim());
    const words = sentences.join("\n");
    part.append(speaker(() => words));
  }
}

/**
 * @param {string} game
 * @param {Record<string, number | boolean>} options
 * @param {() => void} onClose
 */
async function showRules(game, options, onClose) {
  const query = new URLSearchParams(Object.entries(options).map((pair) => pair.map(String)));
  const [response] = await Promise.all([
    fetch(`/rules/${game}?${query}`),
    loadStyles("/static/learn/rules.css"),
  ]);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const body = document.importNode(find(".rule-text", HTMLElement, page), true);
  drawPieces(body);
  addSpeakers(body);
  dialog({ title: tr("How to play"), body, kind: "wide", onClose });
}

let opening = false;

/** The rules, as this table plays them, without leaving the game. @param {Table} table */
export async function openRules(table) {
  if (opening) return;
  opening = true;
  /** A panel holds them already. @param {number} seconds */
  const holdBots = (seconds) => table.panel || table.source.holdBots?.(seconds);
  try {
    await showRules(table.source.game, table.scene?.view.options ?? {}, () => holdBots(0));
    holdBots(READING_SECONDS);
  } catch {
    toast(tr("We can’t reach the games just now. Check the Wi-Fi, then try again."));
  }
  opening = false;
}

/** @param {Table} table */
export function addRulesButton(table) {
  table.slots.tools.append(button("book", tr("Rules"), () => openRules(table), "round"));
}
