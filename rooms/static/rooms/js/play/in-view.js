/** Whatever needs a player comes into view, with its clock. Both are at the top of the page. */

/** @returns {(calls: string[]) => void} Takes all that calls for the player. A new one scrolls. */
export function inView() {
  /** @type {string[]} */
  let heard = [];
  return (calls) => {
    const isNew = calls.some((call) => !heard.includes(call));
    heard = calls;
    if (!isNew) return;
    document.dispatchEvent(new Event("called"));
    scrollTo(0, 0);
    // Or the keyboard would cover it, and the next letter would scroll back. The draft stays.
    const field = document.activeElement;
    const floor = visualViewport?.height ?? innerHeight;
    if (field instanceof HTMLInputElement && field.getBoundingClientRect().top > floor) {
      field.blur();
    }
  };
}
