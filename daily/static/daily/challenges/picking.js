/** Keeps a form's picked cards within the number that it takes. */

import { enable, ignoreComposingEnter, part, setText } from "../../shared/dom.js";

/** @param {HTMLFormElement} form */
export function countPicks(form) {
  const [send, advice] = [part(form, "send-cards"), part(form, "advice")];
  const usualAdvice = advice.textContent ?? "";
  const picked = () => new FormData(form).getAll("card").length;
  const hasEnough = () => picked() >= Number(form.dataset.fewest);

  /** @param {string} [warning] */
  function show(warning) {
    enable(send, hasEnough());
    setText(advice, warning ?? usualAdvice);
    advice.toggleAttribute("data-is-warning", Boolean(warning));
  }

  form.addEventListener("change", ({ target }) => {
    const isOneTooMany = picked() > Number(form.dataset.most);
    if (isOneTooMany && target instanceof HTMLInputElement) target.checked = false;
    show(isOneTooMany ? advice.dataset.tooMany : undefined);
  });
  form.addEventListener("submit", (event) => {
    if (hasEnough()) return;
    event.preventDefault();
    show(advice.dataset.tooFew);
  });
  ignoreComposingEnter(form);
  // Going back restores the ticks after the script has run.
  addEventListener("pageshow", () => show());
  show();
}
