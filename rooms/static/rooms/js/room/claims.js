/** Someone on another device says "That's me". Those who may are asked to answer. */

import { onPress, part, setText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { inView } from "../play/in-view.js";
import { isHosting } from "./device.js";
import { namesOf } from "./names.js";

/** @import { Send, View } from "../types.js" */

/** The rest follow as these are answered, so that a flood can't bury the board. */
const MOST_SHOWN = 3;

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function claims(send) {
  const root = part(document, "claims");
  const vouched = part(document, "vouched");
  const bringIntoView = inView();

  onPress(part(vouched, "keep-claim"), () => send({ type: "review_claim", keep: true }));
  onPress(part(vouched, "undo-claim"), () => {
    const question = gettext("Remove your other devices from this room, and be its host here?");
    if (confirmed(question)) send({ type: "review_claim", keep: false });
  });

  return ({ room, you }) => {
    root.hidden = !you.claims.length;
    vouched.hidden = !you.vouched_by;
    const news = gettext("While you were away, %(names)s let another device in as you.");
    setText(
      part(vouched, "who-vouched"),
      fill(news, { names: namesOf(room, you.vouched_by ?? []) }),
    );
    bringIntoView([...you.claims.map(({ code }) => code), ...(you.vouched_by ? ["vouched"] : [])]);
    syncList(root, you.claims.slice(0, MOST_SHOWN), {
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
        const name = namesOf(room, [member]);
        const wording =
          member === you.number
            ? gettext("Another device, showing the code %(code)s, says that it is you.")
            : gettext("Another device, showing the code %(code)s, says that it is %(name)s.");
        setText(part(element, "request"), fill(wording, { name, code }));
        part(element, "about-vouching").hidden = member !== room.host || isHosting({ room, you });
      },
    });
  };
}
