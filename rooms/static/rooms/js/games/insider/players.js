/** Who is playing, what is public about them, and who is still awaited. */

import { part, setData, setText, showText, syncList } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";

/** @import { InsiderView, Piece } from "./types.js" */

/** @type {Partial<Record<InsiderView["phase"], {one: string, tally: string}>>} */
const DONE = {
  briefing: { one: gettext("ready"), tally: gettext("%(done)s of %(total)s ready") },
  discussion: {
    one: gettext("ready to vote"),
    tally: gettext("%(done)s of %(total)s ready to vote"),
  },
  ballot: { one: gettext("voted"), tally: gettext("%(done)s of %(total)s voted") },
};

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
      progress && fill(progress.tally, { done: done.length, total: view.players.length }),
    );
    syncList(part(box, "player-list"), view.players, {
      template: "insider-player",
      update(chip, seat) {
        const isDone = done.includes(seat);
        const isGuesser = seat === guesser && !view.solve;
        setText(part(chip, "player"), nameAt(seat));
        showText(
          part(chip, "duty"),
          seat === master ? gettext("Master") : isGuesser && gettext("final guesser"),
        );
        setText(part(chip, "progress"), isDone ? `, ${progress?.one}` : "");
        setData(chip, "done", isDone ? "yes" : "");
        chip.ariaCurrent = seat === on_turn ? "true" : null;
      },
    });
  };
}
