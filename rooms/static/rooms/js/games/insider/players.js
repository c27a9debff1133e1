/** Who is playing, what is public about them, and who is still awaited. */

import { part, setData, setText, showText, syncList } from "../../dom.js";

/** @import { InsiderView, Piece } from "./types.js" */

/** @type {Partial<Record<InsiderView["phase"], string>>} */
const DONE = { briefing: "ready", discussion: "ready to vote", ballot: "voted" };

/** @type {Piece} */
export function players(root) {
  const box = part(root, "round-players");
  return ({ view, nameAt }) => {
    const { phase, done, master, guesser, on_turn } = view;
    const progress = DONE[phase];
    box.hidden = phase === "over";
    part(box, "primer").hidden = phase !== "choosing" && phase !== "briefing";
    showText(
      part(box, "tally"),
      progress && `${done.length} of ${view.players.length} ${progress}`,
    );
    syncList(part(box, "player-list"), view.players, {
      template: "insider-player",
      update(chip, seat) {
        const isDone = done.includes(seat);
        const isGuesser = seat === guesser && !view.solve;
        setText(part(chip, "player"), nameAt(seat));
        showText(part(chip, "duty"), seat === master ? "Master" : isGuesser && "final guesser");
        setText(part(chip, "progress"), isDone ? `, ${progress}` : "");
        setData(chip, "done", isDone ? "yes" : "");
        chip.ariaCurrent = seat === on_turn ? "true" : null;
      },
    });
  };
}
