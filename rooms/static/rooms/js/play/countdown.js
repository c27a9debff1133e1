import { setData, showText } from "../../../shared/dom.js";
import { play } from "../../../shared/moments.js";
import { clockFace, secondsUntil } from "../time.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

/**
 * @param {HTMLElement} face
 * @returns {(deadline: number | null) => void}
 */
export function countdown(face) {
  /** @type {number | null} */
  let deadline = null;
  function tick() {
    // A game's own clock leaves the page with its match.
    if (!face.isConnected) clearInterval(ticking);
    const left = deadline ? secondsUntil(deadline) : null;
    const isTicking = left && left <= TICKING_SECONDS && face.textContent !== clockFace(left);
    if (isTicking && face.closest('[data-mood="mine"]')) play("tick");
    showText(face, left !== null && clockFace(left));
    setData(face, "urgent", left !== null && left <= URGENT_SECONDS ? "yes" : "");
  }
  const ticking = setInterval(tick, 250);
  return (moment) => {
    deadline = moment;
    tick();
  };
}
