/** The buttons that report a name or a message to the operator. */

import { enable, onPress, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";

/** @import { Send } from "../types.js" */

/**
 * @param {HTMLElement} button
 * @param {{member: number, at?: number}} subject With `at`, that member's message.
 * @param {Send} send
 */
export function offerReport(button, subject, send) {
  onPress(button, async () => {
    const question = subject.at
      ? gettext("Report this message to the people who run the site?")
      : gettext("Report this name to the people who run the site?");
    if (!confirmed(question)) return;
    if (!(await send({ type: "report", ...subject }))) return;
    enable(button, false);
    button.ariaLabel = null;
    setText(button, gettext("Reported"));
  });
}
