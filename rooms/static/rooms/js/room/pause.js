/** In a slow game: pausing the match, resuming it, and saying who has just lost a turn. */

import { onPress, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, listed } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { isHosting, playersHere } from "./device.js";

/** @import { Send, View } from "../types.js" */

const DAY = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "long",
  day: "numeric",
  month: "long",
});

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function pause(send) {
  const button = part(document, "pause-match");
  const notice = part(document, "match-paused");
  const resume = part(notice, "resume-match");
  onPress(button, () => send({ type: "pause" }));
  onPress(resume, () => send({ type: "resume" }));

  return ({ room, you, match }) => {
    const seated = room.seating.flatMap(({ members }) => members);
    const isPlayer = playersHere(you).some((number) => seated.includes(number));
    button.hidden = !(room.slow && room.playing && isPlayer && match?.awaits?.length);
    notice.hidden = !match?.pause;
    resume.hidden = !(isPlayer || isHosting({ room, you }));
    if (match?.pause) {
      const wording = gettext("Any player can resume the match. It goes on by itself on %(day)s.");
      const day = DAY.format(match.pause.until * 1000);
      setText(part(notice, "until"), fill(wording, { day }));
    }
    const losers = room.members.filter(({ number }) => match?.lost_turn?.includes(number));
    const names = listed(losers.map(({ name }) => isolated(name)));
    const lost = names && fill(gettext("Time ran out for %(names)s."), { names });
    showText(part(document, "lost-turn"), lost);
  };
}
