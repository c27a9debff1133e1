/** Putting things into words. */

/** @param {string} word */
export function capital(word) {
  return word.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * Keep a player's right-to-left text from reordering the sentence around it.
 * @param {string} text
 */
export function isolated(text) {
  return /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  crimson: "Crimson",
  indigo: "Indigo",
  bystander: "bystander",
  black: "Black Chit",
  green: "agent",
};
