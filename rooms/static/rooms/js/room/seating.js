/** Who sits where: in the lobby, and among the players during a match. */

import { all, onPress, part, setData, setText, showText, syncList } from "../dom.js";
import { benchName, drawName } from "./names.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function seating(send) {
  const [inLobby, inMatch] = all(document, '[data-part="seating"]');

  return ({ room, you }) => {
    const [shown, other] = room.playing ? [inMatch, inLobby] : [inLobby, inMatch];
    other.replaceChildren();
    syncList(shown, room.seating, {
      template: "bench",
      key: (bench) => bench.key,
      create(element, { key }) {
        onPress(part(element, "sit"), () => {
          send({ type: "sit", seat: "mine" in element.dataset ? "" : key });
        });
      },
      update(element, bench) {
        const isMine = bench.members.includes(you.number);
        const sit = part(element, "sit");
        setData(element, "team", bench.team);
        setData(element, "mine", isMine ? "yes" : "");
        setText(part(element, "label"), benchName(bench));
        showText(sit, isMine ? "Stand up" : you.can_sit.includes(bench.key) && "Sit here");
        sit.ariaLabel = `${sit.textContent}: ${benchName(bench)}`;
        syncList(
          part(element, "sitters"),
          room.members.filter((member) => bench.members.includes(member.number)),
          {
            template: "sitter",
            key: (member) => member.number,
            update: (sitter, member) => drawName(sitter, member, you.number),
          },
        );
      },
    });
  };
}
