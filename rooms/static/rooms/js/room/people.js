/** Everyone in the room, and what the host can do about them. */

import { onPress, part, setText, syncList } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { secondsUntil } from "../time.js";
import { benchName, drawName } from "./names.js";
import { offerReport } from "./reporting.js";

/** @import { Member, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function people(send) {
  const takeOver = part(document, "take-over");
  /** @type {number | null} */
  let takeoverAt = null;
  const offerTakeover = () => {
    takeOver.hidden = takeoverAt === null || secondsUntil(takeoverAt) > 0;
  };
  setInterval(offerTakeover, 1000);
  onPress(part(takeOver, "become-host"), () => send({ type: "take_over" }));

  return (view) => {
    takeoverAt = view.room.takeover_at;
    offerTakeover();
    const present = view.room.members.filter((member) => member.present);
    syncList(part(document, "people"), present, {
      template: "person",
      key: (member) => member.number,
      create: (element, member) => wire(element, member.number, send),
      update: (element, member) => drawPerson(element, member, view),
    });
  };
}

/**
 * @param {HTMLElement} element
 * @param {number} member
 * @param {Send} send
 */
function wire(element, member, send) {
  const seat = part(element, "assign", HTMLSelectElement);
  onPress(part(element, "move"), () => send({ type: "assign", member, seat: seat.value }));
  offerReport(part(element, "report"), { member }, send);
  onPress(part(element, "hand-over"), () => send({ type: "hand_over", member }));
  onPress(part(element, "kick"), () => {
    const name = part(element, "name").textContent ?? "";
    const question = fill(gettext("Remove %(name)s from this room for good?"), { name });
    if (confirm(question)) send({ type: "kick", member });
  });
}

/**
 * @param {HTMLElement} element
 * @param {Member} member
 * @param {View} view
 */
function drawPerson(element, member, { room, you }) {
  drawName(element, member, you.number);
  const bench = room.seating.find((each) => each.members.includes(member.number));
  const role = bench ? benchName(bench) : gettext("Watching");
  const isHost = member.number === room.host;
  setText(part(element, "role"), isHost ? fill(gettext("Host · %(role)s"), { role }) : role);

  const isMe = member.number === you.number;
  const amHost = room.host === you.number;
  part(element, "host-actions").hidden = !amHost;
  part(element, "hand-over").hidden = isMe || Boolean(member.bot);
  part(element, "kick").hidden = isMe;
  part(element, "report").hidden = isMe || Boolean(member.bot);
  if (!amHost) return;
  const seats = room.seating.map((each) => ({ key: each.key, name: benchName(each) }));
  syncList(part(element, "assign"), [...seats, { key: "", name: gettext("Watching") }], {
    template: "option",
    key: (seat) => seat.key,
    update(option, { key, name }) {
      option.setAttribute("value", key);
      setText(option, name);
    },
  });
}
