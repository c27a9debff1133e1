/** A card's meaning, shown over it while it is held or has the keyboard's focus. */

import { part, setText } from "../../../shared/dom.js";
import { GLANCE_MS } from "./holding.js";

const HOLD_MS = 450;
const MARGIN_PX = 4;

/**
 * `root` holds games/shared/board.html, whose cards keep their meanings in `data-translation`.
 * @param {HTMLElement} root
 * @returns {(card: HTMLElement) => void} Shows a card's meaning for a moment.
 */
export function meanings(root) {
  const grid = part(root, "board");
  const bubble = part(root, "meaning");
  let timer = 0;
  let wasHeld = false;

  /** @param {HTMLElement | null} card */
  function show(card) {
    clearTimeout(timer);
    // Setting `hidden` again would count as a change, and have the guard judge the page mid-tap.
    bubble.toggleAttribute("hidden", !card);
    if (!card) return;
    setText(bubble, card.dataset.translation ?? "");
    bubble.style.left = "0";
    const { x, y, width, bottom } = card.getBoundingClientRect();
    const room = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN_PX;
    const above = y - bubble.offsetHeight - MARGIN_PX;
    const centred = x + (width - bubble.offsetWidth) / 2;
    bubble.style.left = `${Math.max(MARGIN_PX, Math.min(centred, room))}px`;
    bubble.style.top = `${above < 0 ? bottom + MARGIN_PX : above}px`;
  }

  /** @param {Event} event */
  const cardOf = ({ target }) =>
    /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (target).closest("[data-translation]")
    );

  grid.addEventListener("pointerdown", (event) => {
    const card = cardOf(event);
    show(null);
    wasHeld = false;
    if (!card) return;
    timer = setTimeout(() => {
      wasHeld = true;
      show(card);
    }, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    grid.addEventListener(type, () => show(null));
  }
  // To look at a card is not to pick it.
  grid.addEventListener("click", (event) => wasHeld && event.detail && event.stopPropagation(), {
    capture: true,
  });
  grid.addEventListener("contextmenu", (event) => cardOf(event) && event.preventDefault());
  grid.addEventListener("focusin", (event) => {
    if (cardOf(event)?.matches(":focus-visible")) glance(cardOf(event));
  });

  /** @param {HTMLElement | null} card */
  function glance(card) {
    show(card);
    timer = setTimeout(() => show(null), GLANCE_MS);
  }
  return glance;
}
