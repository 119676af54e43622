/** Calls the server's JSON routes. */

import { tr } from "/static/language.js";

const PATIENCE = 15_000;
const UNREACHABLE = tr("We can’t reach the games just now. Check the Wi-Fi, then try again.");

/** The server was reached, and said why not. */
export class ApiError extends Error {
  /** @param {string} detail @param {number} status */
  constructor(detail, status) {
    super(detail.charAt(0).toUpperCase() + detail.slice(1));
    this.status = status;
  }
}

/**
 * GETs, or POSTs `body`: a file as it is, and anything else as JSON. A failure throws an Error whose message is fit to show.
 * A page's `<meta name="csrf">` is sent unasked.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const token = document.querySelector("meta[name=csrf]")?.getAttribute("content");
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  const post = body !== undefined && {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { "X-CSRF-Token": token }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const options = { cache: /** @type {const} */ ("no-store"), signal: giveUp.signal, ...post };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  if (response?.ok && (answer !== undefined || response.status === 204)) return answer;
  if (response && typeof answer?.detail === "string")
    throw new ApiError(answer.detail, response.status);
  throw new Error(UNREACHABLE);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
