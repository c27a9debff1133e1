/** Brings a page's address, links and invitations up to date, and disturbs nothing else. */

import { all } from "../../../shared/dom.js";
import { enableSharing } from "../../../shared/share.js";

/**
 * It asks for the page again, and takes from that each element marked `data-renews`.
 * @param {HTMLElement} root
 */
export async function renew(root) {
  const answer = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  const [before, after] = [root, ...all(fresh, "[data-made-with]")].map((e) => e.dataset.address);
  if (!(before && after)) throw new Error("The page is no longer this room's.");

  history.replaceState(history.state, "", answer.url + location.hash);
  document.title = fresh.title;
  const renewed = everywhere(fresh, "[data-renews]");
  for (const old of everywhere(document, "[data-renews]")) {
    const model = renewed.find((each) => each.dataset.renews === old.dataset.renews);
    if (!model) continue;
    Object.assign(old.dataset, model.dataset);
    old.replaceChildren(...model.cloneNode(true).childNodes);
    enableSharing(old);
  }
  for (const element of everywhere(document, "*")) {
    for (const each of element.attributes) {
      if (each.value.includes(before)) each.value = each.value.replaceAll(before, after);
    }
  }
  document.dispatchEvent(new Event("renewed"));
}

/**
 * In templates too.
 * @param {Document} page
 * @param {string} selector
 */
function everywhere(page, selector) {
  const templates = [...page.querySelectorAll("template")].map((each) => each.content);
  return [page, ...templates].flatMap((each) => all(each, selector));
}
