/** Whole messages in the reader's language. A page loads that language's catalogue first. */

/** @typedef {Record<string, string | number>} Slots */

/**
 * A table starts with the messages of its first screen, and the whole catalogue takes their place.
 * @returns {{translations?: Record<string, string[]>, plurals?: number[]}}
 */
const catalogue = () => Reflect.get(window, "catalogue") ?? {};

/** @param {string} key */
const translated = (key, form = 0) => catalogue().translations?.[key]?.[form];

/** The full stop in "Ana Q." also ends its sentence. @param {string} message @param {Slots} slots */
function filled(message, slots) {
  return message.replace(/\{(\w+)\}(\.?)/g, (_, name, stop) => {
    const text = String(slots[name]);
    return text.endsWith(".") ? text : text + stop;
  });
}

/** @param {string} message @param {Slots} [slots] */
export function tr(message, slots = {}) {
  return filled(translated(message) ?? message, slots);
}

/**
 * For English that means two things, which `context` tells apart.
 * @param {string} context @param {string} message @param {Slots} [slots]
 */
export function trc(context, message, slots = {}) {
  return filled(translated(`${context}\x04${message}`) ?? message, slots);
}

/**
 * The form that goes with `count`, which also fills the slot of that name.
 * @param {string} one @param {string} many @param {number} count @param {Slots} [slots]
 */
export function trn(one, many, count, slots = {}) {
  const size = Math.abs(count);
  const form = catalogue().plurals?.[size < 100 ? size : 100 + (size % 100)] ?? 0;
  const message = translated(one, form) ?? (size === 1 ? one : many);
  return filled(message, { count, ...slots });
}

/** Ana, Ben and Cleo. @param {(string | number)[]} items @param {"and" | "or"} [joinedBy] */
export function listed(items, joinedBy = "and") {
  // The first use of Intl would hold up a slow device's first screen.
  if (items.length < 2) return items.join("");
  const type = joinedBy === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(document.documentElement.lang, { type }).format(items.map(String));
}
