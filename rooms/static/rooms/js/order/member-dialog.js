/** All that can be done about one member, and about the message of theirs that was tapped. */

import { onPress, onSubmit, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isHosting } from "../room/device.js";
import { report } from "../room/reporting.js";
import { isolated } from "../words.js";
import { deleteMessage, mayActOn } from "./powers.js";

/** @import { Send, View } from "../types.js" */

/**
 * @typedef {object} Subject
 * @property {number} member
 * @property {string} name
 * @property {{text: string, at: number}} [message]
 * @property {boolean} [isTrouble] It came from a message or a report, so removal starts thorough.
 */
/** @typedef {(subject: Subject) => void} Open */

/**
 * @param {Send} sendToRoom
 * @returns {{open: Open, draw: (view: View) => void}}
 */
export function memberDialog(sendToRoom) {
  const dialog = part(document, "member-controls", HTMLDialogElement);
  const [quoted, outcome] = [part(dialog, "quoted"), part(dialog, "outcome")];
  const [mute, newName, mayRename, withMessages, withAdmission, isHelper] = [
    "mute",
    "members-name",
    "may-rename",
    "with-messages",
    "with-admission",
    "is-helper",
  ].map((name) => part(dialog, name, HTMLInputElement));
  /** @type {Subject} */
  let subject;
  /** @type {View} */
  let latest;

  /** @type {Send} The dialog covers the page's own place for a refusal. */
  async function send(command) {
    const isDone = await sendToRoom(command);
    showText(outcome, !isDone && part(document, "refusal").textContent);
    if (!isDone) drawSubject();
    return isDone;
  }

  function drawSubject() {
    const { room, you } = latest;
    const member = room.members.find((each) => each.present && each.number === subject.member);
    const sharesDevice = room.shared_devices.some((each) => each.indexOf(subject.member) > 0);
    setText(part(dialog, "subject"), member?.name ?? subject.name);
    // The view does not say whether someone who has left is muted.
    if (member) mute.checked = Boolean(you.order?.muted.includes(member.number));
    isHelper.checked = room.helpers.includes(subject.member);
    const couldHelp = member && !sharesDevice && (isHelper.checked || !subject.isTrouble);
    part(dialog, "offer-helper").hidden = !(couldHelp && isHosting(latest));
    part(dialog, "offer-admission").hidden = room.settings.admission;
  }

  onPress(part(dialog, "close-controls"), () => dialog.close());
  document.addEventListener("called", () => dialog.close());
  onPress(part(dialog, "delete-message"), async () => {
    if (!(await deleteMessage(send, subject.member, subject.message?.at ?? 0))) return;
    showText(outcome, gettext("The message is deleted."));
  });
  onPress(part(dialog, "report-quoted"), async () => {
    const isFiled = await report({ member: subject.member, at: subject.message?.at }, send);
    if (isFiled) showText(outcome, gettext("Reported"));
  });
  mute.addEventListener("change", () =>
    send({ type: "mute", member: subject.member, muted: mute.checked }),
  );
  isHelper.addEventListener("change", () =>
    send({ type: "appoint_helper", member: subject.member, helper: isHelper.checked }),
  );
  onSubmit(part(dialog, "rename-member", HTMLFormElement), async () => {
    const choice = { name: newName.value, fixed: !mayRename.checked };
    if (await send({ type: "rename_member", member: subject.member, ...choice })) dialog.close();
  });
  onPress(part(dialog, "expel"), async () => {
    const question = gettext("Remove %(name)s from this room for good?");
    if (!confirmed(fill(question, { name: isolated(subject.name) }))) return;
    const choice = { messages: withMessages.checked, admission: withAdmission.checked };
    if (await send({ type: "remove", member: subject.member, ...choice })) dialog.close();
  });

  return {
    open(chosen) {
      subject = chosen;
      quoted.hidden = !subject.message;
      setText(part(quoted, "quoted-text"), subject.message?.text ?? "");
      showText(outcome, "");
      newName.value = fill(gettext("Player %(number)s"), { number: subject.member });
      mute.checked = mayRename.checked = false;
      withMessages.checked = withAdmission.checked = Boolean(subject.isTrouble);
      drawSubject();
      dialog.showModal();
    },
    draw(view) {
      latest = view;
      if (!dialog.open) return;
      if (!mayActOn(view, subject.member)) return dialog.close();
      // Deleted, or no longer for whoever now holds this device to read.
      const at = subject.message?.at;
      const isInMatch = document.querySelector(`[data-said-at="${at}"]`);
      if (!(isInMatch || view.chat.some((each) => each.at === at))) quoted.hidden = true;
      drawSubject();
    },
  };
}
