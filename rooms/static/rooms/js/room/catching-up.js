/** What has happened in the room since this device last showed it. */

import { onPress, part, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { remember, remembered } from "../../../shared/storage.js";
import { drawEntries } from "../play/log.js";

/** @import { LogEntry, View } from "../types.js" */

/**
 * @typedef {object} Sight
 * @property {string} room Its path.
 * @property {number} at
 * @property {number} ended How many matches had ended.
 * @property {number} match
 * @property {number[]} turns How many guesses each had, and one more for a timeout.
 */

const STORE = "last-seen";
const ROOMS_KEPT = 30;
const LIVE_ABSENCE_MS = 2 * 60 * 1000;
/** A phone that wakes shows its old view until the socket is back. */
const RETURNING_MS = 5000;

const sights = () => remembered(STORE, /** @type {Sight[]} */ ([]));

/** @param {LogEntry} turn */
const progress = ({ items = [], hasTimedOut = false }) => items.length + Number(hasTimedOut);

/** @returns {(view: View) => void} */
export function catchingUp() {
  const root = part(document, "catching-up");
  const room = location.pathname;
  /** @type {View} */
  let view;
  /** @type {{match: number, log: LogEntry[]}} */
  let drawn = { match: 0, log: [] };
  /** @type {Sight | undefined} */
  let before;
  let returnedAt = 0;

  function comeBack() {
    before = sights().find((each) => each.room === room);
    returnedAt = Date.now();
  }

  /** @returns {Sight | null} Null while the match is still being drawn. */
  function sight() {
    const match = view?.match?.number ?? 0;
    if (!view || (match && match !== drawn.match)) return null;
    const turns = match ? drawn.log.map(progress) : [];
    const ended = view.room.matches_played - Number(view.room.playing);
    return { room, at: Date.now(), ended, match, turns };
  }

  /** @param {Sight | null} now */
  function keep(now) {
    const others = sights().filter((each) => each.room !== room);
    if (now) remember(STORE, [now, ...others].slice(0, ROOMS_KEPT));
  }

  function look() {
    const now = sight();
    if (!now || document.hidden) return;
    keep(now);
    if (!before || !(view.room.slow || returnedAt - before.at > LIVE_ABSENCE_MS)) return;
    if (Date.now() - returnedAt < RETURNING_MS) draw(root, before, now, drawn.log);
  }

  function dismiss() {
    before = undefined;
    root.hidden = true;
  }

  comeBack();
  onPress(part(root, "caught-up"), dismiss);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return keep(sight());
    comeBack();
    look();
  });
  part(document, "stage").addEventListener("drawn", (event) => {
    drawn = /** @type {CustomEvent} */ (event).detail;
    look();
  });

  return (latest) => {
    // Whoever has played their turn has caught up.
    if (view?.match?.your_turn && !latest.match?.your_turn && !document.hidden) dismiss();
    if (!view) returnedAt = Date.now();
    view = latest;
    if (!view.match) look();
  };
}

/**
 * @param {HTMLElement} root
 * @param {Sight} before
 * @param {Sight} now
 * @param {LogEntry[]} log
 */
function draw(root, before, now, log) {
  const seen = before.match === now.match ? before.turns : [];
  const turns = log.slice(0, now.turns.length).filter((_, turn) => now.turns[turn] !== seen[turn]);
  // The one on the table tells of its own ending.
  const count = now.ended - before.ended - Number(now.match > 0 && now.match === now.ended);
  const ended = ngettext("%(count)s match has ended.", "%(count)s matches have ended.", count);
  showText(part(root, "ended"), count > 0 && fill(ended, { count }));
  part(root, "to-history").hidden = count < 1;
  // Notes may hold what only one player on a shared device may know.
  drawEntries(
    part(root, "missed"),
    turns.map(({ team, title, items, hasTimedOut }) => ({
      team,
      title,
      items,
      notes: hasTimedOut ? [gettext("Time ran out")] : [],
    })),
  );
  root.hidden = !(turns.length || count > 0);
}
