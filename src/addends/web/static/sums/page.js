/** My sums, and the warm-up: one round after another, on a page of their own. */

import { find, h, icon } from "/static/dom.js";
import { mountSwitches, pupil } from "/static/kakuro/solo.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { ignoreDoubleTaps } from "/static/table/double-taps.js";
import { SumsRound } from "./round.js";

const box = find("#sums");
const { occasion = "", game } = box.dataset;
const table = game && (await import(`/static/games/${game}/table.js`)).default;
const round = new SumsRound({
  who: { occasion, pupil },
  pieces: table ? (table.pieces ?? "dice") : "digits",
  waysOut: () =>
    h("a", { class: "button", href: pupil ? "/class" : "/" }, icon("check"), tr("Done")),
  onRefused: () => location.replace(pupil ? "/class" : "/sums"),
});
const label = tr("For grown-ups");
const link = {
  class: "button round",
  href: "/sums/settings",
  "aria-label": label,
  title: label,
};
mountSwitches(!pupil && h("a", link, icon("settings")));
ignoreDoubleTaps();
document.documentElement.dataset.dice = settings.get("numerals") ? "numerals" : "pips";
box.replaceChildren(round.element);
