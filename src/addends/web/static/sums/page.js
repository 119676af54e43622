/** My sums, and the warm-up: one round after another, on a page of their own. */

import { find, h, icon } from "/static/dom.js";
import { grownAt } from "/static/garden/news.js";
import { child, mountSwitches, pupil } from "/static/kakuro/solo.js";
import { tr } from "/static/language.js";
import { settings } from "/static/settings.js";
import { ignoreDoubleTaps } from "/static/table/double-taps.js";
import { SumsRound } from "./round.js";

const box = find("#sums");
const { occasion = "", game } = box.dataset;
const plant = new URLSearchParams(location.search).get("plant") || null;
const table = game && (await import(`/static/games/${game}/table.js`)).default;
const round = new SumsRound({
  who: { occasion, pupil, child, plant },
  grown: () => grownAt("/api/sums/grown"),
  pieces: table ? (table.pieces ?? "dice") : "digits",
  waysOut: () =>
    occasion === "warm_up"
      ? h("a", { class: "button", href: "/class" }, icon("check"), tr("Done"))
      : h(
          "a",
          { class: "button sunny", href: `/garden#${plant ?? ""}` },
          h("img", { class: "to-garden", src: "/static/home/places/garden.svg", alt: "" }),
          tr("Garden"),
        ),
  onRefused: () => location.replace(pupil ? "/class" : "/sums"),
});
mountSwitches();
ignoreDoubleTaps();
document.documentElement.dataset.dice = settings.get("numerals") ? "numerals" : "pips";
box.replaceChildren(round.element);
