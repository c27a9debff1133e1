/** The reader's words. Django's script catalogue supplies them; English needs none. */

/**
 * @typedef {object} Phrase Words from the server, as games/phrases.py dumps them.
 * @property {string} id
 * @property {Record<string, string | number | Phrase>} [params]
 * @property {string} [plural]
 * @property {number} [count]
 */
/**
 * @typedef {object} Catalogue
 * @property {(id: string) => string} gettext
 * @property {(context: string, id: string) => string} pgettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 */

/** @type {Catalogue} */
const ENGLISH = {
  gettext: (id) => id,
  pgettext: (_, id) => id,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
};

const catalogue = /** @type {{django?: Catalogue}} */ (globalThis).django ?? ENGLISH;
export const { gettext, pgettext, ngettext } = catalogue;

/**
 * Put values in the place of each `%(name)s`.
 * @param {string} wording
 * @param {Record<string, string | number>} values
 */
export function fill(wording, values) {
  return wording.replace(/%\((\w+)\)s|%%/g, (_, name) => (name ? String(values[name]) : "%"));
}

/**
 * @param {Phrase} phrase
 * @returns {string}
 */
export function worded({ id, params = {}, plural, count = 1 }) {
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === "object" ? worded(value) : value,
  ]);
  return fill(plural ? ngettext(id, plural, count) : gettext(id), Object.fromEntries(values));
}

/**
 * A frame's English field in the reader's words, by way of the `<field>_phrase` beside it.
 * @template {object} Holder
 * @param {Holder} holder
 * @param {keyof Holder & string} field
 * @returns {string}
 */
export function wordedField(holder, field) {
  const { [field]: english, [`${field}_phrase`]: phrase } = /** @type {any} */ (holder);
  return phrase ? worded(phrase) : (english ?? "");
}

const language = document.documentElement.lang;
const withAnd = new Intl.ListFormat(language);
const withCommas = new Intl.ListFormat(language, { type: "unit", style: "short" });

/**
 * "Asha, Ben and Cleo".
 * @param {string[]} items
 */
export function listed(items) {
  return withAnd.format(items);
}

/**
 * "Moon, Crimson, revealed". Items that are not text are left out.
 * @param {(string | false | null | undefined)[]} items
 */
export function inARow(items) {
  return withCommas.format(items.flatMap((item) => item || []));
}
