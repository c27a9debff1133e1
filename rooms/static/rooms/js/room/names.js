/** How members and seats are named wherever they are listed. */

import { part, setData, setText } from "../../../shared/dom.js";
import { fill, gettext, listed, wordedField } from "../../../shared/i18n.js";
import { isolated, TEAM_NAMES } from "../words.js";

/** @import { Position, Member, Room } from "../types.js" */

/** @type {Record<string, string>} */
const BOT_REMARKS = {
  easy: gettext("(easy bot)"),
  medium: gettext("(medium bot)"),
  hard: gettext("(hard bot)"),
};

/** @param {Position} position */
export function benchName(position) {
  const role = wordedField(position, "label");
  if (position.team && !position.side) {
    return position.team === "crimson" ? gettext("First partner") : gettext("Second partner");
  }
  const isWhole = !position.team || position.label.toLowerCase().includes(position.team);
  // Translators: a seat, such as "Crimson Spymaster".
  return isWhole
    ? role
    : fill(gettext("%(team)s %(role)s"), { team: TEAM_NAMES[position.team], role });
}

/**
 * As a list for a sentence.
 * @param {Room} room
 * @param {number[]} numbers
 */
export function namesOf({ members }, numbers) {
  const named = numbers.flatMap((number) => members.find((each) => each.number === number) ?? []);
  return listed(named.map(({ name }) => isolated(name)));
}

/**
 * @param {Room} room
 * @param {string} key
 */
export function seatName({ seating }, key) {
  const position = seating.find((each) => each.key === key);
  return position ? benchName(position) : "";
}

/**
 * In a slow game nobody is, since not being there is normal.
 * @param {Member} member
 * @param {Room} room
 */
export const isAway = ({ online, bot }, { slow }) => !(online || bot || slow);

/**
 * `element` holds rooms/room/name.html.
 * @param {HTMLElement} element
 * @param {Member} member
 * @param {number} me
 * @param {Room} room
 */
export function drawName(element, member, me, room) {
  const { number, avatar, bot } = member;
  const away = isAway(member, room);
  const remark =
    number === me ? gettext("(you)") : bot ? BOT_REMARKS[bot] : away ? gettext("(away)") : "";
  setText(part(element, "name"), wordedField(member, "name"));
  setText(part(element, "remark"), remark);
  setData(part(element, "avatar"), "avatar", avatar);
  setData(part(element, "avatar"), "away", away ? "yes" : "");
}
