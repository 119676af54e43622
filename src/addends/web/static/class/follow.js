/** Keeps a pupil's device with its lesson: at the right table, and still while the class is paused. */

import { poll } from "/static/class/poll.js";
import { dialog, h, icon, patch } from "/static/dom.js";
import { tr } from "/static/language.js";

/**
 * @typedef {object} PupilDirections
 * @property {string | null} go
 * @property {number | null} lesson
 * @property {number} turn How often the groups have moved on.
 * @property {boolean} paused
 * @property {boolean} stay Even when a lesson begins or ends.
 * @property {boolean} signed_in
 * @property {boolean | null} hand Null for a pupil who is in no lesson.
 * @property {string} csrf
 */

/** Someone who has just left their table may want to hand the tablet over, or add a friend. */
const LINGER_MILLISECONDS = 8000;
/** When the groups move on, a tablet may go with its pupils or stay behind. It waits to be told. */
const WHOSE = "#whose";

const here = location.pathname;
const arrived = Date.now();
const wasSent = location.hash === "#next";
const cameFrom = !wasSent && document.referrer && new URL(document.referrer).pathname;
const controls = document.querySelector("[data-class-controls]");

/** @type {PupilDirections | undefined} */
let last;
/** @type {{ close: () => void } | undefined} */
let pauseScreen;
let left = false;

/** @param {string} path */
function go(path) {
  // The mark tells the home page that this pupil was sent there, and need not linger.
  if (!left) location.assign(path === "/class" ? "/class#next" : path);
  left = true;
}

/** @param {AbortSignal} signal */
async function check(signal) {
  const response = await fetch(`/api/class/place?at=${encodeURIComponent(here)}`, { signal });
  if (!response.ok) return;
  /** @type {PupilDirections} */
  const place = await response.json();
  const justLeft = here === "/class" && place.go?.split("?")[0] === cameFrom;
  if (last && place.turn > last.turn && !place.stay) {
    if (here !== "/class") return go(`/class${WHOSE}`);
    history.replaceState(null, "", WHOSE);
  }
  const lingers = justLeft && Date.now() < arrived + LINGER_MILLISECONDS;
  const waits = place.turn > 0 && location.hash === WHOSE;
  if (place.go && !lingers && !waits) return go(place.go);
  const changed = last && last.lesson !== place.lesson;
  if (changed && !place.stay && here !== "/class") return go("/class");
  showPause(place.paused);
  if (place.signed_in && place.hand !== last?.hand) showControls(place);
  last = place;
  if (!place.signed_in) polling.rest();
}

/** @param {boolean} paused */
function showPause(paused) {
  if (paused) {
    dispatchEvent(new Event("class-paused"));
    pauseScreen ??= dialog({
      title: tr("Paused"),
      body: h("p", { class: "code centred" }, icon("pause"), icon("eye"), icon("teacher")),
      actions: h("p", { class: "lead" }, tr("Eyes on the teacher!")),
      dismissible: false,
    });
  } else {
    pauseScreen?.close();
    pauseScreen = undefined;
  }
}

/** @param {PupilDirections} place */
function showControls(place) {
  if (!controls) return;
  async function toggleHand() {
    const body = new URLSearchParams({ csrf: place.csrf, raised: String(!place.hand) });
    const response = await fetch("/api/class/hand", { method: "POST", body }).catch(() => null);
    if (!response?.ok) return;
    last = { ...place, hand: !place.hand };
    showControls(last);
  }
  const hand = { type: "button", class: "button", "data-key": "hand", "aria-pressed": place.hand };
  patch(
    controls,
    place.hand !== null &&
      h("button", { ...hand, onclick: toggleHand }, icon("hand"), tr("Teacher")),
    " ",
    here !== "/class" &&
      h("a", { class: "button", href: "/class" }, icon("school"), tr("My class")),
  );
}

addEventListener("pageshow", () => (left = false));
const polling = poll(check);
