/** Keeps a room's table of today's results fresh. It asks only while somebody could be looking. */

import { part } from "../shared/dom.js";

const root = part(document, "daily");
let isInView = false;
let asked = 0;

async function refresh() {
  if (!isInView || document.hidden) return;
  const ticket = ++asked;
  const markup = await fetch(root.dataset.source ?? "")
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  // Without an answer the old table stays: the room's own socket reports the trouble.
  if (!markup || ticket !== asked) return;
  // The template that drew the page drew this too, and escaped every name.
  const fresh = new DOMParser().parseFromString(markup, "text/html");
  for (const name of ["daily-title", "daily-table"]) {
    part(root, name).replaceChildren(...part(fresh, name).childNodes);
  }
}

new IntersectionObserver((entries) => {
  isInView = Boolean(entries.at(-1)?.isIntersecting);
  refresh();
}).observe(root);
for (const type of ["members-changed", "visibilitychange"]) {
  document.addEventListener(type, refresh);
}
