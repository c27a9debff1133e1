/** Who sits where: in the lobby, and among the players during a match. */

import { all, onPress, part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { isHosting } from "./device.js";
import { benchName, drawName, isAway } from "./names.js";
import { meansToAddBot, meansToMove, meansToSit } from "./seat-changes.js";

/** @import { Position, Member, Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function seating(send) {
  const [inLobby, inMatch] = all(document, '[data-part="seating"]');
  const strength = part(document, "bot-strength", HTMLSelectElement);
  /** @type {Room} */
  let room;

  /** @param {Member} bot */
  function dismiss({ name, number }) {
    if (meansToMove(room, name, "")) send({ type: "kick", member: number });
  }

  return (view) => {
    room = view.room;
    const [shown, other] = view.room.playing ? [inMatch, inLobby] : [inLobby, inMatch];
    other.replaceChildren();
    syncList(shown, view.room.seating, {
      template: "position",
      key: (position) => position.key,
      create(element, { key }) {
        onPress(part(element, "sit"), () => {
          const seat = "mine" in element.dataset ? "" : key;
          if (meansToSit(room, seat)) send({ type: "sit", seat });
        });
        onPress(part(element, "add-bot"), () => {
          if (meansToAddBot(room, key))
            send({ type: "add_bot", seat: key, strength: strength.value });
        });
      },
      update(element, position) {
        drawBench(element, position, view);
        drawSitters(part(element, "sitters"), position, view, dismiss);
      },
    });
  };
}

/**
 * @param {HTMLElement} element
 * @param {Position} position
 * @param {View} view
 */
function drawBench(element, position, { room, you }) {
  const isMine = position.members.includes(you.number);
  setData(element, "team", position.side);
  setData(element, "mine", isMine ? "yes" : "");
  setText(part(element, "label"), benchName(position));

  const hasRoom = position.members.length !== position.capacity;
  const sitter = room.members.find(({ number }) => number === position.members[0]);
  const isEmptyChair = sitter && isAway(sitter, room);
  const botOffer = hasRoom ? gettext("Add a bot") : isEmptyChair && gettext("Swap for a bot");
  const offers = {
    sit: isMine ? gettext("Leave seat") : you.can_sit.includes(position.key) && gettext("Sit here"),
    "add-bot": isHosting({ room, you }) && !room.no_bots && botOffer,
  };
  for (const [name, offer] of Object.entries(offers)) {
    showText(part(element, name), offer);
    const about = { action: offer || "", seat: benchName(position) };
    part(element, name).ariaLabel = fill(gettext("%(action)s: %(seat)s"), about);
  }
}

/**
 * @param {HTMLElement} list
 * @param {Position} position
 * @param {View} view
 * @param {(bot: Member) => void} onDismiss
 */
function drawSitters(list, position, { room, you }, onDismiss) {
  const sitters = room.members.filter((member) => position.members.includes(member.number));
  syncList(list, sitters, {
    template: "sitter",
    key: (member) => member.number,
    create: (element, member) => onPress(part(element, "dismiss"), () => onDismiss(member)),
    update(element, member) {
      drawName(element, member, you.number, room);
      const dismiss = part(element, "dismiss");
      dismiss.hidden = !(member.bot && isHosting({ room, you }));
      dismiss.ariaLabel = fill(gettext("Remove %(name)s"), { name: member.name });
    },
  });
}
