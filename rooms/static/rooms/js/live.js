/** Connect a page to its room, and tell the player how that is going. */

import "./guard.js";
import { part, showText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { reloadWhenFree } from "../../shared/reloading.js";
import { Connection } from "./connection.js";
import { following } from "./streaming/following.js";
import { wakeLock } from "./wake-lock.js";

/** @import { Send, View } from "./types.js" */

const REFUSAL_SHOWN_MS = 5000;

/**
 * The page includes rooms/live.html.
 * @param {(view: View) => void} onView
 * @param {() => void} [onShutOut] Otherwise the page reloads, and so says why.
 * @returns {Send}
 */
export function goLive(onView, onShutOut = () => location.reload()) {
  const root = part(document, "live");
  const refusal = part(root, "refusal");
  const keepAwake = wakeLock();
  const follow = following(root);
  let fading = 0;
  let isLeaving = false;
  /** @type {Connection} */
  const connection = new Connection(`${root.dataset.socket}?release=${root.dataset.release}`, {
    onView(view) {
      // A room that splits into tables, or comes back together, has another page.
      if (view.room.kind !== root.dataset.kindOfRoom) return location.reload();
      keepAwake((view.room.playing && !view.room.slow) || Boolean(view.room.event));
      follow(view);
      onView(view);
    },
    onLiveness(isLive) {
      showText(part(root, "offline"), !isLive && gettext("Connection lost. Reconnecting…"));
    },
    onRefusal(reason) {
      showText(refusal, reason);
      clearTimeout(fading);
      fading = setTimeout(() => showText(refusal, ""), REFUSAL_SHOWN_MS);
    },
    onOutdated: () => reloadWhenFree(() => connection.isIdle),
    // Someone who chose to go needs no reason.
    onShutOut: () => (isLeaving ? location.assign("/") : onShutOut()),
  });
  return (command) => {
    showText(refusal, "");
    isLeaving = command.type === "leave";
    return connection.send(command);
  };
}
