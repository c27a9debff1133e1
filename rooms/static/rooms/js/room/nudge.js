/** In a slow game, a player who is waiting can have an alert sent, once a turn. */

import { enable, onPress, part, setText } from "../../../shared/dom.js";
import { fill, gettext, listed } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { playersHere } from "./device.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function nudge(send) {
  const button = part(document, "send-nudge");
  onPress(button, () => send({ type: "nudge" }));

  return ({ room, you, match }) => {
    const seats = room.seating.filter(({ key }) => match?.awaits?.flat().includes(key));
    const awaited = room.members.filter(
      ({ number, bot }) => !bot && seats.some(({ members }) => members.includes(number)),
    );
    const isHere = awaited.some(({ number }) => playersHere(you).includes(number));
    button.hidden = !(room.slow && room.playing && you.seat && awaited.length) || isHere;
    const wording = match?.nudged ? gettext("Nudged %(names)s") : gettext("Nudge %(names)s");
    setText(button, fill(wording, { names: listed(awaited.map(({ name }) => isolated(name))) }));
    enable(button, !match?.nudged);
  };
}
