/** In a match, a seat shows its secrets for good, so a change of seat is confirmed first. */

import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isolated } from "../words.js";
import { benchName } from "./names.js";

/** @import { Room } from "../types.js" */

/**
 * @param {Room} room
 * @param {string} seat Empty to watch.
 */
export function meansToSit({ playing, seating }, seat) {
  if (!playing) return true;
  const position = seating.find(({ key }) => key === seat);
  if (!position) return confirmed(gettext("Give up your seat in this match?"));
  const question = gettext("Play as %(seat)s? You will see any secrets that this seat has.");
  return confirmed(fill(question, { seat: benchName(position) }));
}

/**
 * @param {Room} room
 * @param {string} name
 * @param {string} seat Empty to watch.
 */
export function meansToMove({ playing, seating }, name, seat) {
  if (!playing) return true;
  const position = seating.find(({ key }) => key === seat);
  const question = position
    ? gettext("Move %(name)s to %(seat)s? They will see any secrets that this seat has.")
    : gettext("Take %(name)s out of this match?");
  return confirmed(
    fill(question, { name: isolated(name), seat: position ? benchName(position) : "" }),
  );
}

/**
 * @param {Room} room
 * @param {string} seat
 */
export function meansToAddBot({ playing, seating }, seat) {
  const position = seating.find(({ key }) => key === seat);
  if (!(playing && position)) return true;
  return confirmed(fill(gettext("Let a bot play as %(seat)s?"), { seat: benchName(position) }));
}
