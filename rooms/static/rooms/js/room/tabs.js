/** Log, Chat, Players and Room. */

import { all, onPress, part, showText } from "../../../shared/dom.js";
import { isReaction } from "./reactions.js";

/** @import { View } from "../types.js" */

/** @returns {(view: View) => void} */
export function tabs() {
  const strip = part(document, "tabs");
  const buttons = all(strip, '[role="tab"]');
  const [log, chat, players] = buttons;
  const shortcut = part(document, "to-chat");
  let wasPlaying = false;
  let newest = 0;
  /** @type {number | undefined} */
  let readUpTo;

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const button of buttons) {
      button.ariaSelected = String(button === chosen);
      button.tabIndex = button === chosen ? 0 : -1;
      document
        .getElementById(button.getAttribute("aria-controls") ?? "")
        ?.toggleAttribute("hidden", button !== chosen);
    }
    if (chosen !== chat) return;
    readUpTo = newest;
    showUnread(0);
  }

  /** @param {number} count */
  function showUnread(count) {
    for (const each of [chat, shortcut]) showText(part(each, "unread"), count > 0 && String(count));
  }

  buttons.forEach((button, index) => {
    onPress(button, () => choose(button));
    button.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && buttons.at((index + step) % buttons.length);
      if (!next) return;
      choose(next);
      next.focus();
    });
  });
  choose(chat);
  readUpTo = undefined;

  // On a phone, the lobby pushes the tabs out of sight. The observer reports a frame late, so
  // a message that has just come needs a measurement.
  const side = part(document, "side");
  const isReadingChat = () =>
    chat.ariaSelected === "true" && side.getBoundingClientRect().top <= innerHeight;
  new IntersectionObserver(() => {
    if (newest && isReadingChat()) choose(chat);
  }).observe(side);
  onPress(shortcut, () => {
    choose(chat);
    chat.focus();
    strip.scrollIntoView();
  });

  // A game sends this when it is time to talk.
  document.addEventListener("open-chat", (event) => {
    choose(chat);
    if (/** @type {CustomEvent} */ (event).detail.focus) part(document, "chat-text").focus();
  });

  document.addEventListener("open-players", () => {
    choose(players);
    players.focus();
    strip.scrollIntoView();
  });

  return (view) => {
    newest = view.chat.at(-1)?.at ?? 0;
    if (readUpTo === undefined || (newest > readUpTo && isReadingChat())) readUpTo = newest;
    const isTyping = document.activeElement?.matches("input");
    if (view.room.playing && !wasPlaying && !isTyping) choose(log);
    wasPlaying = view.room.playing;
    shortcut.hidden = view.room.playing;
    showUnread(view.chat.filter((each) => each.at > (readUpTo ?? 0) && !isReaction(each)).length);
  };
}
