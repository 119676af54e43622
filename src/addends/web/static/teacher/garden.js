/** The class's garden reads every child's model, so it is fetched apart from the page, and seldom. */

import { find, patch } from "/static/dom.js";

const EVERY_MILLISECONDS = 60000;

async function draw() {
  const response = await fetch(`${location.pathname}/garden`).catch(() => null);
  if (!response?.ok || response.redirected) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  patch(find("#garden"), page.querySelector(".garden"));
}

setInterval(draw, EVERY_MILLISECONDS);
draw();
