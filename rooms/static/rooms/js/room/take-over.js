/** When the host is away, a helper may take their place, or anyone if there is none. */

import { onPress, part, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { holdUp } from "../play/hold-up.js";
import { secondsUntil } from "../time.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function takeOver(send) {
  const root = part(document, "take-over");
  const button = part(root, "become-host");
  const [above, below] = [part(document, "hold-up-actions"), part(document, "reactions")];
  /** @type {number | null} */
  let allowedAt = null;
  let isHeldUp = false;

  function draw() {
    const isAllowed = allowedAt !== null && secondsUntil(allowedAt) <= 0;
    root.hidden = !(isAllowed || (isHeldUp && allowedAt !== null));
    button.hidden = !isAllowed;
    const text = !isAllowed
      ? gettext("The host is away. If they are not back within a minute, you can become host.")
      : isHeldUp
        ? gettext("The host is away. As host, you could give the seat to someone else.")
        : gettext("The host is away.");
    setText(part(root, "host-away"), text);
  }
  setInterval(draw, 1000);
  onPress(button, () => send({ type: "take_over" }));

  return ({ room, you, match }) => {
    const isHeir = room.helpers.length ? you.order : !you.muted;
    allowedAt = isHeir ? room.takeover_at : null;
    isHeldUp = !room.slow && Boolean(match && holdUp(room, match));
    // While play goes on without them, it need not push the board down.
    const home = isHeldUp || !room.playing ? above : below;
    if (home.nextElementSibling !== root) home.after(root);
    draw();
  };
}
