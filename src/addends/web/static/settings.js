/**
 * What this browser remembers, apart for each child at home. Where storage is blocked, settings
 * last until the page closes.
 */

const child = /(?:^|; )addends_child=(\w+)/.exec(document.cookie)?.[1];
const PREFIX = child ? `addends.child.${child}.` : "addends.";
/** An adult's score sheets and printer stay, whichever child is playing. @param {string} key */
const stored = (key) => (/^(score|print)\./.test(key) ? "addends." : PREFIX) + key;
const DEFAULTS = { muted: false, readAloud: false, numerals: false, sums: true };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @type {Map<string, unknown>} */
const unsaved = new Map();
/** @type {Set<(name: Setting, value: boolean) => void>} */
const listeners = new Set();

/**
 * The value last given to `remember`. Anything may be in storage, so check what comes back.
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(stored(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Anything that JSON can hold.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(stored(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Drops what was remembered for children who have been erased. @param {string[]} children */
export function forgetAllBut(children) {
  try {
    for (const key of Object.keys(localStorage)) {
      const owner = /^addends\.child\.(\w+)\./.exec(key)?.[1];
      if (owner && !children.includes(owner)) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

export const settings = {
  /**
   * @param {Setting} name
   * @param {boolean} [fallback] For when nobody has chosen on this browser.
   */
  get(name, fallback = DEFAULTS[name]) {
    const value = recall(name);
    return typeof value === "boolean" ? value : fallback;
  },

  /**
   * @param {Setting} name
   * @param {boolean} value
   */
  set(name, value) {
    remember(name, value);
    announce(name);
  },

  /**
   * Hears changes made here or in another tab.
   * @param {(name: Setting, value: boolean) => void} listener
   */
  subscribe(listener) {
    listeners.add(listener);
  },
};

/** @param {Setting} name */
function announce(name) {
  for (const listener of listeners) listener(name, settings.get(name));
}

addEventListener("storage", ({ key }) => {
  const name = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : "";
  if (name in DEFAULTS) announce(/** @type {Setting} */ (name));
});
