/** Changing a list's cards before it is saved. */

import { all, copyOf, onPress, part } from "../../shared/dom.js";
import { fill, gettext } from "../../shared/i18n.js";

const LONGEST_CARD = 24;

const form = document.querySelector('[data-part="card-editor"]');
if (form instanceof HTMLFormElement) editCards(form);

/** @param {HTMLFormElement} form */
function editCards(form) {
  for (const item of all(form, "li")) item.replaceWith(editable(item.textContent ?? ""));
  onPress(part(form, "add-card"), () => {
    const card = editable("");
    part(form, "cards").append(card);
    card.querySelector("input")?.focus();
  });
  form.addEventListener("submit", () => {
    const fields = /** @type {HTMLInputElement[]} */ (all(form, ".editable-card input"));
    const edited = /** @type {HTMLInputElement} */ (form.elements.namedItem("edited"));
    // With every card removed, an empty field would mean that nothing was changed.
    edited.value = fields.map((field) => field.value).join("\n") || "-";
  });
}

/** @param {string} word */
function editable(word) {
  const card = copyOf("editable-card");
  const field = /** @type {HTMLInputElement} */ (card.querySelector("input"));
  const remove = part(card, "remove");
  const describe = () => {
    field.setAttribute("aria-invalid", String([...field.value.trim()].length > LONGEST_CARD));
    remove.setAttribute("aria-label", fill(gettext("Remove %(card)s"), { card: field.value }));
  };
  field.value = word;
  describe();
  field.addEventListener("input", describe);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.preventDefault(); // It would save the list.
  });
  // The place stays, so that a second tap lands on no other card's button.
  onPress(remove, () => {
    field.value = "";
    describe();
  });
  return card;
}
