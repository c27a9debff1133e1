/** Above the board, only while there are any: people waiting to join, and reports. */

import { all, onPress, part, setText, syncList } from "../../../shared/dom.js";
import { fill, inARow, ngettext } from "../../../shared/i18n.js";
import { inView } from "../play/in-view.js";
import { deleteMessage, mayActOn } from "./powers.js";

/** @import { Reported, Send, View } from "../types.js" */
/** @import { Open } from "./member-dialog.js" */

/**
 * A notice comes into view when it first appears, so a flood of entries does not keep scrolling.
 * @param {HTMLElement} root
 * @returns {(isShown: boolean) => void}
 */
function notice(root) {
  const bringIntoView = inView();
  return (isShown) => {
    root.hidden = !isShown;
    if (!document.querySelector("dialog[open]")) bringIntoView(isShown ? ["shown"] : []);
  };
}

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function joinRequests(send) {
  const root = part(document, "join-requests");
  const show = notice(root);
  onPress(part(root, "decline-all"), () => send({ type: "decline_all" }));

  return ({ you: { order } }) => {
    const count = order?.waiting_count ?? 0;
    setText(part(root, "request-count"), count);
    part(root, "decline-all").hidden = count < 2;
    syncList(part(root, "request-list"), order?.waiting ?? [], {
      template: "join-request",
      key: ({ code }) => code,
      create(row, { code }) {
        onPress(part(row, "admit"), () => send({ type: "admit", code, grant: true }));
        onPress(part(row, "turn-away"), () => send({ type: "admit", code, grant: false }));
      },
      update(row, { code, name, purpose }) {
        setText(part(row, "asker"), purpose === "screen" ? "" : name);
        setText(part(row, "request-code"), code);
        for (const each of all(row, "[data-purpose]"))
          each.hidden = each.dataset.purpose !== purpose;
      },
    });
    show(count > 0);
  };
}

/**
 * @param {Send} send
 * @param {Open} open
 * @returns {(view: View) => void}
 */
export function roomReports(send, open) {
  const root = part(document, "room-reports");
  const show = notice(root);

  return (view) => {
    const reports = view.you.order?.reports ?? [];
    setText(part(root, "report-count"), reports.length);
    syncList(part(root, "report-list"), reports, {
      template: "room-report",
      key: ({ member }) => member,
      create(row, { member }) {
        const name = () => part(row, "reported").textContent ?? "";
        onPress(part(row, "deal-with"), () => open({ member, name: name(), isTrouble: true }));
        onPress(part(row, "dismiss-reports"), () => send({ type: "dismiss_reports", member }));
      },
      update: (row, reported) => drawReported(row, reported, view, send),
    });
    show(reports.length > 0);
  };
}

/**
 * @param {HTMLElement} row
 * @param {Reported} reported
 * @param {View} view
 * @param {Send} send
 */
function drawReported(row, { member, name, reporters: count, ...what }, view, send) {
  const mayAct = mayActOn(view, member);
  const tally = ngettext("reported by %(count)s player", "reported by %(count)s players", count);
  setText(part(row, "reported"), name);
  setText(part(row, "reporters"), fill(tally, { count }));
  setText(part(row, "reported-names"), inARow(what.names));
  part(row, "about-name").hidden = !what.names.length;
  part(row, "withheld").hidden = !what.withheld;
  part(row, "deal-with").hidden = !mayAct;
  part(row, "dismiss-reports").hidden = !mayAct && view.room.helpers.includes(member);
  syncList(part(row, "reported-messages"), what.messages, {
    template: "reported-message",
    key: ({ at }) => at,
    create: (line, { at }) =>
      onPress(part(line, "delete-reported"), () => deleteMessage(send, member, at)),
    update(line, { text }) {
      setText(part(line, "reported-text"), text);
      part(line, "delete-reported").hidden = !mayAct;
    },
  });
}
