/** The sealed ballot: choose a player, then seal the vote. */

import { onSubmit, part, setText, syncList } from "../../dom.js";

/** @import { Piece } from "./types.js" */

/** @type {Piece} */
export function ballot(root, move) {
  const form = part(root, "ballot", HTMLFormElement);
  onSubmit(form, () => move({ type: "vote", seat: new FormData(form).get("candidate") }));

  return ({ view, nameAt }) => {
    form.hidden = !view.actions.vote;
    syncList(part(form, "candidates"), view.actions.vote?.seat ?? [], {
      template: "insider-candidate",
      key: (seat) => seat,
      create: (choice, seat) => part(choice, "candidate").setAttribute("value", seat),
      update: (choice, seat) => setText(part(choice, "player"), nameAt(seat)),
    });
  };
}
