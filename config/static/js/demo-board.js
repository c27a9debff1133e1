/** A board of a few cards that teaches by being played. Its markup holds the key and the words. */

import { all, enable, onPress, part, setText } from "../shared/dom.js";
import { celebrate, play } from "../shared/moments.js";

for (const root of all(document, "[data-demo-board]")) {
  const cards = all(root, ".card");
  const say = (/** @type {string | undefined} */ text) => setText(part(root, "says"), text ?? "");
  const openBoard = (/** @type {boolean} */ isOpen) => {
    for (const card of cards) enable(card, isOpen && card.dataset.state === "open");
  };

  for (const clue of all(root, "[data-clue]")) {
    openBoard(false);
    onPress(clue, () => {
      const isReal = clue.dataset.clue === "real";
      say(clue.dataset.says);
      play(isReal ? "clue" : "miss");
      if (!isReal) return enable(clue, false);
      clue.ariaPressed = "true";
      openBoard(true);
    });
  }

  for (const card of cards) {
    onPress(card, () => {
      const kind = card.dataset.hides;
      Object.assign(card.dataset, { kind, state: "revealed" });
      card.classList.add("flipped");
      const isWon = !root.querySelector('[data-hides="crimson"][data-state="open"]');
      openBoard(!isWon);
      say(isWon ? root.dataset.won : card.dataset.says);
      if (isWon) celebrate();
      else play(kind === "crimson" ? "hit" : kind === "black" ? "black" : "miss");
    });
  }
}
