/** Reading a word list and saving it, without leaving the page. */

import { onSubmit, part, showText } from "../../shared/dom.js";
import { cardEditor } from "./word-list/cards.js";
import { post } from "./word-list/posting.js";
import { sheetPreview } from "./word-list/sheet.js";

/** @typedef {"list" | "sheet" | "cells" | "cards"} Change What a reading makes out of date. */

const editor = cardEditor(part(document, "editor"));
const preview = sheetPreview(part(document, "preview"), read);
const sourceForm = document.querySelector('[data-part="source"]');
/** The list as it was last read. The form may have been changed since. */
let source = new FormData();
/** @type {Set<Change>} Changes that the page does not show yet. */
const unanswered = new Set();
let readings = 0;

if (sourceForm instanceof HTMLFormElement) {
  onSubmit(sourceForm, () => read("list"));
  // A file would otherwise win over words that were pasted after it.
  sourceForm.querySelector("textarea")?.addEventListener("input", () => {
    /** @type {HTMLInputElement} */ (sourceForm.elements.namedItem("file")).value = "";
  });
}

part(document, "editor").addEventListener("change", ({ target }) => {
  if (readings && target instanceof HTMLSelectElement) read("cells");
});

part(document, "editor").addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = editor.form();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (unanswered.size) await read("cards");
  if (!unanswered.size) {
    const fields = new FormData(form);
    fields.set("cards", editor.lines());
    if (button.name) fields.set(button.name, button.value);
    const { page, trouble } = await post(fields);
    if (!(page || trouble)) return location.assign(button.dataset.next ?? "");
    showProblem(form, trouble ?? problemIn(page, "editor"));
  }
  form.ariaBusy = null;
});

addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {Change} change */
async function read(change) {
  const form = /** @type {HTMLFormElement} */ (sourceForm);
  const isNew = change === "list";
  const list = isNew ? new FormData(form) : source;
  const fields = new FormData();
  if (!isNew) unanswered.add(change);
  const choices = isNew ? [] : [...preview.choices(unanswered.has("sheet")), ...editor.settings()];
  for (const [name, value] of [...list, ...choices]) fields.set(name, value);

  const reading = ++readings;
  const { page, trouble } = await post(fields);
  if (reading !== readings) return;
  const isRead = Boolean(page?.querySelector('[data-part="layout"]'));
  if (!(page && isRead)) {
    return showProblem(isNew ? form : editor.form(), trouble ?? problemIn(page, "source"));
  }
  showProblem(form, "");
  editor.show(page, { isAnotherList: isNew && fileName(list) !== fileName(source), isNew });
  showProblem(editor.form(), problemIn(page, "editor"));
  if (isNew || unanswered.has("sheet")) preview.show(page);
  else if (unanswered.has("cells")) preview.showCells(page);
  source = list;
  unanswered.clear();
}

/** @param {FormData} list */
function fileName(list) {
  const file = list.get("file");
  return file instanceof File ? file.name : "";
}

/**
 * @param {Document | undefined} page
 * @param {string} within
 */
function problemIn(page, within) {
  return page?.querySelector(`[data-part="${within}"] [data-part="problem"]`)?.textContent ?? "";
}

/**
 * @param {HTMLElement} form
 * @param {string} text
 */
function showProblem(form, text) {
  showText(part(form, "problem"), text.trim());
}
