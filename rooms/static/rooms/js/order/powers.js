/** Whom this device may act on, and the one act that is offered in two places. */

import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isHosting } from "../room/device.js";

/** @import { Send, View } from "../types.js" */

/**
 * The host may act on any other person, and a helper on any who does not keep order too.
 * @param {View} view
 * @param {number} number
 */
export function mayActOn({ room, you }, number) {
  const member = room.members.find((each) => each.number === number);
  if (!you.order || number === room.host || member?.bot || member?.screen) return false;
  return isHosting({ room, you }) || !room.helpers.includes(number);
}

/**
 * @param {Send} send
 * @param {number} member
 * @param {number} at
 */
export const deleteMessage = async (send, member, at) =>
  confirmed(gettext("Delete this message for everyone?")) &&
  send({ type: "delete_message", member, at });
