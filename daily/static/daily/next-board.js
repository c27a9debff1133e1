/** Counts down to the next board, from the server's figure and not by the device's clock. */

import { clockFace } from "../rooms/js/time.js";
import { all, part, setText } from "../shared/dom.js";

for (const root of all(document, '[data-part="next-board"]')) {
  // Only the device's elapsed time is used. performance.now() would stop while a phone sleeps.
  const due = Date.now() + Number(root.dataset.seconds) * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((due - Date.now()) / 1000));
    setText(part(root, "time-left"), clockFace(left));
    part(root, "waiting").hidden = !left;
    part(root, "ready").hidden = Boolean(left);
  };
  tick();
  setInterval(tick, 1000);
}
