/** Offers alerts when they would help: while waiting in a slow game, or after a missed turn. */

import { onPress, part } from "../../../shared/dom.js";
import { remember, remembered } from "../../../shared/storage.js";
import { playersHere } from "./device.js";

/** @import { View } from "../types.js" */

const DECLINED = "alerts-declined-at";
const LEFT_ALONE_MS = 30 * 24 * 60 * 60 * 1000;
const SETTLED_IN_MS = 15_000;
const MISSED_MS = 20_000;

/** @returns {(view: View) => void} */
export function alertsOffer() {
  const root = part(document, "alerts-offer");
  let hasSettledIn = false;
  let isWaitingSlowly = false;
  let hasMissedTurn = false;
  let isMyTurn = false;
  let unseenSince = 0;
  let hasOffered = Date.now() - remembered(DECLINED, 0) < LEFT_ALONE_MS;

  async function offerIfUseful() {
    if (hasOffered || isMyTurn || !(hasMissedTurn || (hasSettledIn && isWaitingSlowly))) return;
    hasOffered = true;
    /** @type {import("../../../accounts/js/alerts.js")} */
    const { alertsState, offerAlerts } = await import(root.dataset.module ?? "");
    const state = await alertsState();
    if (state === "off" || state === "install") offerAlerts(root, state, () => root.remove());
  }

  function settleIn() {
    hasSettledIn = true;
    offerIfUseful();
  }
  setTimeout(settleIn, SETTLED_IN_MS);
  addEventListener("click", settleIn, { once: true });
  document.addEventListener("visibilitychange", () => {
    hasMissedTurn ||= unseenSince > 0 && Date.now() - unseenSince > MISSED_MS;
    unseenSince = 0;
  });
  onPress(part(root, "not-now"), () => {
    remember(DECLINED, Date.now());
    root.remove();
  });

  return ({ room, you, match }) => {
    const mine = playersHere(you);
    const isSeated = room.seating.some(({ members }) =>
      members.some((each) => mine.includes(each)),
    );
    isMyTurn = Boolean(match?.your_turn);
    isWaitingSlowly = room.slow && isSeated;
    unseenSince = isMyTurn && document.hidden ? unseenSince || Date.now() : 0;
    offerIfUseful();
  };
}
