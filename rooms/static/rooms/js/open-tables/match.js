/** The match at an open table, and how this player's own seat stands. */

import { onPress, part, setData, setText, showText } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { stage } from "../play/stage.js";
import { teams } from "../play/teams.js";
import { benchName } from "../room/names.js";

/** @import { Member, Send } from "../types.js" */
/** @import { TableView } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: TableView) => void}
 */
export function match(send) {
  const [label, lineup, notice] = ["own-seat", "teams", "own-news"].map((name) =>
    part(document, name),
  );
  const drawStage = stage(send);
  const drawTeams = teams(lineup);
  onPress(part(notice, "accept-bot"), () => send({ type: "accept_bot" }));

  return (view) => {
    const { room, you } = view;
    const labelled = { ...view, room: { ...room, members: room.members.map(shownAsBot) } };
    part(document, "loading").hidden = true;
    drawStage(labelled);
    drawTeams(labelled);
    lineup.hidden = !room.playing;

    const own = room.seating.find(({ members }) => members.includes(you.number));
    showText(label, own?.side && fill(gettext("You: %(seat)s"), { seat: benchName(own) }));
    setData(label, "team", own?.side);
    const text = room.playing ? ownNews(view) : "";
    notice.hidden = !text;
    setText(part(notice, "own-news-text"), text);
    part(notice, "accept-bot").hidden = !room.open_table.offers_bot;
    part(document, "pause-offer").hidden = !(room.playing && you.open_table.may_pause);
  };
}

/**
 * So that no line of the game lets a bot pass for a stranger.
 * @param {Member} member
 */
function shownAsBot(member) {
  const name = fill(gettext("%(name)s (bot)"), { name: member.name });
  return member.bot ? { ...member, name } : member;
}

/** @param {TableView} view */
function ownNews({ room, you, match }) {
  if (!you.seat) return gettext("You will take over from a bot when its turn ends.");
  if (room.open_table.offers_bot) return gettext("Nobody has come yet. A bot can be your partner.");
  if (room.slow && room.seating.some(({ members }) => !members.length)) {
    return match?.your_turn
      ? gettext("Make your move. The next person who asks for Slow Duet will be your partner.")
      : gettext(
          "You can go now. When a partner has played, “Your games” on the home page will say so.",
        );
  }
  return you.open_table.missed_turns
    ? gettext("Your time ran out. If that happens again in this match, you lose your seat.")
    : "";
}
