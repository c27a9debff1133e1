/** The Room tab: names, the lock, and ways out. */

import { onPress, onSubmit, part } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function manage(send) {
  const root = part(document, "manage");
  const locked = part(root, "locked", HTMLInputElement);
  const majority = part(root, "majority", HTMLInputElement);
  const abandon = part(root, "abandon");
  const restart = part(root, "restart-series");
  const showMyName = nameForm(part(root, "rename", HTMLFormElement), "rename", send);
  const showRoomName = nameForm(part(root, "name-room", HTMLFormElement), "name_room", send);
  let match = 0;
  let isShared = false;

  locked.addEventListener("change", () => send({ type: "lock_room", locked: locked.checked }));
  majority.addEventListener("change", () =>
    send({ type: "configure", majority: majority.checked }),
  );
  onPress(abandon, () => {
    const question = gettext(
      "Abandon this match? It will count for nobody, and History will say that you abandoned it.",
    );
    if (confirmed(question)) send({ type: "abandon", match });
  });
  onPress(restart, () => {
    if (confirmed(gettext("Start the series again from 0–0?"))) send({ type: "restart_series" });
  });
  onPress(part(root, "leave"), () => {
    const question = isShared
      ? gettext("Leave this room? Everyone on this device will give up their seat.")
      : gettext("Leave this room? Your seat will be given up.");
    if (confirmed(question)) send({ type: "leave" });
  });

  return (view) => {
    const { room, you } = view;
    match = view.match?.number ?? 0;
    isShared = Boolean(you.device);
    locked.checked = room.locked;
    majority.checked = room.settings.majority;
    part(root, "during-match").hidden = !room.playing;
    abandon.hidden = !room.playing;
    restart.hidden = room.playing || !room.series || Boolean(room.series.winner);
    showRoomName(room.name);
    showMyName(room.members.find((member) => member.number === you.number)?.name ?? "");
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {string} type
 * @param {Send} send
 */
function nameForm(form, type, send) {
  const field = part(form, "new-name", HTMLInputElement);
  onSubmit(form, () => send({ type, name: field.value }));
  return (/** @type {string} */ name) => {
    // Only a change of name replaces what is being typed.
    if (field.defaultValue !== name) field.value = field.defaultValue = name;
  };
}
