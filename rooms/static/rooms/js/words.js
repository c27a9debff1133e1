/** Putting things into words. */

import { gettext } from "./i18n.js";

/**
 * A word with capitals of its own, such as pH, stays as it was written.
 * @param {string} word A card or a player's word, never one of the site's own.
 */
export function capital(word) {
  if (/\p{Lu}/u.test(word)) return word;
  return word.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * Keep a player's right-to-left text from reordering the sentence around it.
 * @param {string} text
 */
export function isolated(text) {
  return /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(text) ? `\u2068${text}\u2069` : text;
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
