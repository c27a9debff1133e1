/** Keeps the screen on. A browser lets go whenever the page is hidden, so it is asked again. */

/** @returns {(isWanted: boolean) => void} */
export function wakeLock() {
  let isWanted = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;

  function hold() {
    if (!isWanted || held || document.hidden) return;
    // A phone that is saving power refuses, and sleeps as usual.
    held = navigator.wakeLock?.request("screen").catch(() => null);
  }
  function release() {
    held?.then((lock) => lock?.release());
    held = null;
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? release() : hold()));
  return (wanted) => {
    isWanted = wanted;
    if (wanted) hold();
    else release();
  };
}
