/** The server's time. A device's own clock may be minutes out, so it is never read. */

import { fill, gettext } from "../../shared/i18n.js";

let offset = 0;

/** @param {number} seconds */
export function setServerTime(seconds) {
  offset = seconds - performance.now() / 1000;
}

/** @param {number} moment In seconds, by the server's clock. */
export function secondsUntil(moment) {
  return Math.max(0, Math.ceil(moment - offset - performance.now() / 1000));
}

/** @param {number} seconds */
export function clockFace(seconds) {
  const pad = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)}`;
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) {
    return fill(gettext("%(days)s d %(hours)s h"), {
      days: Math.floor(hours / 24),
      hours: hours % 24,
    });
  }
  const time = { hours, minutes: pad(minutes % 60) };
  return fill(gettext("%(hours)s h %(minutes)s min"), time);
}
