/** Playing beside bots: how fast they move, and who gives Duet's first clue. */

import { part } from "../../../shared/dom.js";
import { isHosting } from "./device.js";
import { firstClue } from "./first-clue.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function bots(send) {
  const pace = part(document, "bot-pace");
  const quick = part(pace, "quick-bots", HTMLInputElement);
  const drawFirstClue = firstClue(send);
  quick.addEventListener("change", () => send({ type: "pace_bots", quick: quick.checked }));

  return (view) => {
    const { room, you } = view;
    const hasBots = room.members.some(({ bot, present }) => bot && present);
    pace.hidden = !(hasBots && room.playing && isHosting({ room, you }));
    quick.checked = room.quick_bots;
    drawFirstClue(view);
  };
}
