/** What the table can do about someone who is holding the match up. */

import { onPress, part, showText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { holdUp } from "../play/hold-up.js";
import { isHosting } from "./device.js";
import { meansToAddBot, meansToSit } from "./seat-changes.js";

/** @import { Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function holdUpActions(send) {
  const root = part(document, "hold-up-actions");
  const [sit, bot, choose] = ["take-seat", "stand-in", "choose-player"].map((name) =>
    part(root, name),
  );
  /** @type {Room} */
  let room;
  let seat = "";

  onPress(sit, () => meansToSit(room, seat) && send({ type: "sit", seat }));
  onPress(bot, () => meansToAddBot(room, seat) && send({ type: "add_bot", seat }));
  onPress(choose, () => document.dispatchEvent(new Event("open-players")));

  return ({ match, you, ...view }) => {
    room = view.room;
    const trouble = match && holdUp(room, match);
    root.hidden = !trouble;
    if (!trouble) return;
    seat = root.dataset.meaning = trouble.position.key;
    const isHost = isHosting({ room, you });
    sit.hidden = !you.can_sit.includes(seat);
    bot.hidden = !isHost || Boolean(room.no_bots);
    choose.hidden = !you.order;
    // The banner says who, unless it has this player's own turn to tell.
    const hasHost = room.takeover_at === null || room.slow;
    const advice = !you.order && hasHost && gettext("The host can give the seat to someone else.");
    const remedy = [match.your_turn && trouble.text, advice].filter(Boolean).join(" ");
    showText(part(root, "remedy"), remedy);
    root.hidden = !(remedy || you.order || you.can_sit.includes(seat));
  };
}
