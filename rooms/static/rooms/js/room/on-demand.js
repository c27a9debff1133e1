/** Pieces of the page that most rooms never need, and that a first visit does not fetch. */

/** @import { Send, View } from "../types.js" */
/** @typedef {(send: Send) => (view: View) => void} Piece */

/**
 * @param {(view: View) => boolean} isNeeded
 * @param {() => Promise<Piece>} load
 * @returns {Piece}
 */
export const onDemand = (isNeeded, load) => (send) => {
  /** @type {Promise<(view: View) => void> | undefined} */
  let started;
  return (view) => {
    if (!started && isNeeded(view)) started = load().then((piece) => piece(send));
    started?.then((draw) => draw(view));
  };
};
