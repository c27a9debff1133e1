/** The clue above the board, and the line of detail under it. */

import { part, setText } from "../../../shared/dom.js";
import { mayMove } from "../../../shared/moments.js";
import { showFitted } from "./fitting.js";

const ARRIVAL = { opacity: [0, 1, 1], transform: ["scale(0.4)", "scale(1.15)", "none"] };

/**
 * `root` holds games/shared/current_clue.html.
 * @param {HTMLElement} root
 * @param {string} clue
 * @param {string} detail
 */
export function drawCurrent(root, clue, detail) {
  const holder = part(root, "clue");
  if (clue && holder.dataset.clue !== clue && mayMove()) holder.animate(ARRIVAL, 350);
  holder.dataset.clue = clue;
  showFitted(holder, clue, part(root, "current"));
  setText(part(root, "detail"), detail);
}
