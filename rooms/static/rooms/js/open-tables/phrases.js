/** Chat in set phrases. A message holds a phrase's English, and its button has the reader's words. */

import {
  all,
  copyOf,
  onPress,
  part,
  setData,
  setText,
  showText,
  syncList,
} from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { isReaction } from "../room/reactions.js";
import { isolated } from "../words.js";

/** @import { Message, Send } from "../types.js" */
/** @import { TableView } from "./types.js" */

const HEARD_MS = 4000;

/**
 * @param {Send} send
 * @returns {(view: TableView) => void}
 */
export function phrases(send) {
  const root = part(document, "phrases");
  const buttons = all(root, "button");
  const wordings = new Map(buttons.map((each) => [each.getAttribute("value"), each.textContent]));
  // On a phone the chat is below the board, so a new message is also shown over it.
  const heard = part(document, "live").appendChild(copyOf("heard"));
  /** @type {number | undefined} */
  let heardUpTo;
  let fading = 0;
  for (const each of buttons) {
    onPress(each, () => send({ type: "chat", text: each.getAttribute("value") }));
  }

  return ({ room, you, chat }) => {
    root.hidden = !you.may_chat;
    part(document, "muted").hidden = you.may_chat;
    const senderOf = (/** @type {Message} */ { member }) =>
      room.members.find(({ number }) => number === member);
    const nameIn = (/** @type {Message} */ message) =>
      senderOf(message)?.name ?? gettext("Former player");
    const textIn = (/** @type {Message} */ { text }) => wordings.get(text) ?? text;
    const messages = chat.filter((each) => !isReaction(each));
    syncList(part(document, "messages"), messages, {
      template: "message",
      key: ({ at, member, text }) => `${at} ${member} ${text}`,
      update(element, message) {
        setData(part(element, "avatar"), "avatar", senderOf(message)?.avatar);
        setText(part(element, "name"), nameIn(message));
        setText(part(element, "text"), textIn(message));
      },
    });

    const latest = messages.at(-1);
    if (latest && latest.at > (heardUpTo ?? latest.at) && latest.member !== you.number) {
      const line = { name: isolated(nameIn(latest)), text: textIn(latest) };
      showText(heard, fill(gettext("%(name)s: %(text)s"), line));
      clearTimeout(fading);
      fading = setTimeout(() => showText(heard, ""), HEARD_MS);
    }
    heardUpTo = chat.at(-1)?.at ?? 0;
  };
}
