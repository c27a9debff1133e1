/** The clue above the board, and the line of detail under it. */

import { part, setText } from "../dom.js";
import { widthInEms } from "./board.js";

/**
 * `root` holds games/shared/current_clue.html.
 * @param {HTMLElement} root
 * @param {string} clue
 * @param {string} detail
 */
export function drawCurrent(root, clue, detail) {
  const heading = part(root, "clue");
  setText(heading, clue);
  heading.style.setProperty("--ems", String(widthInEms(clue, heading)));
  setText(part(root, "detail"), detail);
}
