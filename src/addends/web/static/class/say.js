/** Adds a button that speaks a page's instruction, for a child who cannot read it yet. */

import { button } from "/static/dom.js";
import { tr } from "/static/language.js";
import { canSpeak, speak } from "/static/table/speech.js";

function offer() {
  const heading = document.querySelector("[data-say]");
  if (!heading || !canSpeak() || heading.querySelector("button")) return;
  const words = heading.getAttribute("data-say") ?? "";
  heading.append(button("speak", tr("Read it to me"), () => speak(words), "round sunny"));
}

offer();
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", offer);
