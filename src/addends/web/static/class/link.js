/** Sends the secret that a link holds after #, where no log can see it, and wipes it from history. */

import { find } from "/static/dom.js";

function sendSecret() {
  const field = find("[data-from-link]", HTMLInputElement);
  const secret = location.hash.slice(1);
  if (!secret || !field.form) return;
  history.replaceState(null, "", location.pathname);
  field.value = secret;
  const marker = field.form.elements.namedItem("link");
  if (marker instanceof HTMLInputElement) marker.value = "yes";
  field.form.submit();
}

sendSecret();
addEventListener("hashchange", sendSecret);
