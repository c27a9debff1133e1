/** A button that acts for as long as it is held. */

const HOLDING_KEYS = [" ", "Enter"];
export const GLANCE_MS = 4000;

/**
 * Follow a finger, a mouse or a key. A switch or a voice can only click, which holds for a moment.
 * @param {HTMLElement} button
 * @param {(isHeld: boolean) => void} onChange
 */
export function whileHeld(button, onChange) {
  let releasing = 0;
  /** @param {boolean} isHeld */
  function hold(isHeld) {
    clearTimeout(releasing);
    onChange(isHeld);
  }

  button.addEventListener("pointerdown", (event) => event.button === 0 && hold(true));
  for (const type of ["pointerup", "pointercancel", "pointerleave", "blur"]) {
    button.addEventListener(type, () => hold(false));
  }
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    button.addEventListener(type, (event) => {
      if (!HOLDING_KEYS.includes(event.key)) return;
      event.preventDefault();
      hold(type === "keydown");
    });
  }
  button.addEventListener("click", (event) => {
    if (event.detail || /** @type {PointerEvent} */ (event).pointerType) return;
    hold(true);
    releasing = setTimeout(() => hold(false), GLANCE_MS);
  });
  // A long press would otherwise open a menu, and cancel the hold.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
