/** Shrinks the projector's page until all of it is on the wall, where nobody can scroll. */

import { find } from "/static/dom.js";

const SMALLEST = 0.5;
const STEP = 0.04;

const board = find(".board", HTMLElement);

function fit() {
  // A screen that is held upright is in somebody's hand.
  const overflows = () => innerWidth > innerHeight && board.offsetHeight > innerHeight + 1;
  for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
    board.style.setProperty("--fit", String(scale));
    if (!overflows()) break;
  }
}

new MutationObserver(fit).observe(board, { childList: true, subtree: true });
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
