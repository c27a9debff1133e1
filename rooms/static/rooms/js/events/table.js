/** At one of an event's tables: finding it, the round's clock, and what to do on finishing. */

import { onPress, part, setData, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, wordedField } from "../../../shared/i18n.js";
import { play } from "../../../shared/moments.js";
import { Connection } from "../connection.js";
import { countdown } from "../play/countdown.js";
import { holdUp } from "../play/hold-up.js";
import { inView } from "../play/in-view.js";
import { teams } from "../play/teams.js";
import { benchName, namesOf } from "../room/names.js";
import { stageTitle } from "./wording.js";

/** @import { Send, View } from "../types.js" */
/** @import { AtTable } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function table(send) {
  const [gathering, finished] = [part(document, "gathering"), part(document, "table-done")];
  const showRoundClock = countdown(part(document, "round-clock"));
  const showDealClock = countdown(part(gathering, "deal-clock"));
  const drawTeams = teams(part(gathering, "lineup"));
  const bringIntoView = inView();
  let announced = "";
  onPress(part(finished, "play-for-fun"), () => send({ type: "play_for_fun" }));
  stayInTheHall();

  return (view) => {
    const { room, you, match } = view;
    const event = /** @type {AtTable} */ (room.event);
    const isGathering = !match && Boolean(event.deals_at || event.stage === "gathering");
    showRoundClock(event.stage === "gathering" ? null : event.ends_at);
    showText(part(document, "announcement"), event.announcement);
    if (event.announcement && event.announcement !== announced) play("clue");
    announced = event.announcement;
    bringIntoView(announced ? [announced] : []);
    showText(part(document, "table-notice"), notice(view, event));

    gathering.hidden = !isGathering;
    setText(part(gathering, "round-title"), stageTitle(event));
    showDealClock(event.paused ? null : event.deals_at);
    if (isGathering) drawTeams(view);
    const own = room.seating.find(({ members }) => members.includes(you.number));
    const role = own?.side && fill(gettext("You: %(seat)s"), { seat: benchName(own) });
    showText(part(gathering, "own-place"), role);
    setData(part(gathering, "own-place"), "team", own?.side);

    const isOpen = event.stage === "playing" && !event.paused;
    finished.hidden = isGathering || room.playing;
    setText(part(finished, "done-news"), isOpen ? whileYouWait(room) : stageTitle(event));
    part(finished, "meanwhile").hidden = !isOpen;
    const recap = part(finished, "table-recap", HTMLAnchorElement);
    recap.hidden = !match?.outcome;
    recap.href = match?.outcome?.recap ?? "";
  };
}

/**
 * @param {View} view
 * @param {AtTable} event
 */
function notice({ room, match }, { counts, deals_at: dealsAt }) {
  if (room.abandoned) {
    return dealsAt
      ? gettext("Someone has come or gone, so this table starts again.")
      : gettext("This match could not be finished, so it gives no points.");
  }
  if (!(match && room.playing)) return "";
  if (!counts) return gettext("This match is just for fun. It gives no points.");
  const trouble = holdUp(room, match);
  const remedy = gettext("If they are not back soon, the match will go on without them.");
  // The banner says who, unless it has this player's own turn to tell.
  return trouble && (match.your_turn ? `${trouble.text} ${remedy}` : remedy);
}

/** @param {View["room"]} room */
function whileYouWait(room) {
  const leads = room.seating.filter(({ side, capacity }) => side && capacity === 1);
  const news = gettext("Other tables are still playing.");
  if (!leads.length) return news;
  const names = namesOf(
    room,
    leads.flatMap(({ members }) => members),
  );
  const role = wordedField(leads[0], "label");
  return `${news} ${fill(gettext("Next as %(role)s: %(names)s."), { role, names })}`;
}

/** A host or helper who is at a table still counts as there, and hears when they are needed. */
function stayInTheHall() {
  const call = part(document, "needed-in-hall");
  if (!call.dataset.socket) return;
  const ignore = () => {};
  new Connection(call.dataset.socket, {
    onView({ you: { claims, order } }) {
      call.hidden = !(claims.length || order?.waiting_count || order?.reports.length);
    },
    onLiveness: ignore,
    onRefusal: ignore,
    onShutOut: ignore,
    onOutdated: ignore,
  });
}
