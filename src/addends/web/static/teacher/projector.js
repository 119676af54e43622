/** Keeps the answer to each sum back until the class has talked about it. */

import { find } from "/static/dom.js";
import { explained } from "/static/learn/pictures.js";

for (const card of document.querySelectorAll("[data-explanation]")) {
  const button = find("button", HTMLButtonElement, card);
  button.disabled = false;
  button.addEventListener("click", () => {
    const way = explained(JSON.parse(card.getAttribute("data-explanation") ?? ""));
    way.tabIndex = -1;
    button.replaceWith(way);
    way.focus();
  });
}
