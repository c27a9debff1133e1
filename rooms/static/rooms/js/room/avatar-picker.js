/** A player's own avatar in the header, and changing it. */

import { all, onPress, part, setData } from "../../../shared/dom.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function avatarPicker(send) {
  const dialog = part(document, "avatar-picker", HTMLDialogElement);
  const opener = part(document, "dress");
  const choices = all(dialog, "[value]");

  onPress(opener, () => dialog.showModal());
  onPress(part(dialog, "close"), () => dialog.close());
  document.addEventListener("called", () => dialog.close());
  for (const choice of choices) {
    onPress(choice, () => {
      send({ type: "dress", avatar: choice.getAttribute("value") });
      dialog.close();
    });
  }

  return ({ room, you }) => {
    const worn = room.members.find(({ number }) => number === you.number)?.avatar;
    opener.hidden = !worn;
    setData(part(opener, "avatar"), "avatar", worn);
    for (const each of choices) each.ariaPressed = String(each.getAttribute("value") === worn);
  };
}
