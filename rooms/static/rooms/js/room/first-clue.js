/** Who gives Duet's first clue, when the partner is a bot. */

import { onPress, part } from "../../../shared/dom.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function firstClue(send) {
  const letBotOpen = part(document, "let-bot-open");
  let claimedIn = 0;
  let matchNumber = 0;

  onPress(letBotOpen, () => send({ type: "first_clue", by: "bot" }));
  part(document, "stage").addEventListener("drawn", () => {
    const clueForm = document.querySelector(".clue-form");
    if (clueForm && clueForm.nextElementSibling !== letBotOpen) clueForm.after(letBotOpen);
  });
  // Typing a clue, or marking its cards, tells the bot to wait.
  for (const type of ["input", "click"]) {
    part(document, "game").addEventListener(type, ({ target }) => {
      if (letBotOpen.hidden || target === letBotOpen || claimedIn === matchNumber) return;
      claimedIn = matchNumber;
      send({ type: "first_clue", by: "me" });
    });
  }

  return ({ you, match }) => {
    matchNumber = match?.number ?? 0;
    letBotOpen.hidden = !(match?.bot_may_open && you.seat);
  };
}
