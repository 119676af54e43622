/** Takes an erased child's settings out of this browser too. */

import { forgetAllBut } from "/static/settings.js";

const children = document.querySelector("[data-children]")?.getAttribute("data-children");
if (typeof children === "string") forgetAllBut(children.split(" "));
