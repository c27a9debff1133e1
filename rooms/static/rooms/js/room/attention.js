/** Calling a player back in the tab's title, and on the app's icon, when it is their turn. */

import { fill, gettext } from "../../../shared/i18n.js";

/** @import { View } from "../types.js" */

/** @returns {(view: View) => void} */
export function attention() {
  let title = document.title;
  document.addEventListener("renewed", () => {
    title = document.title;
  });
  let wasMyTurn = false;
  return ({ match }) => {
    if (wasMyTurn !== Boolean(match?.your_turn)) document.dispatchEvent(new Event("turn-changed"));
    wasMyTurn = Boolean(match?.your_turn);
    document.title = match?.your_turn ? fill(gettext("Your turn! %(title)s"), { title }) : title;
  };
}
