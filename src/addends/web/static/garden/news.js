/** What grew in the garden, for the end of a game or a round of sums. It needs plants.css. */

/**
 * Gives a way to draw it. A failure draws nothing, since the garden itself will show it.
 * @param {string} address
 * @returns {Promise<() => Node | undefined>}
 */
export async function grownAt(address) {
  const html = await fetch(address)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const news = new DOMParser().parseFromString(html, "text/html").querySelector(".garden-news");
  return () => (news ? document.importNode(news, true) : undefined);
}

/** @type {Map<string, () => Node | undefined>} */
const byAddress = new Map();

/**
 * Draws a seat's part of a match. The first call asks the server, whose answer calls `redraw`.
 * @param {string} code @param {number} match @param {() => void} redraw
 */
export function grownIn(code, match, redraw) {
  return (/** @type {number} */ seat) => {
    const address = `/api/tables/${code}/grown?match=${match}&seat=${seat}`;
    if (!byAddress.has(address)) {
      byAddress.set(address, () => undefined);
      grownAt(address).then((draw) => {
        byAddress.set(address, draw);
        redraw();
      });
    }
    return byAddress.get(address)?.();
  };
}
