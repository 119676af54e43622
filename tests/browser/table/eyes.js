/** What must be true of a table at every moment. `eyes.look()` throws what is not. */

window.eyes = (() => {
  const TERM = String.raw`(?:\d+|[W?])`;
  const SIDE = `−?${TERM}(?: ?[+−] ?${TERM})*`;
  const EQUATION = new RegExp(`(${SIDE}) ?= ?(${SIDE}\\??)`, "g");
  const LINES = ".field, .counted, .made, .take, .hoped, .kept, .missed-sum, .piece-row";
  const CARD_VALUES = { A: 1, J: 10, Q: 10, K: 20 };
  const seen = { states: 0, equations: 0, smallest: 1 };

  const shows = (element) => element.checkVisibility({ visibilityProperty: true });
  const top = () =>
    [...document.querySelectorAll("dialog")].pop() ?? document.querySelector(".table");
  const all = (selector) => [...top().querySelectorAll(selector)].filter(shows);
  const describe = (element) =>
    `${element.className} "${element.ariaLabel ?? element.textContent}"`;
  const drawn = (element, pseudo) =>
    getComputedStyle(element, pseudo).content.match(/[+−=?]/)?.[0] ?? "";

  function assertReachable(control) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      throw new Error(`off the screen: ${describe(control)}`);
    }
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (!control.contains(hit) && !hit.matches(".shield")) {
      throw new Error(`${describe(control)} is covered by ${describe(hit)}`);
    }
  }

  function worth({ dataset: { face }, classList }) {
    if (!classList.contains("suited")) return face.replace("#", "") || "?";
    return CARD_VALUES[face[0]] ?? face.slice(0, -1);
  }

  /** A line as a child would read it out, signs that the style sheet draws included. */
  function read(node) {
    if (node instanceof Text) return node.data;
    if (!(node instanceof HTMLElement) || !shows(node) || node.matches(".aim")) return " | ";
    if (node.matches(".entry")) return " ? ";
    if (node.matches('.piece[data-face^="K"]')) return " W "; // Only a heap counts it as 20.
    if (node.matches(".piece")) return ` ${worth(node)} `;
    if (node.matches(".heap")) {
      const total = [...node.querySelectorAll(".piece")].reduce(
        (sum, card) => sum + +worth(card),
        0,
      );
      const written = node.querySelector("small b").textContent;
      if (written !== "?" && +written !== total) throw new Error(`${total} is called ${written}`);
      return ` ${total} `;
    }
    const inside = [...node.childNodes].map(read).join("");
    if (!node.matches(".slot, .goal, .equals")) return ` ${inside} `;
    return ` ${drawn(node, "::before")} ${drawn(node, "::after") || inside || "?"} ${node.matches(".equals") ? drawn(node, "::after") : ""} `;
  }

  /** The least and the most that a side can make. */
  function range(side, wild) {
    const terms = side.replaceAll(" ", "").match(/[+−]?\w+/g);
    const total = (value) =>
      terms.reduce((sum, term) => sum + Number(term.replace("−", "-").replace("W", value)), 0);
    return wild.map(total);
  }

  function assertTrue(line) {
    const text = read(line).replace(/\s+/g, " ");
    const wild = line.closest(".interlude") ? [10, 10] : [1, 9];
    for (const [whole, left, right] of text.matchAll(EQUATION)) {
      if (whole.includes("?")) continue;
      const [[a, b], [c, d]] = [range(left, wild), range(right, wild)];
      if (b < c || d < a) throw new Error(`false: ${whole}, in ${describe(line)}`);
      seen.equations++;
    }
  }

  function look() {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < 3000) animation.finish();
    }
    const { scrollWidth, scrollHeight, style } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
      throw new Error(`the page scrolls: it is ${scrollWidth} × ${scrollHeight}`);
    }
    all("a, button").forEach(assertReachable);
    all(`${LINES}, p:not(.take), .running-total`).forEach(assertTrue);
    seen.states++;
    seen.smallest = Math.min(seen.smallest, Number(style.getPropertyValue("--scale") || 1));
  }

  return { all, look, seen };
})();
