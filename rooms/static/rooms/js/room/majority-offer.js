/** Offers the host of a large team to have it agree on each guess. */

import { onPress, part } from "../../../shared/dom.js";
import { remember, remembered } from "../../../shared/storage.js";
import { isHosting } from "./device.js";

/** @import { Send, View } from "../types.js" */

const ANSWERED = "majority-answered-at";
const ASK_AGAIN_AFTER_MS = 12 * 60 * 60 * 1000;

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function majorityOffer(send) {
  const root = part(document, "majority-offer");
  let isAnswered = Date.now() - remembered(ANSWERED, 0) < ASK_AGAIN_AFTER_MS;

  onPress(part(root, "want-majority"), () => send({ type: "configure", majority: true }));
  onPress(part(root, "no-majority"), () => {
    isAnswered = root.hidden = true;
    remember(ANSWERED, Date.now());
  });

  return (view) => {
    // A host who turns it off again is not asked at once to turn it on.
    isAnswered ||= view.room.settings.majority;
    root.hidden = isAnswered || !(view.room.large_team && isHosting(view));
  };
}
