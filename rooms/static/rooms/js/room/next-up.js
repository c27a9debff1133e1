/** Turns go round: who is next, and asking to be next or to pass. */

import { onPress, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext, wordedField } from "../../../shared/i18n.js";
import { namesOf } from "./names.js";

/** @import { Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function nextUp(send) {
  const root = part(document, "next-up");
  const button = part(root, "wish");
  const [inLobby, inMatch] = [part(document, "company"), part(document, "teams")];
  let turn = "";
  onPress(button, () => send({ type: "wish", turn }));

  return ({ room, you }) => {
    const home = room.playing ? inMatch : inLobby;
    if (home.nextElementSibling !== root) home.after(root);
    const next = room.next_up;
    const hasNewLeads = next?.leads.some(({ member, seat }) =>
      room.roster[seat]?.every((each) => each !== member),
    );
    // While a Spymaster's place is in doubt, that is the one thing to settle.
    const isInDoubt = room.deals[0]?.stepping_up.length;
    root.hidden = Boolean(isInDoubt) || !(you.can_wish || next?.resting.length || hasNewLeads);
    setText(part(root, "who-is-next"), whoIsNext(room));

    const hasAsked = you.wish === you.can_wish;
    turn = hasAsked ? "" : you.can_wish;
    const label = you.can_wish === "next" ? gettext("Me next") : gettext("Not me");
    showText(button, you.can_wish && label);
    button.ariaPressed = String(hasAsked);
  };
}

/** @param {Room} room */
function whoIsNext(room) {
  const { leads = [], joining = [], resting = [] } = room.next_up ?? {};
  const leaders = leads.map(({ member }) => member);
  const role = leads.length ? wordedField(leads[0], "label") : "";
  /** @type {[number[], string][]} */
  const lines = [
    [leaders, gettext("Next as %(role)s: %(names)s.")],
    [joining, ngettext("%(names)s comes in next.", "%(names)s come in next.", joining.length)],
    [
      resting,
      ngettext(
        "%(names)s sits out the next match.",
        "%(names)s sit out the next match.",
        resting.length,
      ),
    ],
  ];
  return lines
    .filter(([numbers]) => numbers.length)
    .map(([numbers, wording]) => fill(wording, { role, names: namesOf(room, numbers) }))
    .join(" ");
}
