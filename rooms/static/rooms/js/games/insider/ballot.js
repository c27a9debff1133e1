/** The sealed ballot: choose a player, then seal the vote. At the deadline, a choice counts unsealed. */

import { onSubmit, part, setText, syncList } from "../../../../shared/dom.js";

/** @import { Piece } from "./types.js" */

/** @type {Piece} */
export function ballot(root, move) {
  const form = part(root, "ballot", HTMLFormElement);
  const vote = (/** @type {boolean} */ draft) =>
    move({ type: "vote", seat: new FormData(form).get("candidate"), draft });
  form.addEventListener("change", () => vote(true));
  onSubmit(form, () => vote(false));

  return ({ view, nameAt }) => {
    form.hidden = !view.actions.vote;
    syncList(part(form, "candidates"), view.actions.vote?.seat ?? [], {
      template: "insider-candidate",
      key: (seat) => seat,
      create(choice, seat) {
        const radio = part(choice, "candidate", HTMLInputElement);
        radio.value = seat;
        radio.checked = seat === view.you?.vote;
      },
      update: (choice, seat) => setText(part(choice, "player"), nameAt(seat)),
    });
  };
}
