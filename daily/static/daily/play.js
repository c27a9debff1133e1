/** A daily game. The page at the same address shows its result. */

import "../rooms/js/play/tools.js";
import { goLive } from "../rooms/js/live.js";
import { stage } from "../rooms/js/play/stage.js";
import { onPress, part } from "../shared/dom.js";

// Long enough to see the last card turn over.
const LAST_LOOK_MS = 2500;

const seeResult = part(document, "see-result", HTMLAnchorElement);
const skip = part(document, "skip");
const send = goLive((view) => {
  drawStage(view);
  const isOver = !view.match || view.match.outcome;
  skip.hidden = Boolean(isOver || view.match?.your_turn);
  if (isOver && seeResult.hidden) {
    seeResult.hidden = false;
    setTimeout(() => location.replace(seeResult.href), LAST_LOOK_MS);
  }
});
const drawStage = stage(send);

onPress(skip, () => send({ type: "hurry" }));
// So does any tap on the board that has no other use.
part(document, "stage").addEventListener("click", ({ target }) => {
  const isIdleCard = target instanceof Element && target.closest('.card[aria-disabled="true"]');
  if (isIdleCard && !skip.hidden) skip.click();
});
