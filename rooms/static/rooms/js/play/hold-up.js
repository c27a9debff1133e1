/** Who is holding a match up by not being there. */

import { fill, gettext, listed, ngettext } from "../../../shared/i18n.js";
import { benchName, isAway } from "../room/names.js";
import { isolated } from "../words.js";

/** @import { Bench, Match, Room } from "../types.js" */

/**
 * @param {Room} room
 * @param {Match} match
 * @returns {{text: string, bench: Bench} | null}
 */
export function holdUp(room, { awaits = [], deserted }) {
  if (!room.playing || deserted) return null;
  for (const seats of awaits) {
    const benches = room.seating.filter(({ key }) => seats.includes(key));
    const sitters = room.members.filter(({ number }) =>
      benches.some(({ members }) => members.includes(number)),
    );
    if (sitters.some((each) => !isAway(each, room))) continue;
    const [bench] = benches;
    const wording = sitters.length
      ? ngettext(
          "Waiting for %(names)s, who is away.",
          "Waiting for %(names)s, who are away.",
          sitters.length,
        )
      : gettext("Waiting for someone to play as %(seat)s.");
    const names = listed(sitters.map(({ name }) => isolated(name)));
    return { text: fill(wording, { names, seat: benchName(bench) }), bench };
  }
  return null;
}
