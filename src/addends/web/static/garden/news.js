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
