/** Who is on this device, which may be shared. */

/** @import { View } from "../types.js" */

/**
 * A host's powers stay with their device, whoever is holding it.
 * @param {Pick<View, "room" | "you">} view
 */
export const isHosting = ({ room, you }) => room.host === (you.device?.owner ?? you.number);

/**
 * The numbers of its players.
 * @param {View["you"]} you
 */
export const playersHere = (you) => you.device?.players ?? [you.number];

/**
 * Its members, if it is shared.
 * @param {Pick<View, "room" | "you">} view
 */
export const sharers = ({ room, you }) =>
  room.members.filter(({ number }) => you.device?.players.includes(number));
