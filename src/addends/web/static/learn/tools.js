/** What live tables, tutorials and replays all use. */

import { button, h, toast } from "/static/dom.js";

/** @import { Table } from "/static/table/shell.js" */

export const UNREACHABLE = "Addends can't be reached just now. Please try again.";

/** Settles once the sheets are in use, or have failed. @param {string[]} addresses */
export function loadStyles(...addresses) {
  const missing = addresses.filter((href) => !document.querySelector(`link[href="${href}"]`));
  const loads = missing.map(
    (href) =>
      new Promise((done) =>
        document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
      ),
  );
  return Promise.all(loads);
}

/** The rules, as this table plays them, without leaving the game. @param {Table} table */
export function addRulesButton(table) {
  const { tools } = table.slots;
  const game = /** @type {HTMLElement} */ (tools.closest(".table")).dataset.game ?? "";
  let opening = false;
  async function open() {
    if (opening) return;
    opening = true;
    try {
      const { showRules } = await import("./rules.js");
      await showRules(game, table.scene?.view.options ?? {});
    } catch {
      toast(UNREACHABLE);
    }
    opening = false;
  }
  tools.append(button("book", "Rules", open, "round"));
}
