/** Copies an invitation to a room whose code is hidden, without showing it. */

import { part, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";

/** @import { View } from "../types.js" */

/** @returns {(view: View) => void} */
export function copying() {
  let version = -1;
  /** @type {Promise<string>} Fetched ahead, since Safari copies only straight after a tap. */
  let link;

  function fetchLink() {
    const asking = fetch(part(document, "live").dataset.invitation ?? "");
    link = asking.then(async (answer) => (await answer.json()).link).catch(() => "");
  }

  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("[data-copies]");
    if (!(button instanceof HTMLElement && button.nextElementSibling)) return;
    const report = button.nextElementSibling;
    if (!(await link)) fetchLink();
    const known = await link;
    if (!known) return setText(report, gettext("The link could not be fetched. Try again."));
    const text = known + button.dataset.copies;
    try {
      await navigator.clipboard.writeText(text);
      setText(report, gettext("Copied."));
    } catch {
      const question = gettext("This browser can't copy the link. Show it on this screen?");
      if (confirmed(question)) prompt(gettext("This room's link"), text);
    }
  });

  return ({ room }) => {
    if (version !== room.links_version) fetchLink();
    version = room.links_version;
  };
}
