/** The Spymasters' two ways to the key: a code to scan, and a button to hold. */

import { onPress, part, setText } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { whileHeld } from "../../play/holding.js";

/** @import { Scene, Send } from "../../types.js" */
/** @import { TableView } from "../table.js" */

/** A stray tap shows nothing, and the table has time to look away. */
const WARNING_MS = 900;

/**
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {() => void} redraw
 * @returns {(scene: Scene<TableView>) => TableView} The view, as it may be shown just now.
 */
export function peeking(root, move, redraw) {
  const button = part(root, "peek-at-key");
  let isHeld = false;
  let isOpen = false;
  let warning = 0;

  whileHeld(button, (isHeldNow) => {
    if (isHeldNow === isHeld) return;
    isHeld = isHeldNow;
    isOpen = false;
    clearTimeout(warning);
    if (isHeld) warning = setTimeout(open, WARNING_MS);
    redraw();
  });
  function open() {
    isOpen = true;
    move({ type: "peek", open: true });
    redraw();
  }

  return ({ view }) => {
    setText(button, isHeld ? gettext("Look away!") : gettext("Hold for the key"));
    if (isOpen || !(view.peeking && view.actions.peek)) return view;
    // The key goes as the finger lifts, however long the server takes to hear of it.
    if (!(isHeld || document.hidden)) move({ type: "peek", open: false });
    const cards = view.cards.map((card) => (card.revealed ? card : { ...card, kind: null }));
    return { ...view, cards };
  };
}

/**
 * @param {HTMLElement} root
 * @returns {(scene: Scene<TableView>) => void}
 */
export function keyOffer(root) {
  // A recap has no room to offer.
  const dialog = root.querySelector("dialog");
  if (!dialog) return () => {};
  onPress(part(root, "offer-key"), () => dialog.showModal());
  onPress(part(dialog, "close"), () => dialog.close());
  // It stays open, since only the table knows whether another Spymaster has yet to scan it.
  return ({ everyoneAt }) => {
    const names = everyoneAt("key");
    const wording = gettext("The key has gone to %(names)s.");
    setText(part(dialog, "key-holders"), names && fill(wording, { names }));
  };
}
