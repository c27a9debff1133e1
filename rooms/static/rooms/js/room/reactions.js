/** A reaction is a message of one emoji, so it is open to just those who may chat. */

import { all, copyOf, onPress, part, setData, setText } from "../../../shared/dom.js";

/** @import { Message, Send, View } from "../types.js" */

const SHOWN_MS = 2500;
const buttons = all(document, "[data-reaction]");

/** @param {Message} message */
export const isReaction = ({ text }) => buttons.some((each) => each.dataset.reaction === text);

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function reactions(send) {
  const [row, sky] = [part(document, "reactions"), part(document, "sky")];
  /** @type {Set<string> | undefined} */
  let seen;
  let newest = 0;
  for (const each of buttons)
    onPress(each, () => send({ type: "chat", text: each.dataset.reaction }));

  return ({ room, you, match, chat }) => {
    row.hidden = !(match && you.may_chat);
    const keyOf = (/** @type {Message} */ { at, member, text }) => `${at} ${member} ${text}`;
    // Deleting a message can bring an older one back into the list.
    const fresh = chat.filter((each) => seen?.has(keyOf(each)) === false && each.at >= newest);
    for (const message of fresh.filter(isReaction)) {
      const balloon = sky.appendChild(copyOf("balloon"));
      const sender = room.members.find(({ number }) => number === message.member);
      setData(part(balloon, "avatar"), "avatar", sender?.avatar);
      setText(part(balloon, "emoji"), message.text);
      setTimeout(() => balloon.remove(), SHOWN_MS);
    }
    seen = new Set(chat.map(keyOf));
    newest = chat.at(-1)?.at ?? newest;
  };
}
