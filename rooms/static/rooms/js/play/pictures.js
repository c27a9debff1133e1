/** A picture card's name is for screen readers alone, wherever the card is shown. */

import { part, setText } from "../../../shared/dom.js";
import { capital } from "../words.js";

/** @import { LogItem } from "../types.js" */

/** @typedef {{word: string, picture?: string}} Card */

/** @type {Record<string, string>} The reader's name for each English one. */
let names = {};
/** @type {Promise<void> | undefined} */
let loading;

/**
 * Fetch the reader's names, if this game has pictures. Failing that, they stay in English.
 * @param {string | undefined} address
 * @param {unknown} view
 */
export async function loadPictureNames(address, view) {
  const { cards } = /** @type {{cards?: Card[]}} */ (view);
  if (!(address && Array.isArray(cards) && cards.some((card) => card?.picture))) return;
  loading ??= fetch(address)
    .then(async (answer) => {
      names = await answer.json();
    })
    .catch(() => {
      loading = undefined;
    });
  await loading;
}

/**
 * `root` holds games/shared/card_picture.html.
 * @param {HTMLElement} root
 * @param {string | undefined} picture
 * @param {string} [name]
 */
export function showPicture(root, picture, name = "") {
  const image = part(root, "picture", HTMLImageElement);
  const source = `${image.dataset.folder}${picture}.svg`;
  image.hidden = !picture;
  image.alt = name;
  if (picture && image.getAttribute("src") !== source) image.src = source;
}

/**
 * Show a card's picture beside `label`, or else its text inside it.
 * @param {HTMLElement} label
 * @param {LogItem} item
 */
export function showLabel(label, { text, picture }) {
  showPicture(label.parentElement ?? label, picture, text);
  setText(label, picture ? "" : text);
}

/**
 * @param {Card} card
 * @returns {LogItem}
 */
export const labelOf = ({ word, picture }) => ({
  text: capital((picture && names[word]) || word),
  picture,
});
