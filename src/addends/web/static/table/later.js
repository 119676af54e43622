/** What the first tap does not need loads once the table is drawn, so the two never compete. */

import { h } from "/static/dom.js";
import { recall, remember } from "/static/settings.js";

/** A part that is missing for good must not reload the page for ever. */
const RELOADS = { most: 3, withinMilliseconds: 60_000 };
/** Leaving a page breaks its requests too, and a reload would call the child back. */
const LEAVING_MILLISECONDS = 1500;

/** @type {(() => Promise<unknown>) | undefined} */
let settled;
/** @type {(value?: unknown) => void} */
let begin;
const groundwork = new Promise((begun) => {
  begin = begun;
}).then(async () => {
  await document.fonts.ready;
  const parts = document.querySelectorAll("meta[name=later]");
  await Promise.all([...parts].map((part) => include(part.getAttribute("content") ?? "")));
});

/** The first screen is drawn, or cannot be without the rest. */
export function loadTheRest() {
  setTimeout(begin);
}

/** @param {() => Promise<unknown>} wait Resolves once the network is back and nothing is unsaved. */
export function reloadIfLost(wait) {
  settled = wait;
}

/** Adds a style sheet or a catalogue of messages to the page. @param {string} address */
export function include(address) {
  return new Promise((onload, onerror) => {
    document.head.append(
      address.endsWith(".css")
        ? h("link", { rel: "stylesheet", href: address, onload, onerror })
        : h("script", { src: address, onload, onerror }),
    );
  });
}

/**
 * Loads a part after the styles and messages that the page names as `later`. A browser never
 * retries an import that the network broke, so the cure for that is a reload.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function later(load) {
  try {
    await groundwork;
    return await load();
  } catch (error) {
    const times = String(recall("reloads") ?? "").split(" ");
    const recent = times.filter((at) => Date.now() - Number(at) < RELOADS.withinMilliseconds);
    if (!settled || recent.length >= RELOADS.most) throw error;
    await new Promise((done) => setTimeout(done, LEAVING_MILLISECONDS));
    await settled();
    remember("reloads", [...recent, Date.now()].join(" "));
    location.reload();
    return new Promise(() => {});
  }
}
