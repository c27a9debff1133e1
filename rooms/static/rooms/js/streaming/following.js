/** Notices that the room's code or links are no longer those that the page was made with. */

/** @import { PublicView } from "../types.js" */

/**
 * @param {HTMLElement} root It has rooms/streaming/made_with.html's attributes, if it follows.
 * @returns {(view: PublicView) => void}
 */
export function following(root) {
  let renewing = Promise.resolve();
  return ({ room }) => {
    const { madeWith, showsLock } = root.dataset;
    const now = `${room.links_version}${showsLock && room.locked ? " locked" : ""}`;
    if (madeWith === undefined || madeWith === now) return;
    root.dataset.madeWith = now;
    renewing = renewing
      .then(async () => (await import("./renewing.js")).renew(root))
      // A code that should be hidden must not stay on the screen.
      .catch(() => location.reload());
  };
}
