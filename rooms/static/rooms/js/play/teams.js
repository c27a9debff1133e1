/** Who is on each side, kept in sight during a match. */

import { part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { gettext, wordedField } from "../../../shared/i18n.js";
import { isAway } from "../room/names.js";

/** @import { PublicView } from "../types.js" */

/**
 * `root` is rooms/teams.html's.
 * @param {HTMLElement} root
 * @returns {(view: PublicView) => void}
 */
export function teams(root) {
  return ({ room, match, you }) => {
    const awaited = match?.awaits?.flat() ?? [];
    const sides = [...new Set(room.seating.map(({ side }) => side))];
    syncList(root, sides, {
      template: "team",
      key: (side) => side,
      update(list, side) {
        const sitters = room.seating
          .filter((position) => position.side === side)
          .flatMap((position) =>
            room.members.flatMap((each) =>
              position.members.includes(each.number) ? { ...each, position } : [],
            ),
          );
        setData(list, "team", side);
        syncList(part(list, "teammates"), sitters, {
          template: "teammate",
          key: ({ number }) => number,
          update(chip, sitter) {
            const { number, name, avatar, position } = sitter;
            const duty = side && position.capacity === 1 && wordedField(position, "label");
            setData(part(chip, "avatar"), "avatar", avatar);
            setText(part(chip, "teammate"), name);
            const remark = number === you?.number ? gettext("(you)") : duty;
            showText(part(chip, "duty"), isAway(sitter, room) ? gettext("(away)") : remark);
            setData(chip, "hasDuty", duty ? "yes" : "");
            chip.ariaCurrent = awaited.includes(position.key) ? "true" : null;
          },
        });
      },
    });
  };
}
