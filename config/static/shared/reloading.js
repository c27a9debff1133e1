/** Reloading a page that is out of date, at a moment when that costs the player nothing. */

import { remember, remembered } from "./storage.js";

const CHECK_MS = 1000;
/** While a deploy is under way, servers of two releases may each call the other's page outdated. */
const AT_MOST_EVERY_MS = 60_000;

let waiting = 0;

export function hasDraft() {
  return [...document.querySelectorAll("input")].some(
    (field) => field.type === "text" && field.value !== field.defaultValue,
  );
}

/** @param {() => boolean} isIdle */
export function reloadWhenFree(isIdle) {
  clearInterval(waiting);
  waiting = setInterval(() => {
    const isTooSoon = Math.abs(Date.now() - remembered("renewed-at", 0)) < AT_MOST_EVERY_MS;
    if (isTooSoon || hasDraft() || !isIdle()) return;
    remember("renewed-at", Date.now());
    location.reload();
  }, CHECK_MS);
}
