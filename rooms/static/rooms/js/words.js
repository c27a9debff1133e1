/** Putting things into words. */

import { fill, gettext, listed, ngettext } from "../../shared/i18n.js";

/** @type {string | undefined} */
let cardsLanguage;

/**
 * Turkish and Greek have capitals of their own, and Japanese and Chinese their own shapes.
 * @param {string} [language] Of the match on the table.
 */
export function setCardsLanguage(language) {
  cardsLanguage = language || undefined;
}

/** @param {HTMLElement} holder Of a card's word. */
export function markLanguage(holder) {
  holder.lang = cardsLanguage ?? "";
}

/** @param {string} word A card or a clue. */
export const shouted = (word) => word.toLocaleUpperCase(cardsLanguage);

/**
 * A word with capitals of its own, such as pH, stays as it was written.
 * @param {string} word A card or a player's word, never one of the site's own.
 */
export function capital(word) {
  if (/\p{Lu}/u.test(word)) return word;
  // Greek keeps the accent of a first capital, and Dutch takes IJ as one letter.
  if (cardsLanguage === "el") return word.replace(/^./u, (first) => first.toUpperCase());
  return word.replace(cardsLanguage === "nl" ? /^(?:ij|.)/u : /^./u, shouted);
}

/**
 * Keep a player's text from reordering a sentence that runs the other way.
 * @param {string} text
 */
export function isolated(text) {
  const mayDiffer = document.dir === "rtl" || /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(text);
  return mayDiffer && text ? `\u2068${text}\u2069` : text;
}

/**
 * "Asha, Ben and Cleo" or, for more, "Asha, Ben and 12 others".
 * @param {string[]} names
 */
export function shortList(names) {
  if (names.length <= 3) return listed(names);
  const count = names.length - 2;
  // Translators: the end of a list of names.
  const others = fill(ngettext("%(count)s other", "%(count)s others", count), { count });
  return listed([...names.slice(0, 2), others]);
}

/** @type {Record<string, string>} */
export const TEAM_NAMES = { crimson: gettext("Crimson"), indigo: gettext("Indigo") };

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  ...TEAM_NAMES,
  bystander: gettext("bystander"),
  black: gettext("Black Chit"),
  green: gettext("agent"),
};
