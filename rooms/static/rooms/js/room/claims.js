/** Someone on another device says "That's me". The host answers, or whoever has the name. */

import { onPress, part, setText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { inView } from "../play/in-view.js";
import { isolated } from "../words.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function claims(send) {
  const root = part(document, "claims");
  const bringIntoView = inView();

  return ({ room, you }) => {
    root.hidden = !you.claims.length;
    bringIntoView(you.claims.map(({ code }) => code));
    syncList(root, you.claims, {
      template: "claim",
      key: ({ member, code }) => `${member} ${code}`,
      create(element, claim) {
        const question = gettext("That device will play in this seat, and see all that it sees.");
        const answer = (/** @type {boolean} */ grant) =>
          send({ type: "answer_claim", ...claim, grant });
        onPress(part(element, "grant"), () => confirmed(question) && answer(true));
        onPress(part(element, "decline"), () => answer(false));
      },
      update(element, { member, code }) {
        const name = isolated(room.members.find(({ number }) => number === member)?.name ?? "");
        const wording =
          member === you.number
            ? gettext("Another device, showing the code %(code)s, says that it is you.")
            : gettext("Another device, showing the code %(code)s, says that it is %(name)s.");
        setText(part(element, "request"), fill(wording, { name, code }));
      },
    });
  };
}
