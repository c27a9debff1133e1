/** @import { View } from "../types.js" */

/**
 * A host's powers stay with their device, whoever is holding it.
 * @param {Pick<View, "room" | "you">} view
 */
export const isHosting = ({ room, you }) => room.host === (you.device?.owner ?? you.number);
