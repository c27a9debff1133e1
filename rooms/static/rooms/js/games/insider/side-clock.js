/** The shorter clock that can run during the hunt: a turn's, or a missing Master's. */

import { part, setText } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { countdown } from "../../play/countdown.js";

/** @import { Piece, Round } from "./types.js" */

/** @type {Piece} */
export function sideClock(root) {
  const box = part(root, "side-clock");
  const showClock = countdown(part(box, "side-clock-face"));
  return (round) => {
    const { ends_at, on_turn } = round.view;
    const deadline = ends_at.master_away ?? ends_at.turn ?? null;
    // It stays between turns, so that nothing moves under a finger.
    box.hidden = !(deadline || on_turn);
    setText(part(box, "side-clock-label"), box.hidden ? "" : label(round));
    showClock(deadline);
  };
}

/** @param {Round} round */
function label({ view, seat, nameAt }) {
  // Translators: a clock follows this line, and the two that end with "ends in".
  if (view.ends_at.master_away) return gettext("The Master is away. The match ends in");
  if (view.on_turn === view.master) return gettext("The next turn waits for the answer.");
  return view.on_turn === seat
    ? gettext("Your turn ends in")
    : fill(gettext("%(name)s's turn ends in"), { name: nameAt(view.on_turn ?? "") });
}
