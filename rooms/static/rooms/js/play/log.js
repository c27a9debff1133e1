/** The log of a match. What is new in it is also read out to screen readers. */

import { part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { KIND_NAMES } from "../words.js";
import { showLabel } from "./pictures.js";

/** @import { LogEntry, LogItem, Match } from "../types.js" */

/**
 * @param {HTMLElement} announcer
 * @returns {(entries: LogEntry[], match: Match | null) => void}
 */
export function matchLog(announcer) {
  const list = /** @type {HTMLElement | null} */ (document.querySelector('[data-part="log"]'));
  /** @type {string[][]} */
  let told = [];
  let toldOf = 0;

  return (entries, match) => {
    const lines = entries.map(spoken);
    // The end of a match adds what was meant to every old turn, which is too much to read out.
    const firstNew = match?.outcome ? told.length - 1 : 0;
    const news = lines.flatMap((entry, index) =>
      index < firstNew ? [] : entry.filter((line) => !told[index]?.includes(line)),
    );
    if (match?.number === toldOf && news.length) setText(announcer, news.join(". "));
    told = lines;
    toldOf = match?.number ?? 0;
    if (list) drawEntries(list, "newestFirst" in list.dataset ? [...entries].reverse() : entries);
  };
}

/** @param {LogItem} item */
function kindName({ kind, description }) {
  return description ?? (kind && KIND_NAMES[kind]);
}

/** @param {LogEntry} entry */
function spoken({ title, items = [], notes = [] }) {
  const guesses = items.map((item) => {
    const kind = kindName(item);
    return kind ? fill(gettext("%(card)s: %(kind)s"), { card: item.text, kind }) : item.text;
  });
  return [title, ...guesses, ...notes];
}

/**
 * @param {HTMLElement} list
 * @param {LogEntry[]} entries
 */
export function drawEntries(list, entries) {
  syncList(list, entries, {
    template: "log-entry",
    update(element, { team, title, items = [], meant = [], notes = [] }) {
      setData(element, "team", team);
      setText(part(element, "title"), title);
      showText(part(element, "notes"), notes.join(" · "));
      drawChips(part(element, "items"), items);
      drawChips(part(element, "meant-cards"), meant);
      part(element, "meant").hidden = !meant.length;
    },
  });
}

/**
 * @param {HTMLElement} row
 * @param {LogItem[]} items
 */
function drawChips(row, items) {
  syncList(row, items, {
    template: "log-item",
    update(chip, item) {
      setData(chip, "kind", item.kind);
      showLabel(part(chip, "text"), item);
      setText(part(chip, "kind"), kindName(item) ? `, ${kindName(item)}` : "");
    },
  });
}
