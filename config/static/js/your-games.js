/** An app or a tab may be left open for days, and the list must not be that old. */

import { hasDraft } from "../shared/reloading.js";

const STALE_MS = 60_000;
const shownAt = Date.now();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() - shownAt > STALE_MS && !hasDraft()) location.reload();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
