/** Style sheets that a page needs only now and then. */

import { h } from "/static/dom.js";

/** Settles once the sheet is in use, or has failed. @param {string} href */
export async function loadStyles(href) {
  if (document.querySelector(`link[href="${href}"]`)) return;
  await new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}
