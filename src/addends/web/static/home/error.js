/** Offers the way back, where there is one: a form's answers are still there. */

import { find } from "/static/dom.js";

const back = find("#back");
back.hidden = history.length < 2;
back.addEventListener("click", () => history.back());
