/** The two partners, as the reader would name them. */

/** @import { Scene } from "../../types.js" */
/** @import { DuetView } from "./view.js" */

export const SIDES = ["crimson", "indigo"];

/** @param {string | null} side */
export function partnerOf(side) {
  return side === SIDES[0] ? SIDES[1] : SIDES[0];
}

/**
 * "your", or "Ben's".
 * @param {string} side
 * @param {Scene<DuetView>} scene
 */
export function whose(side, { view, nameAt }) {
  return side === view.side ? "your" : `${nameAt(side)}'s`;
}
