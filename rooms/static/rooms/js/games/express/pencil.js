/** An Operator's private notes. They stay on the device, so the server has nothing to leak. */

import { remember, remembered } from "../../../../shared/storage.js";

/** @import { ExpressView } from "./view.js" */

/**
 * @typedef {object} Notes
 * @property {string} hand The clues that they were made for.
 * @property {Record<string, number[]>} ties The cards tied to each clue.
 * @property {string[]} struck Suspected fakes.
 */

const STORE = "pencil-marks";
const GAMES_KEPT = 8;

const stored = () => remembered(STORE, /** @type {Notes[]} */ ([]));

/**
 * @template Item
 * @param {Item[]} items
 * @param {Item} item
 */
function toggled(items, item) {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

export function pencil() {
  /** @type {Notes} */
  let notes = { hand: "", ties: {}, struck: [] };

  function save() {
    const others = stored().filter(({ hand }) => hand !== notes.hand);
    remember(STORE, [notes, ...others].slice(0, GAMES_KEPT));
  }

  /** @param {string} clue */
  const tiedTo = (clue) => notes.ties[clue] ?? [];

  return {
    tiedTo,

    /**
     * Turn to this game's notes. Its end rubs them out, so that a practice game starts clean.
     * @param {ExpressView} view
     */
    open(view) {
      const hand = (view.hand ?? []).map(({ clue }) => clue).join();
      const blank = { hand, ties: {}, struck: [] };
      if (hand !== notes.hand) notes = stored().find((each) => each.hand === hand) ?? blank;
      if (hand && view.phase === "over") {
        notes = blank;
        save();
      }
    },

    /**
     * @param {string} clue
     * @param {number} card
     */
    tie(clue, card) {
      notes.ties[clue] = toggled(tiedTo(clue), card);
      save();
    },

    /** @param {string} clue */
    strike(clue) {
      notes.struck = toggled(notes.struck, clue);
      save();
    },

    /** @param {string} clue */
    isStruck: (clue) => notes.struck.includes(clue),
  };
}
