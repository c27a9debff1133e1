/** The big screen's code and QR, which the room or this browser may keep hidden. */

import { onPress, part, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { remember, remembered } from "../../../shared/storage.js";

/** @import { PublicView } from "../types.js" */

const PUT_AWAY = "invitation-put-away";

/** @returns {(view: PublicView) => void} */
export function invitation() {
  const root = part(document, "invitation");
  const toggle = part(document, "toggle-invitation");
  let isPutAway = remembered(PUT_AWAY, false);

  function draw() {
    root.hidden = toggle.hidden || isPutAway;
    setText(toggle, isPutAway ? gettext("Show the invitation") : gettext("Hide the invitation"));
  }

  onPress(toggle, () => {
    isPutAway = !isPutAway;
    remember(PUT_AWAY, isPutAway);
    draw();
  });

  return ({ room }) => {
    toggle.hidden = room.locked || room.code_hidden;
    draw();
  };
}
