/** Changing a list's cards. What is mended stays so, however the list is read again. */

import { all, copyOf, onPress, part } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";

const LONGEST_CARD = 24;

/** @typedef {{word: string, meaning: string}} Card */

/** @param {HTMLElement} root Holds rooms/words/cards.html, or will. */
export function cardEditor(root) {
  const form = () => part(root, "card-editor", HTMLFormElement);
  /** @type {Map<string, Partial<Card>>} By the word as it was read. */
  const mends = new Map();
  /** @type {HTMLElement[]} */
  let added = [];

  function mount() {
    onPress(part(root, "add-card"), () => {
      const card = editable({ word: "", meaning: "" }, () => {});
      added.push(card);
      part(root, "cards").append(card);
      part(card, "word").focus();
    });
    onPress(part(root, "add-meanings"), () => showMeanings(true));
    onPress(part(root, "leave-out"), () => {
      for (const field of all(part(root, "set-aside"), '[aria-invalid="true"]')) {
        part(field.parentElement ?? field, "remove").click();
      }
    });
    form().addEventListener("keydown", (event) => {
      const isInCard = /** @type {Element} */ (event.target).matches(".editable-card input");
      if (event.key === "Enter" && isInCard) event.preventDefault(); // It would save the list.
    });
  }

  /** @param {boolean} areShown */
  function showMeanings(areShown) {
    form().classList.toggle("with-meanings", areShown);
    part(root, "add-meanings").hidden = areShown;
  }

  /** @param {ParentNode} page */
  function drawCards(page) {
    const tooLong = part(page, "too-long").dataset.cards ?? "";
    drawList(part(root, "set-aside"), tooLong);
    drawList(part(root, "cards"), fieldOf(page, "cards").value);
    part(root, "cards").append(...added);
    part(root, "too-long").hidden = !tooLong;
    showMeanings(cards().some(({ meaning }) => meaning));
  }

  /**
   * @param {HTMLElement} list
   * @param {string} lines
   */
  function drawList(list, lines) {
    const items = new DocumentFragment();
    for (const line of lines.split("\n").filter(Boolean)) {
      const [word, meaning = ""] = line.split("\t");
      const mend = (/** @type {Partial<Card>} */ change) =>
        mends.set(word, { ...mends.get(word), ...change });
      items.append(editable({ word, meaning, ...mends.get(word) }, mend));
    }
    list.replaceChildren(items);
  }

  function cards() {
    const typed = (/** @type {HTMLElement} */ card, /** @type {string} */ name) =>
      part(card, name, HTMLInputElement).value.replaceAll("\t", " ").trim();
    return all(root, ".editable-card")
      .map((card) => ({ word: typed(card, "word"), meaning: typed(card, "meaning") }))
      .filter(({ word }) => word);
  }

  if (root.firstElementChild) {
    mount();
    drawCards(root);
  }

  return {
    form,
    lines: () =>
      cards()
        .map(({ word, meaning }) => (meaning ? `${word}\t${meaning}` : word))
        .join("\n"),
    settings: () => ["language", "mixed_with"].map((name) => [name, fieldOf(root, name).value]),

    /**
     * @param {Document} page The answer to a reading.
     * @param {{isNew: boolean, isAnotherList: boolean}} list
     */
    show(page, { isNew, isAnotherList }) {
      if (!root.firstElementChild || isAnotherList) {
        mends.clear();
        added = [];
        root.replaceChildren(document.importNode(part(page, "card-editor"), true));
        mount();
      }
      if (isNew) fieldOf(root, "language").value = fieldOf(part(page, "editor"), "language").value;
      part(root, "count").textContent = part(page, "count").textContent;
      part(root, "repeats").replaceWith(part(page, "repeats"));
      drawCards(page);
    },
  };
}

/**
 * @param {ParentNode} root
 * @param {string} name
 */
function fieldOf(root, name) {
  return /** @type {HTMLInputElement} */ (root.querySelector(`[name="${name}"]`));
}

/**
 * @param {Card} card
 * @param {(change: Partial<Card>) => unknown} onMend
 */
function editable({ word, meaning }, onMend) {
  const card = copyOf("editable-card");
  const wordField = part(card, "word", HTMLInputElement);
  const meaningField = part(card, "meaning", HTMLInputElement);
  const remove = part(card, "remove");
  const describe = () => {
    const typed = wordField.value.trim();
    wordField.setAttribute("aria-invalid", String([...typed].length > LONGEST_CARD));
    meaningField.ariaLabel = fill(gettext("Meaning of %(card)s"), { card: typed });
    remove.ariaLabel = fill(gettext("Remove %(card)s"), { card: typed });
  };
  wordField.value = word;
  meaningField.value = meaning;
  describe();
  wordField.addEventListener("input", () => {
    onMend({ word: wordField.value });
    describe();
  });
  meaningField.addEventListener("input", () => onMend({ meaning: meaningField.value }));
  // The place stays, so that a second tap lands on no other card's button.
  onPress(remove, () => {
    wordField.value = meaningField.value = "";
    onMend({ word: "", meaning: "" });
    describe();
  });
  return card;
}
