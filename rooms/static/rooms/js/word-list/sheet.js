/** The person's own sheet, with the choices that say where its cards are. */

import { all, part, setData } from "../../../shared/dom.js";

const OTHER_ROLE = new Map([
  ["column", "meanings"],
  ["meanings", "column"],
]);

/**
 * @param {HTMLElement} root
 * @param {(change: "sheet" | "cells" | "cards") => unknown} onChange
 */
export function sheetPreview(root, onChange) {
  const form = () => part(root, "layout", HTMLFormElement);
  const field = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (form().elements.namedItem(name));
  /** @type {Record<string, string>} */
  let chosen = {};

  function markColumns() {
    chosen = { column: field("column").value, meanings: field("meanings").value };
    const numbers = all(root, 'thead [name="column"]').map((each) => each.getAttribute("value"));
    for (const row of all(root, "tbody tr")) {
      all(row, "td").forEach((cell, index) => {
        const isWord = chosen.column === "0" || chosen.column === numbers[index];
        const role = chosen.meanings === numbers[index] ? "meaning" : isWord ? "word" : "";
        setData(cell, "holds", role);
      });
    }
  }

  /** @param {HTMLInputElement} box */
  function noteRow(box) {
    const rows = new Set(field("left_out").value.split(" ").filter(Boolean));
    if (box.checked) rows.delete(box.dataset.row ?? "");
    else rows.add(box.dataset.row ?? "");
    field("left_out").value = [...rows].join(" ");
  }

  root.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const other = OTHER_ROLE.get(input.name);
    // One column can't be both, so the two change places.
    if (other && input.value !== "0" && chosen[other] === input.value) {
      field(other).value = chosen[input.name];
    }
    if (other) markColumns();
    if (input.dataset.row) noteRow(input);
    onChange(input.name === "sheet" ? "sheet" : input.name === "separator" ? "cells" : "cards");
  });
  root.addEventListener("click", ({ target }) => {
    const row = /** @type {Element} */ (target).closest("td")?.parentElement;
    row?.querySelector("input")?.click();
  });

  return {
    /** @param {boolean} isAnotherSheet Then the choices for this one do not apply. */
    choices: (isAnotherSheet) =>
      [...new FormData(form())].filter(([name]) => name === "sheet" || !isAnotherSheet),

    /** @param {Document} page */
    show(page) {
      root.replaceChildren(part(page, "layout"));
      markColumns();
      root.querySelector("h2")?.focus({ preventScroll: true });
      root.scrollIntoView();
    },

    /** @param {Document} page */
    showCells(page) {
      part(root, "grid").replaceWith(part(page, "grid"));
      markColumns();
    },
  };
}
