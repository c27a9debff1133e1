/**
 * What a player has typed and not sent outlasts a reload. It is stored only while its tab is out of
 * sight, and only for that tab.
 */

import { part } from "../../shared/dom.js";

/** @typedef {{occasion: string, value: any}} Draft */

const STORE = "drafts";

/** @type {Map<string, () => Draft>} */
const live = new Map();
/** Those of the page before the reload, until their forms are drawn. */
const waiting = stored();

store([]);
addEventListener("pagehide", () => store(drafts()));
document.addEventListener("visibilitychange", () => store(document.hidden ? drafts() : []));

/**
 * Call this whenever a form is drawn. Its draft comes back only in the same room, and on the same
 * occasion.
 * @template Value
 * @param {string} name
 * @param {string | false | undefined} occasion Who may send it, and when. Without one, none is kept.
 * @param {() => Value} read
 * @param {(value: Value) => void} restore
 */
export function keepDraft(name, occasion, read, restore) {
  const earlier = waiting.get(name);
  waiting.delete(name);
  live.delete(name);
  if (!occasion) return;
  const inThisRoom = () => `${part(document, "live").dataset.socket} ${occasion}`;
  if (earlier?.occasion === inThisRoom()) restore(earlier.value);
  live.set(name, () => ({ occasion: inThisRoom(), value: read() }));
}

/** @returns {[string, Draft][]} */
function drafts() {
  const all = new Map(waiting);
  for (const [name, read] of live) all.set(name, read());
  return [...all];
}

/** @returns {Map<string, Draft>} */
function stored() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORE) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {[string, Draft][]} entries */
function store(entries) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(entries));
  } catch {
    // Where a browser refuses storage, a reload loses the draft.
  }
}
