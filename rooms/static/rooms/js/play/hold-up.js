/** Who is holding a match up by not being there. */

import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { benchName, isAway } from "../room/names.js";
import { isolated, shortList } from "../words.js";

/** @import { Position, Match, Room } from "../types.js" */

/**
 * @param {Room} room
 * @param {Match} match
 * @returns {{text: string, position: Position} | null}
 */
export function holdUp(room, { awaits = [], deserted }) {
  if (!room.playing || deserted) return null;
  for (const seats of awaits) {
    const positions = room.seating.filter(({ key }) => seats.includes(key));
    const sitters = room.members.filter(({ number }) =>
      positions.some(({ members }) => members.includes(number)),
    );
    if (sitters.some((each) => !isAway(each, room))) continue;
    const [position] = positions;
    const wording = sitters.length
      ? ngettext(
          "Waiting for %(names)s, who is away.",
          "Waiting for %(names)s, who are away.",
          sitters.length,
        )
      : gettext("Waiting for someone to play as %(seat)s.");
    const names = shortList(sitters.map(({ name }) => isolated(name)));
    return { text: fill(wording, { names, seat: benchName(position) }), position };
  }
  return null;
}
