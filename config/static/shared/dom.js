/** Small helpers for filling in the markup that the templates hold. */

/**
 * The element marked `data-part="name"` under `root`.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} name
 * @param {new () => T} [type]
 * @returns {T}
 */
export function part(root, name, type) {
  const found = root.querySelector(`[data-part="${name}"]`);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`No such part: ${name}`);
  return /** @type {T} */ (found);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * A copy of the element inside `<template id>`.
 * @param {string} id
 */
export function copyOf(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/**
 * Leaves equal text alone, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Show some text, or hide the element when there is none.
 * @param {HTMLElement} element
 * @param {string | null | undefined | false} text
 */
export function showText(element, text) {
  element.hidden = !text;
  setText(element, text || "");
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | null | undefined} value Empty removes the attribute.
 */
export function setData(element, name, value) {
  if (!value) delete element.dataset[name];
  else if (element.dataset[name] !== value) element.dataset[name] = value;
}

/**
 * Switch a button off without `disabled`, which would take its focus away.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.ariaDisabled = String(!isEnabled);
}

/**
 * @param {HTMLElement} button
 * @param {() => unknown} handler
 */
export function onPress(button, handler) {
  button.addEventListener("click", () => button.ariaDisabled === "true" || handler());
}

// Safari sends the Enter that ends an IME composition with this code and without isComposing.
const IME_KEY_CODE = 229;

/** @param {HTMLFormElement} form */
export function ignoreComposingEnter(form) {
  form.addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === "Enter" && isComposing) event.preventDefault();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {(event: SubmitEvent) => unknown} handler
 */
export function onSubmit(form, handler) {
  ignoreComposingEnter(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handler(event);
  });
}

/**
 * Make a container's children match `items`, reusing each item's element so that focus survives.
 * @template Item
 * @param {HTMLElement} container
 * @param {Item[]} items
 * @param {object} how
 * @param {string} how.template The id of the template for one item.
 * @param {(item: Item, index: number) => string | number} [how.key] By default, its position.
 * @param {(element: HTMLElement, item: Item, index: number) => void} [how.create]
 * @param {(element: HTMLElement, item: Item, index: number) => void} how.update
 */
export function syncList(
  container,
  items,
  { template, key = (_, index) => index, create, update },
) {
  const keys = items.map((item, index) => String(key(item, index)));
  const wanted = new Set(keys);
  const kept = new Map();
  for (const child of all(container, ":scope > *")) {
    if (wanted.has(child.dataset.key ?? "")) kept.set(child.dataset.key, child);
    else child.remove();
  }
  items.forEach((item, index) => {
    let element = kept.get(keys[index]);
    if (!element) {
      element = copyOf(template);
      element.dataset.key = keys[index];
      create?.(element, item, index);
    }
    update(element, item, index);
    const occupant = container.children[index] ?? null;
    if (occupant !== element) container.insertBefore(element, occupant);
  });
}
