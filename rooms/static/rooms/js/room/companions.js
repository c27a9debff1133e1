/** The players on this device: adding one, acting for one in the lobby, and letting one go. */

import { all, onPress, onSubmit, part, setData, setText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isolated } from "../words.js";
import { sharers } from "./device.js";

/** @import { Member, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function companions(send) {
  const root = part(document, "companions", HTMLDetailsElement);
  const form = part(root, "add-player", HTMLFormElement);
  const field = part(form, "player-name", HTMLInputElement);
  const offer = part(document, "own-phone", HTMLDialogElement);
  const [inLobby, inMatch] = [part(document, "seats"), part(document, "people")];

  onSubmit(form, async () => {
    const name = field.value;
    field.value = "";
    if (!(await send({ type: "add_player", name }))) field.value ||= name;
  });
  onPress(part(offer, "close"), () => offer.close());
  for (const event of ["called", "renewed"]) document.addEventListener(event, () => offer.close());

  /**
   * @param {HTMLElement} row
   * @param {Member} player
   */
  function wire(row, { number: member, name }) {
    const named = { name: isolated(name) };
    onPress(part(row, "act-for"), () => send({ type: "pass_device", member }));
    onPress(part(row, "drop"), () => {
      const question = fill(gettext("Take %(name)s out of this room?"), named);
      if (confirmed(question)) send({ type: "drop_player", member });
    });
    onPress(part(row, "move-out"), () => {
      const query = `?${new URLSearchParams({ nickname: name })}`;
      for (const code of offer.querySelectorAll("img")) code.src = code.dataset.address + query;
      for (const copy of all(offer, "[data-copies]")) copy.dataset.copies = `me/${query}`;
      const title = offer.querySelector("img")
        ? gettext("%(name)s: scan this with your phone")
        : gettext("Move to own phone: %(name)s");
      setText(part(offer, "who"), fill(title, named));
      offer.showModal();
    });
    for (const [control, wording] of Object.entries({
      "act-for": gettext("Act for %(name)s"),
      "move-out": gettext("Move to own phone: %(name)s"),
      drop: gettext("Remove %(name)s"),
    })) {
      part(row, control).ariaLabel = fill(wording, { name });
    }
  }

  return ({ room, you }) => {
    if (you.claims.length) offer.close();
    if (room.playing && inLobby.contains(root)) inMatch.after(root);
    if (!room.playing && !inLobby.contains(root)) inLobby.append(root);
    const players = sharers({ room, you });
    part(root, "about-acting").hidden = !players.length || room.playing;
    syncList(part(root, "on-this-device"), players, {
      template: "companion",
      key: ({ number, name }) => `${number} ${name}`,
      create: wire,
      update(row, { number, name, avatar }) {
        const actFor = part(row, "act-for", HTMLButtonElement);
        setData(part(row, "avatar"), "avatar", avatar);
        setText(part(row, "name"), name);
        actFor.ariaPressed = String(number === you.number);
        // In a match, the device changes hands only through the hand-over screen.
        actFor.disabled = room.playing;
        part(row, "move-out").hidden = part(row, "drop").hidden = number === you.device?.owner;
      },
    });
  };
}
