/** "Keep order", in the Room tab. */

import { all, part } from "../../../shared/dom.js";
import { isHosting } from "../room/device.js";

/** @import { Send, View } from "../types.js" */
/** @typedef {"chat" | "filter" | "admission" | "seats_by_invitation"} Switch */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function switches(send) {
  const root = part(document, "order-switches");
  const boxes = /** @type {HTMLInputElement[]} */ (all(root, "input"));
  for (const box of boxes) {
    box.addEventListener("change", async () => {
      const wanted = box.checked;
      if (!(await send({ type: "configure", [box.name]: wanted }))) box.checked = !wanted;
    });
  }

  return (view) => {
    root.hidden = !view.you.order;
    for (const box of boxes) {
      box.checked = view.room.settings[/** @type {Switch} */ (box.name)];
      box.disabled = box.name === "filter" && !isHosting(view);
    }
  };
}
