/**
 * A tap does what the person saw it would do, or nothing. Every control on the page ignores taps for
 * a moment after it appears, moves, changes its meaning or is tapped.
 *
 * A control's meaning is its text, unless it or an ancestor states one in `data-meaning`.
 * `data-unguarded` exempts a control.
 */

import { all } from "../../shared/dom.js";

/** Longer than a slow double tap, and than it takes to stop a thumb that is on its way. */
const MOMENT_MS = 600;
const SLIGHT_SHIFT_PX = 8;
const CONTROLS = `:is(button, a[href], summary, select,
  label:has([type="checkbox"], [type="radio"])):not([data-unguarded])`;
const OUT_OF_USE = '[aria-disabled="true"], :disabled, details:not([open]) > :not(summary) *';

/** @typedef {{x: number, y: number, meaning: string}} Sighting */

/** @type {Map<HTMLElement, Sighting>} */
let sightings = new Map();
/** @type {Map<HTMLElement, {timer: number, ignoresKeys: boolean}>} */
const settling = new Map();
/** @type {Element | null} */
let underFinger = null;
let isJumping = false;

/**
 * Ask before something that shows a secret or can't be undone.
 * @param {string} question
 */
export function confirmed(question) {
  const answer = confirm(question);
  // The second half of a double tap on the dialog would land on whatever it covered.
  for (const control of sightings.keys()) settle(control);
  return answer;
}

/**
 * The change just drawn to this control is the one that the person asked for, so it needs no pause.
 * @param {HTMLElement} control
 */
export function vouchFor(control) {
  const [before, now] = [sightings.get(control), sight(control)];
  if (now) sightings.set(control, { ...(before ?? now), meaning: now.meaning });
}

/**
 * @param {HTMLElement} control
 * @returns {Sighting | null}
 */
function sight(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  if (!width || control.matches(OUT_OF_USE)) return null;
  const stated = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  // The centre stays put while a card flips or swells.
  return { x: x + width / 2, y: y + height / 2, meaning: stated ?? control.textContent ?? "" };
}

/** @param {{mayMove?: boolean}} [options] */
function survey({ mayMove = false } = {}) {
  const earlier = sightings;
  sightings = new Map();
  for (const control of all(document, CONTROLS)) {
    const now = sight(control);
    if (now) sightings.set(control, now);
  }
  for (const [control, { x, y, meaning }] of sightings) {
    const before = earlier.get(control);
    if (before?.meaning !== meaning) settle(control, control === document.activeElement);
    else if (!mayMove && Math.hypot(x - before.x, y - before.y) > SLIGHT_SHIFT_PX) settle(control);
  }
}

/**
 * @param {HTMLElement} control
 * @param {boolean} [ignoresKeys] A key follows the focus, so only a change under it can mislead.
 */
function settle(control, ignoresKeys = false) {
  const running = settling.get(control);
  clearTimeout(running?.timer);
  const timer = setTimeout(() => {
    settling.delete(control);
    control.removeAttribute("data-settling");
    control.style.pointerEvents = "";
  }, MOMENT_MS);
  settling.set(control, { timer, ignoresKeys: ignoresKeys || Boolean(running?.ignoresKeys) });
  control.toggleAttribute("data-settling", true);
  // Unlike aria-disabled, this does not flicker, and screen readers say nothing of it.
  control.style.pointerEvents = "none";
}

/** @param {MouseEvent} event */
function judge(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const control = /** @type {HTMLElement | null} */ (target.closest(CONTROLS));
  if (!control) return;
  const isTap = event.detail > 0;
  // A phone hands a tap that hit nothing to the nearest control.
  const isStray = settling.size > 0 && !control.contains(underFinger);
  if (isTap ? settling.has(control) || isStray : settling.get(control)?.ignoresKeys) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  isJumping = control.matches('[href^="#"]');
  // A label has yet to pass the tap on to its field.
  if (!control.matches("label") || target.matches("input")) settle(control);
}

addEventListener("click", judge, true);
addEventListener(
  "pointerdown",
  ({ clientX, clientY }) => {
    underFinger = document.elementFromPoint(clientX, clientY);
  },
  true,
);
addEventListener(
  "scroll",
  () => {
    // People know where their own scrolling takes things.
    survey({ mayMove: !isJumping });
    isJumping = false;
  },
  true,
);
new ResizeObserver(() => survey()).observe(document.body);
new MutationObserver(() => survey()).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open", "disabled", "aria-disabled", "data-meaning"],
});
// Or a double tap on a control that is settling would zoom the page.
document.documentElement.style.touchAction = "manipulation";
