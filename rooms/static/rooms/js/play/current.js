/** The clue above the board, and the line of detail under it. */

import { part, setText } from "../dom.js";
import { showFitted } from "./fitting.js";

/**
 * `root` holds games/shared/current_clue.html.
 * @param {HTMLElement} root
 * @param {string} clue
 * @param {string} detail
 */
export function drawCurrent(root, clue, detail) {
  showFitted(part(root, "clue"), clue, part(root, "current"));
  setText(part(root, "detail"), detail);
}
