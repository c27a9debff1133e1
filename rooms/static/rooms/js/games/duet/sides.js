/** The two partners. */

export const SIDES = ["crimson", "indigo"];

/** @param {string | null} side */
export function partnerOf(side) {
  return side === SIDES[0] ? SIDES[1] : SIDES[0];
}
