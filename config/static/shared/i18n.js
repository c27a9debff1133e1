/** The reader's words. The page's catalogue supplies them; English needs none. */

/**
 * @typedef {object} Phrase Words from the server, as games/phrases.py dumps them.
 * @property {string} id
 * @property {Record<string, string | number | Phrase>} [params]
 * @property {string} [plural]
 * @property {number} [count]
 */
/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages A list holds a message's plural forms.
 * @property {(count: number) => number | boolean} plural Which form a count takes.
 */

const catalogue = /** @type {{catalogue?: Catalogue}} */ (globalThis).catalogue;

/** @param {string} id */
export const gettext = (id) => [catalogue?.messages[id] ?? id].flat()[0];

/**
 * @param {string} context
 * @param {string} id
 */
export const pgettext = (context, id) => String(catalogue?.messages[`${context}\x04${id}`] ?? id);

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  const forms = catalogue?.messages[singular];
  if (catalogue && Array.isArray(forms)) return forms[Number(catalogue.plural(count))];
  return count === 1 ? singular : plural;
}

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
