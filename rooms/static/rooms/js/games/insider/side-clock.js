/** The shorter clock that can run during the hunt: a turn's, or a missing Master's. */

import { part, setText } from "../../dom.js";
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
  if (view.ends_at.master_away) return "The Master is away. The round is void in";
  if (view.on_turn === view.master) return "The next turn waits for the answer.";
  return view.on_turn === seat
    ? "Your turn ends in"
    : `${nameAt(view.on_turn ?? "")}'s turn ends in`;
}
