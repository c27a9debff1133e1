/** Between matches, the big screen shows everyone who has come, in type that shrinks to fit. */

import { part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { wordedField } from "../../../shared/i18n.js";
import { isAway } from "../room/names.js";

/** @import { PublicView } from "../types.js" */

/** @returns {(view: PublicView) => void} */
export function waiting() {
  const root = part(document, "waiting");
  const list = part(root, "arrivals");

  return ({ room, match }) => {
    root.hidden = Boolean(match);
    if (match) return;
    const people = room.members
      .filter((each) => each.present && !each.screen)
      .map((each) => {
        const place = room.seating.findIndex(({ members }) => members.includes(each.number));
        return { ...each, place: place < 0 ? room.seating.length : place };
      })
      .sort((one, other) => one.place - other.place);
    // About twice as many rows as columns suits names on a wide screen.
    const columns = Math.max(2, Math.ceil(Math.sqrt(people.length / 2)));
    list.style.setProperty("--columns", String(columns));
    syncList(list, people, {
      template: "arrival",
      key: ({ number }) => number,
      update(chip, person) {
        const position = room.seating.at(person.place);
        const hasDuty = position?.side && position.capacity === 1;
        setData(chip, "team", position?.side);
        setData(part(chip, "avatar"), "avatar", person.avatar);
        setData(part(chip, "avatar"), "away", isAway(person, room) ? "yes" : "");
        setText(part(chip, "name"), wordedField(person, "name"));
        showText(part(chip, "duty"), hasDuty && wordedField(position, "label"));
      },
    });
  };
}
