/** Opens a link to the rules over the game, so that nobody leaves their seat to read them. */

import { onPress, part } from "../../../shared/dom.js";

const dialog = part(document, "rules", HTMLDialogElement);
onPress(part(dialog, "close"), () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
// A turn matters more than the rules.
document.addEventListener("called", () => dialog.close());

document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-rules]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  // Without an answer nothing opens: the room's own socket reports the trouble.
  const markup = await fetch(link.href)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const article = new DOMParser().parseFromString(markup, "text/html").querySelector("article");
  if (!article || dialog.open) return;
  for (const each of article.querySelectorAll("[data-page-only]")) each.remove();
  part(dialog, "rules-text").replaceChildren(...article.childNodes);
  dialog.showModal();
  dialog.scrollTop = 0;
});
