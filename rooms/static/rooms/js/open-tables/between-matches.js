/** When the next match begins, and going on together in a private room instead. */

import { enable, onPress, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { countdown } from "../play/countdown.js";
import { namesOf } from "../room/names.js";

/** @import { Send } from "../types.js" */
/** @import { TableView } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: TableView) => void}
 */
export function betweenMatches(send) {
  const root = part(document, "between");
  const [together, ready] = [part(root, "together"), part(root, "ready")];
  const recap = part(root, "recap", HTMLAnchorElement);
  const showClock = countdown(part(root, "deal-clock"));
  onPress(ready, () => send({ type: "ready" }));
  onPress(together, () => send({ type: "play_together", wanted: together.ariaPressed !== "true" }));

  return (view) => {
    const { room, you, match } = view;
    const table = room.open_table;
    root.hidden = room.playing;
    showClock(table.deals_at);
    setText(part(root, "next-deal"), nextDeal(table.people_needed));
    showText(part(root, "company"), !match && company(view));
    part(root, "other-ways").hidden = !table.people_needed;

    const isReady = table.ready.includes(you.number);
    ready.hidden = Boolean(table.people_needed);
    setText(ready, isReady ? gettext("Waiting for the others") : gettext("Start now"));
    enable(ready, !isReady);
    together.hidden = !you.open_table.may_go_private;
    together.ariaPressed = String(table.together.includes(you.number));
    showText(part(root, "about-together"), !together.hidden && aboutTogether(view));
    recap.hidden = !match?.outcome;
    recap.href = match?.outcome?.recap ?? "";
  };
}

/** @param {number} count */
function nextDeal(count) {
  if (!count) return gettext("The next match begins in");
  const wording = ngettext(
    "Waiting for %(count)s more player.",
    "Waiting for %(count)s more players.",
    count,
  );
  return fill(wording, { count });
}

/** @param {TableView} view */
function company({ room, you }) {
  const me = fill(gettext("Your name here is %(name)s."), { name: namesOf(room, [you.number]) });
  const { bots_fill_in: hasBots, people_needed: needed } = room.open_table;
  if (needed) return `${me} ${gettext("Bots can't fill the seats at this table.")}`;
  const isShort = room.seating.some(({ members }) => !members.length);
  const bots = gettext("Bots take the empty seats until more people come.");
  return hasBots && isShort ? `${me} ${bots}` : me;
}

/** @param {TableView} view */
function aboutTogether({ room, you }) {
  const { together } = room.open_table;
  if (together.includes(you.number)) {
    return gettext("You have asked for a private room. You go there if someone else asks too.");
  }
  if (!together.length) {
    return gettext(
      "Those who press “Play again together” get a private room, where you can type in the chat.",
    );
  }
  const wording = ngettext(
    "%(names)s would like to go on in a private room, where you can type in the chat.",
    "%(names)s would like to go on in a private room, where you can type in the chat.",
    together.length,
  );
  return fill(wording, { names: namesOf(room, together) });
}
