/** Offers the host of a room that has outgrown its game to split it into tables. */

import { onPress, part } from "../../../shared/dom.js";
import { isHosting } from "../room/device.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function split(send) {
  const root = part(document, "splitting");
  onPress(part(root, "split"), () => send({ type: "split" }));
  return (view) => {
    root.hidden = !(view.room.can_split && isHosting(view));
  };
}
