/** The host's controls for a stream: the room's code, and the link for watching. */

import { onPress, part } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isHosting } from "../room/device.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function streamingControls(send) {
  const root = part(document, "streaming");
  const hide = part(root, "hide-code", HTMLInputElement);
  const make = part(root, "make-watch-link");

  hide.addEventListener("change", () => send({ type: "hide_code", hidden: hide.checked }));
  onPress(part(root, "new-code"), async () => {
    const question = gettext(
      "Change the room's code? Everyone who is in the room stays. Old invitations stop working.",
    );
    if (confirmed(question))
      part(root, "code-changed").hidden = !(await send({ type: "new_code" }));
  });
  onPress(make, () => send({ type: "new_watch_link" }));
  for (const [button, type] of [
    ["replace-watch-link", "new_watch_link"],
    ["end-watch-link", "end_watch_link"],
  ]) {
    const question = gettext("Everyone who is watching by this link will be cut off. Go on?");
    onPress(part(root, button), () => confirmed(question) && send({ type }));
  }

  return (view) => {
    const { code_hidden: isHidden, watch_link: hasLink } = view.room;
    root.hidden = !(hasLink || isHosting(view));
    hide.checked = isHidden;
    make.hidden = hasLink;
    part(root, "has-watch-link").hidden = !hasLink;
  };
}
