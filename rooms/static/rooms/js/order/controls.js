/** The host's and helpers' controls. Nobody else fetches this, or its markup. */

import { part } from "../../../shared/dom.js";
import { memberDialog } from "./member-dialog.js";
import { joinRequests, roomReports } from "./notices.js";
import { openers } from "./openers.js";
import { switches } from "./switches.js";

/** @import { Send, View } from "../types.js" */

const RETRY_MS = 3000;

/** @returns {Promise<(send: Send) => (view: View) => void>} */
export async function loadControls() {
  const slot = part(document, "order-slot");
  document.body.append(await fetchMarkup(slot.dataset.address ?? ""));
  slot.replaceWith(part(document, "order-switches"));
  part(document, "claims").after(part(document, "join-requests"), part(document, "room-reports"));

  return (send) => {
    const dialog = memberDialog(send);
    const pieces = [
      dialog.draw,
      openers(dialog.open),
      switches(send),
      joinRequests(send),
      roomReports(send, dialog.open),
    ];
    return (view) => {
      for (const draw of pieces) draw(view);
    };
  };
}

/**
 * @param {string} address
 * @returns {Promise<Element>}
 */
async function fetchMarkup(address) {
  while (true) {
    const markup = await fetch(address)
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (markup) return part(new DOMParser().parseFromString(markup, "text/html"), "order-controls");
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
