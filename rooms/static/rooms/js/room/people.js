/** Everyone in the room, and where the host and helpers seat them. */

import { enable, onPress, part, setText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isolated } from "../words.js";
import { isHosting } from "./device.js";
import { benchName, drawName } from "./names.js";
import { offerReport } from "./reporting.js";
import { meansToMove } from "./seat-changes.js";

/** @import { Member, Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function people(send) {
  /** @type {Room} */
  let room;

  return (view) => {
    room = view.room;
    const present = view.room.members.filter((member) => member.present && !member.screen);
    syncList(part(document, "people"), present, {
      template: "person",
      key: (member) => member.number,
      create: (element, member) => wire(element, member.number, () => room, send),
      update: (element, member) => drawPerson(element, member, view),
    });
  };
}

/**
 * @param {HTMLElement} element
 * @param {number} member
 * @param {() => Room} latestRoom
 * @param {Send} send
 */
function wire(element, member, latestRoom, send) {
  const seat = part(element, "assign", HTMLSelectElement);
  const name = () => part(element, "name").textContent ?? "";
  seat.addEventListener("change", () => offerMove(element));
  onPress(part(element, "move"), () => {
    if (meansToMove(latestRoom(), name(), seat.value)) {
      send({ type: "assign", member, seat: seat.value });
    }
  });
  offerReport(part(element, "report"), { member }, send);
  onPress(part(element, "hand-over"), () => {
    const question = gettext("Make %(name)s the host in your place?");
    if (confirmed(fill(question, { name: name() }))) send({ type: "hand_over", member });
  });
  onPress(part(element, "kick"), () => {
    const question = gettext("Remove %(name)s from this room for good?");
    if (confirmed(fill(question, { name: name() }))) send({ type: "kick", member });
  });
}

/** @param {HTMLElement} element */
function offerMove(element) {
  const menu = part(element, "assign", HTMLSelectElement);
  enable(part(element, "move"), menu.value !== menu.dataset.held);
}

/**
 * @param {HTMLElement} element
 * @param {Member} member
 * @param {View} view
 */
function drawPerson(element, member, { room, you }) {
  drawName(element, member, you.number, room);
  const position = room.seating.find((each) => each.members.includes(member.number));
  const role = position ? benchName(position) : gettext("Watching");
  const isHost = member.number === room.host;
  const [owner] = room.shared_devices.find((each) => each.indexOf(member.number) > 0) ?? [];
  const name = isolated(room.members.find(({ number }) => number === owner)?.name ?? "");
  const wording = isHost
    ? gettext("Host · %(role)s")
    : room.helpers.includes(member.number)
      ? gettext("Helper · %(role)s")
      : owner && gettext("%(role)s · on %(name)s's device");
  setText(part(element, "role"), wording ? fill(wording, { role, name }) : role);

  const isMe = member.number === you.number;
  const mayHandOver = isHosting({ room, you }) && !(isHost || member.bot || owner);
  part(element, "host-actions").hidden = !you.order;
  part(element, "hand-over").hidden = !mayHandOver;
  part(element, "kick").hidden = !member.bot; // A person is removed by way of order/openers.js.
  part(element, "report").hidden = isMe || Boolean(member.bot);
  if (!you.order) return;
  const seats = room.seating.map((each) => ({ key: each.key, name: benchName(each) }));
  const menu = part(element, "assign", HTMLSelectElement);
  syncList(menu, [...seats, { key: "", name: gettext("Watching") }], {
    template: "option",
    key: (seat) => seat.key,
    update(option, { key, name }) {
      option.setAttribute("value", key);
      setText(option, name);
    },
  });
  // The menu rests on the seat that they hold, so that Move alone does nothing.
  const held = position?.key ?? "";
  const keys = seats.map(({ key }) => key).join();
  if (menu.dataset.held !== held || menu.dataset.seats !== keys) menu.value = held;
  Object.assign(menu.dataset, { held, seats: keys });
  offerMove(element);
}
