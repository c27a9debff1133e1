/** Reporting a name or a message to the host and the operator. */

import { all, enable, onPress, part, setText } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";

/** @import { Send } from "../types.js" */
/** @typedef {{member: number, at?: number}} Subject With `at`, that member's message. */

/**
 * @param {Subject} subject
 * @param {Send} send
 */
export async function report(subject, send) {
  const question = subject.at
    ? gettext("Report this message to the people who look after this room and the site?")
    : gettext("Report this name to the people who look after this room and the site?");
  return confirmed(question) && send({ type: "report", ...subject });
}

/**
 * @param {HTMLElement} button
 * @param {Subject} subject
 * @param {Send} send
 */
export function offerReport(button, subject, send) {
  onPress(button, async () => {
    if (!(await report(subject, send))) return;
    enable(button, false);
    button.ariaLabel = null;
    setText(button, gettext("Reported"));
  });
}

/**
 * For lines typed in a match, such as Insider's questions, which each game draws itself.
 * @param {Send} send
 */
export function offerReportsInPlay(send) {
  const stage = part(document, "stage");
  const offered = new WeakSet();
  stage.addEventListener("drawn", () => {
    for (const row of all(stage, "[data-said-by]").filter((each) => !offered.has(each))) {
      const subject = { member: Number(row.dataset.saidBy), at: Number(row.dataset.saidAt) };
      offerReport(part(row, "report"), subject, send);
      offered.add(row);
    }
  });
}
