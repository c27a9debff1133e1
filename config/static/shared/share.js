/** Brings each shared/share.html on the page to life. */

import { all, onPress, part, setText } from "./dom.js";
import { gettext } from "./i18n.js";

enableSharing(document);

/** @param {ParentNode} within */
export function enableSharing(within) {
  for (const root of all(within, "[data-share]")) wire(root);
}

/** @param {HTMLElement} root */
function wire(root) {
  const field = part(root, "text", HTMLTextAreaElement);
  const report = part(root, "report");
  const leaveToPlayer = () => {
    field.hidden = false;
    field.focus();
    field.select();
    setText(report, gettext("The text is selected, ready for you to copy."));
  };

  part(root, "send").hidden = !navigator.share;
  onPress(part(root, "send"), async () => {
    try {
      await navigator.share({ text: field.value });
    } catch (error) {
      const changedMind = error instanceof DOMException && error.name === "AbortError";
      if (!changedMind) leaveToPlayer();
    }
  });
  onPress(part(root, "copy"), async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      setText(report, gettext("Copied."));
    } catch {
      leaveToPlayer();
    }
  });
}
