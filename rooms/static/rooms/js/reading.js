/** Someone who is reading a page of the room is there, and is called back when play needs them. */

import "./room/rules.js";
import { all, part, setText } from "../../shared/dom.js";
import { fill, gettext } from "../../shared/i18n.js";
import { Connection } from "./connection.js";
import { seatName } from "./room/names.js";
import { following } from "./streaming/following.js";

/** @import { View } from "./types.js" */

const root = part(document, "reading");
const call = part(root, "called-back");
const follow = following(root);
/** @type {View | undefined} */
let first;
let hasWaited = false;

// The rules open over this page, as they do over the game.
for (const link of all(document, '.site-footer a[href*="/rules/"]')) link.dataset.rules = "";

/** @param {View} view */
function onView(view) {
  const { room, you, match } = view;
  follow(view);
  first ??= view;
  const table = you.event?.table?.key;
  const isNewMatch = table
    ? table !== first.you.event?.table?.key
    : room.playing && room.matches_played !== first.room.matches_played;
  // A slow turn that they came with can wait. One that comes now brings a reader no alert.
  hasWaited ||= !match?.your_turn;
  const isMyTurn = Boolean(match?.your_turn) && (hasWaited || !room.slow);
  call.hidden = !(isNewMatch || isMyTurn);
  const news = you.seat
    ? gettext("The next match has begun, and you are %(seat)s.")
    : gettext("The next match has begun.");
  setText(
    part(call, "why-called"),
    isMyTurn ? gettext("It is your turn.") : fill(news, { seat: seatName(room, you.seat) }),
  );
}

/** An open table may have moved them, and its address leads to where they now have a seat. */
function onShutOut() {
  if ("openTable" in root.dataset) call.querySelector("a")?.click();
}

const ignore = () => {};
new Connection(root.dataset.socket ?? "", {
  onView,
  onLiveness: ignore,
  onRefusal: ignore,
  onShutOut,
  onOutdated: ignore,
});
