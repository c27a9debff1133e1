/** Playing beside bots: how fast they move, and who gives Duet's first clue. */

import { onPress, part } from "../../../shared/dom.js";
import { isHosting } from "./device.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function bots(send) {
  const pace = part(document, "bot-pace");
  const quick = part(pace, "quick-bots", HTMLInputElement);
  const letBotOpen = part(document, "let-bot-open");
  let claimedIn = 0;
  let matchNumber = 0;

  quick.addEventListener("change", () => send({ type: "pace_bots", quick: quick.checked }));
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

  return ({ room, you, match }) => {
    const hasBots = room.members.some(({ bot, present }) => bot && present);
    pace.hidden = !(hasBots && room.playing && isHosting({ room, you }));
    quick.checked = room.quick_bots;
    matchNumber = match?.number ?? 0;
    letBotOpen.hidden = !(match?.bot_may_open && you.seat);
  };
}
