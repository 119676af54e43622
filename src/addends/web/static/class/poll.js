/** Asks the server the same thing again and again, for as long as the page is on show. */

const EVERY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 10000;

/**
 * @param {(signal: AbortSignal) => Promise<void>} ask It throws if the server is out of reach.
 * @param {(reached: boolean) => void} [report]
 */
export function poll(ask, report) {
  let timer = 0;
  let asking = false;
  let resting = false;
  async function round() {
    if (asking) return;
    clearTimeout(timer);
    resting = false;
    if (!document.hidden) {
      asking = true;
      const giveUp = new AbortController();
      const deadline = setTimeout(() => giveUp.abort(), PATIENCE_MILLISECONDS);
      const reached = await ask(giveUp.signal).then(
        () => true,
        () => false,
      );
      clearTimeout(deadline);
      asking = false;
      report?.(reached);
    }
    if (!resting) timer = setTimeout(round, EVERY_MILLISECONDS);
  }
  document.addEventListener("visibilitychange", round);
  round();
  return {
    /** Until the page is next brought to the front. */
    rest: () => (resting = true),
  };
}
