/** Finds a pack by any name for its language: its own, the reader's, the English, or its code. */

import { all, onPress, part, setText, syncList } from "../../shared/dom.js";

const MOST_SHOWN = 6;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

const picker = part(document, "pack-picker");
const menu = part(picker, "packs", HTMLSelectElement);
const search = part(picker, "pack-search", HTMLInputElement);
const namers = [document.documentElement.lang, "en"].map(
  (reader) => new Intl.DisplayNames(reader, { type: "language" }),
);

/**
 * @param {HTMLElement} option
 * @param {string} typed
 */
function answersTo({ lang, textContent }, typed) {
  const names = [textContent ?? "", ...(lang ? namers.map((each) => each.of(lang) ?? "") : [])];
  return lang === typed || names.some((name) => ` ${plain(name)}`.includes(` ${typed}`));
}

function showFound() {
  const typed = plain(search.value);
  const options = /** @type {HTMLOptionElement[]} */ (all(menu, "option:not([hidden])"));
  const found = typed ? options.filter((option) => answersTo(option, typed)) : [];
  part(picker, "no-pack").hidden = !typed || found.length > 0;
  syncList(part(picker, "packs-found"), found.slice(0, MOST_SHOWN), {
    template: "found-pack",
    key: ({ value }) => value,
    create: (button, { value }) => onPress(button, () => choose(value)),
    update(button, { lang, text }) {
      button.lang = lang || document.documentElement.lang;
      setText(button, text);
    },
  });
}

/** @param {string} pack */
function choose(pack) {
  menu.value = pack;
  menu.dispatchEvent(new Event("change", { bubbles: true }));
  search.value = "";
  showFound();
  menu.focus();
}

search.hidden = false;
search.addEventListener("input", showFound);
// It is no setting, and Enter must not send the form around it.
search.addEventListener("change", (event) => event.stopPropagation());
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const [best] = all(part(picker, "packs-found"), "button");
  if (best) choose(best.dataset.key ?? "");
});
