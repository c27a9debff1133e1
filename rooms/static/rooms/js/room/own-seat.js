/** During a match: which team you are on or, if you are watching, where you could sit. */

import { all, onPress, part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { teams } from "../play/teams.js";
import { benchName, namesOf, seatName } from "./names.js";
import { meansToSit } from "./seat-changes.js";

/** @import { Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function ownSeat(send) {
  const label = part(document, "own-seat");
  const watching = part(document, "watching");
  const lineup = part(document, "teams");
  const drawTeams = teams(lineup);
  /** @type {Room} */
  let latest;
  const sit = (/** @type {string} */ seat) =>
    meansToSit(latest, seat) && send({ type: "sit", seat });

  return (view) => {
    const { room, you } = view;
    // A game without a board lists its own players.
    lineup.hidden = !(room.playing && view.match?.board_shape);
    drawTeams(view);
    latest = room;
    const positions = room.playing ? room.seating : [];
    const own = positions.find((position) => position.members.includes(you.number));
    showText(label, own?.side && fill(gettext("You: %(seat)s"), { seat: benchName(own) }));
    setData(label, "team", own?.side);

    watching.hidden = !room.playing || Boolean(own) || !you.number;
    const lost = gettext("You are no longer %(seat)s. You are in line for the next match.");
    setText(
      part(watching, "why-watching"),
      you.lost_seat
        ? fill(lost, { seat: seatName(room, you.lost_seat) })
        : gettext("You are watching."),
    );
    showText(part(document, "mixed-devices"), mixedDevicesText(room));
    const free = own ? [] : positions.filter((position) => you.can_sit.includes(position.key));
    part(watching, "offer").hidden = !free.length;
    const isKept = room.settings.seats_by_invitation && !you.order;
    part(watching, "no-seat").hidden = free.length > 0 || isKept;
    for (const each of all(document, "[data-seats-kept]")) each.hidden = !isKept;
    syncList(part(watching, "free-seats"), free, {
      template: "free-seat",
      key: (position) => position.key,
      create: (button, { key }) => onPress(button, () => sit(key)),
      update(button, position) {
        setText(button, benchName(position));
        setData(button, "team", position.side);
      },
    });
  };
}

/** @param {Room} room */
export function mixedDevicesText(room) {
  const wording = gettext("%(names)s share a device, and must not look at each other's secrets.");
  return room.mixed_devices.map((each) => fill(wording, { names: namesOf(room, each) })).join(" ");
}
