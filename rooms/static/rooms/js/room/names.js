/** How members and seats are named wherever they are listed. */

import { part, setData, setText } from "../dom.js";
import { capital } from "../words.js";

/** @import { Bench, Member } from "../types.js" */

/** @param {Bench} bench */
export function benchName({ team, label }) {
  return team && !label.toLowerCase().includes(team) ? `${capital(team)} ${label}` : label;
}

/**
 * `element` holds rooms/room/name.html.
 * @param {HTMLElement} element
 * @param {Member} member
 * @param {number} me
 */
export function drawName(element, { number, name, bot, online }, me) {
  const remark = number === me ? "you" : bot ? `${bot} bot` : online ? "" : "away";
  setText(part(element, "name"), name);
  setText(part(element, "remark"), remark && `(${remark})`);
  setData(part(element, "presence"), "online", online || bot ? "yes" : "");
}
