/**
 * Keeps a page fresh by fetching it again. Each `[data-live]` element with an id is redrawn when it
 * changes. If `[data-view]` changes, this has become another page, and is loaded afresh.
 */

import { poll } from "/static/class/poll.js";
import { icon, patch, toast } from "/static/dom.js";
import { tr } from "/static/language.js";

/** @param {Document} page */
const viewOf = (page) => page.querySelector("[data-view]")?.getAttribute("data-view");

const regions = [...document.querySelectorAll("[data-live]")];
const drawn = new Map(regions.map((region) => [region, region.innerHTML]));

// A button that is replaced in mid-press, or behind its own question, would do nothing.
let pressing = false;
let leavingUntil = 0;
addEventListener("pointerdown", () => (pressing = true));
for (const type of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(type, () => setTimeout(() => (pressing = false), 100));
}
// Reloading would cancel a form that is on its way. `formdata` fires however a form is sent.
document.addEventListener(
  "formdata",
  ({ target }) => {
    if (target instanceof HTMLFormElement && !target.target) leavingUntil = Date.now() + 15000;
  },
  true,
);
addEventListener("pageshow", () => (leavingUntil = 0));

/** @param {AbortSignal} signal */
async function refresh(signal) {
  const response = await fetch(location.href, { signal, cache: "no-store" });
  if (response.status >= 500) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (pressing || Date.now() < leavingUntil || document.querySelector("dialog")) return;
  if (viewOf(page) !== viewOf(document)) return location.reload();
  for (const region of regions) {
    const fresh = page.getElementById(region.id);
    if (!fresh || fresh.innerHTML === drawn.get(region)) continue;
    drawn.set(region, fresh.innerHTML);
    patch(region, [...fresh.childNodes]);
  }
}

/** @type {(() => void) | undefined} */
let clearWarning;
let misses = 0;

poll(refresh, (reached) => {
  misses = reached ? 0 : misses + 1;
  if (reached) clearWarning?.();
  if (misses === 2) clearWarning = toast([icon("wifi"), tr("Reconnecting…")], 0);
});
