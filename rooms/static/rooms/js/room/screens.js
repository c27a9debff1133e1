/** The TVs that show the room. They are not players, and the host can only let them in or out. */

import { onPress, part, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext, wordedField } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isHosting } from "./device.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function screens(send) {
  const invite = part(document, "invite-screen");
  const invited = part(document, "screen-invited");
  let count = 0;
  onPress(invite, async () => {
    const isInvited = await send({ type: "invite_screen" });
    showText(invited, isInvited && gettext("One big screen can join in the next five minutes."));
  });

  /**
   * @param {number} member
   * @param {string} name
   */
  function remove(member, name) {
    const question = gettext("Remove %(name)s from this room for good?");
    if (confirmed(fill(question, { name }))) send({ type: "kick", member });
  }

  return ({ room, you }) => {
    const isHost = isHosting({ room, you });
    const present = room.members.filter((each) => each.present && each.screen);
    invite.hidden = !(isHost && room.locked);
    if (invite.hidden || present.length > count) showText(invited, "");
    count = present.length;
    syncList(part(document, "screens"), present, {
      template: "screen",
      key: ({ number }) => number,
      create: (row, screen) =>
        onPress(part(row, "remove-screen"), () =>
          remove(screen.number, wordedField(screen, "name")),
        ),
      update(row, screen) {
        setText(part(row, "screen-name"), wordedField(screen, "name"));
        showText(part(row, "screen-state"), !screen.online && gettext("(away)"));
        part(row, "remove-screen").hidden = !you.order;
      },
    });
  };
}
