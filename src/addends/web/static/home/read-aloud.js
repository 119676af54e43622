/** Reads the pages before a table to a child who has "Read to me" on. */

import { button } from "/static/dom.js";
import { tr } from "/static/language.js";
import { canSpeak, readsAloud, speak } from "/static/table/speech.js";

/** @param {Element | null} part */
const wordsOf = (part) =>
  [...(part?.querySelectorAll("h1, h2, .blurb, strong, .hint") ?? [])]
    .map((line) => line.textContent?.trim().replace(/[^.!?]$/, "$&."))
    .join(" ");

/**
 * Says the top of the page, each choice as it is made, and each game when its button is tapped.
 * @param {Element} top
 * @param {string} advice What to do on this page.
 */
export function readPage(top, advice) {
  let begun = false;
  function begin() {
    if (begun || !readsAloud() || !canSpeak()) return;
    begun = true;
    const welcome = `${wordsOf(top)} ${advice}`;
    // Safari speaks only after a tap on this page, so the buttons are needed too.
    for (const game of document.querySelectorAll(".game-card, .game-banner")) {
      const words = game.getAttribute("data-say") ?? welcome;
      const reader = button("speak", tr("Read this out"), () => speak(words), "round sunny");
      (game.querySelector(".learn") ?? game).append(reader);
    }
    /** @param {Event} event */
    function readChoice({ target }) {
      if (!(target instanceof Element)) return;
      const label = target.getAttribute("aria-label");
      speak(label ? `${label}.` : wordsOf(target.closest(".chip")));
    }
    addEventListener("change", readChoice, true);
    addEventListener("pagehide", () => speechSynthesis.cancel());
    speak(welcome);
  }
  begin();
  window.speechSynthesis?.addEventListener?.("voiceschanged", begin);
}
