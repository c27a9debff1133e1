/** Calling a player back in the tab's title when it is their turn. */

import { fill, gettext } from "../i18n.js";

/** @import { View } from "../types.js" */

/** @returns {(view: View) => void} */
export function attention() {
  const title = document.title;
  return ({ match }) => {
    document.title = match?.your_turn ? fill(gettext("Your turn! %(title)s"), { title }) : title;
  };
}
