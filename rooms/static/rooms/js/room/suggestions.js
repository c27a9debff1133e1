/** Anyone suggests the next game. Everyone sees the count, and the host chooses. */

import { onPress, part, setText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { isHosting } from "./device.js";
import { namesOf } from "./names.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function suggestions(send) {
  const root = part(document, "suggestions");
  const menu = part(root, "suggest", HTMLSelectElement);
  const titles = new Map([...menu.options].map(({ value, text }) => [value, text]));
  let isHost = false;
  let mine = "";

  const suggest = (/** @type {string} */ game) => send({ type: "suggest", game: game || null });
  menu.addEventListener("change", async () => {
    if (!(await suggest(menu.value))) menu.value = mine;
  });

  return ({ room, you }) => {
    const wanted = Object.entries(room.suggestions);
    isHost = isHosting({ room, you });
    const latest = wanted.find(([, fans]) => fans.includes(you.number))?.[0] ?? "";
    if (latest !== mine) menu.value = mine = latest;
    menu.hidden = isHost || you.muted;
    root.hidden = menu.hidden && !wanted.length;
    part(root, "suggested").hidden = !wanted.length;
    syncList(part(root, "suggested-games"), wanted, {
      template: "suggested-game",
      key: ([game]) => game,
      create(button, [game]) {
        onPress(button, () =>
          isHost ? send({ type: "configure", game }) : suggest(game === mine ? "" : game),
        );
      },
      update(button, [game, fans]) {
        setText(part(button, "title"), titles.get(game) ?? game);
        setText(part(button, "count"), fans.length);
        button.ariaPressed = String(game === (isHost ? room.settings.game : mine));
        button.title = fill(gettext("Suggested by %(names)s"), { names: namesOf(room, fans) });
        button.dataset.meaning = `${game} ${isHost}`;
      },
    });
  };
}
