/** What live tables, tutorials and replays all use. */

import { h } from "/static/dom.js";

export const UNREACHABLE = "Addends can't be reached just now. Please try again.";

/** Settles once the sheets are in use, or have failed. @param {string[]} addresses */
export function loadStyles(...addresses) {
  const missing = addresses.filter((href) => !document.querySelector(`link[href="${href}"]`));
  const loads = missing.map(
    (href) =>
      new Promise((done) =>
        document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
      ),
  );
  return Promise.all(loads);
}
