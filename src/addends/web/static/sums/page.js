/** My sums: one round after another, on a page of their own. */

import { find, h, icon } from "/static/dom.js";
import { mountSwitches, pupil } from "/static/kakuro/solo.js";
import { tr } from "/static/language.js";
import { ignoreDoubleTaps } from "/static/table/double-taps.js";
import { SumsRound } from "./round.js";

const box = find("#sums");
const round = new SumsRound({
  who: { occasion: box.dataset.occasion ?? "", pupil },
  pieces: "digits",
  waysOut: () =>
    h("a", { class: "button", href: pupil ? "/class" : "/" }, icon("check"), tr("Done")),
  onRefused: () => location.replace(pupil ? "/class" : "/sums"),
});
const label = tr("For grown-ups");
const settings = {
  class: "button round",
  href: "/sums/settings",
  "aria-label": label,
  title: label,
};
mountSwitches(!pupil && h("a", settings, icon("settings")));
ignoreDoubleTaps();
box.replaceChildren(round.element);
