/** An event's own page. It sends a phone on to its table, and otherwise says how things stand. */

import { onPress, part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext, wordedField } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { controls } from "./controls.js";
import { overview } from "./overview.js";
import { isInARound, pointsText } from "./wording.js";

/** @import { Send, View } from "../types.js" */
/** @import { InHall, Own } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function hall(send) {
  const root = part(document, "own-part");
  const toTable = part(root, "to-table", HTMLAnchorElement);
  const wish = part(root, "lead-wish", HTMLSelectElement);
  let me = 0;
  const drawOverview = overview((card, { key }) =>
    onPress(part(card, "visit"), () => send({ type: "assign", member: me, seat: key })),
  );
  const drawControls = controls(send);
  // Whoever comes back from their table to look at the others is not sent straight there again.
  let visited = new URLSearchParams(location.search).get("from");
  wish.addEventListener("change", () => send({ type: "wish", turn: wish.value }));

  return (view) => {
    const { room, you } = view;
    const event = /** @type {InHall | undefined} */ (room.event);
    if (!(event && you.event)) return;
    const { table, standings } = you.event;
    if (table && table.key !== visited) location.replace(toTable.href);
    visited = table?.key ?? null;

    me = you.number;
    const plays = room.seating.some(({ members }) => members.includes(me));
    setData(document.body, "role", you.order ? (plays ? "host" : "host-only") : "player");
    drawOverview(view);
    drawControls(view, event);
    showText(part(root, "own-news"), !you.order && ownNews(event, you.event, plays));
    const back = table && { name: wordedField(table, "name") };
    showText(toTable, back && fill(gettext("Go to your table: %(name)s"), back));
    syncList(part(root, "own-standings"), isInARound(event) ? [] : standings, {
      template: "own-standing",
      update(line, { name, avatar, place, points }) {
        const wording = gettext("%(name)s: place %(place)s, with %(points)s");
        setData(part(line, "face"), "avatar", avatar);
        const about = { name: isolated(name), place, points: pointsText(points) };
        setText(part(line, "own-place"), fill(wording, about));
      },
    });
    part(root, "wishing").hidden = !you.can_wish || isInARound(event) || event.stage === "podium";
    if (wish.dataset.wish !== you.wish) wish.value = wish.dataset.wish = you.wish;
  };
}

/**
 * @param {InHall} event
 * @param {Own} own
 * @param {boolean} plays
 */
function ownNews(event, { table }, plays) {
  if (event.stage === "podium" || table) return "";
  if (!plays) return gettext("You are watching.");
  if (event.stage === "lobby")
    return gettext("You are in! Keep this page open. It will take you to your table.");
  const isOpen = event.stage === "gathering" || event.stage === "playing";
  return isOpen && !event.paused
    ? gettext("We are finding you a table.")
    : gettext("Keep this page open. It will take you to your next table.");
}
