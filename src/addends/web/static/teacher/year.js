/** Shows the parts of a form that bear on where the pupils are going. */

import { find } from "/static/dom.js";

const destination = find("#to", HTMLSelectElement);

function showWhatApplies() {
  const [kind] = destination.value.split(".");
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-when") !== kind);
  }
}

document.addEventListener("change", showWhatApplies);
showWhatApplies();
