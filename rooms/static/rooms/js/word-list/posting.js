/** Sending a form to this page's address, and reading the page that comes back. */

import { gettext } from "../../../shared/i18n.js";

/**
 * @param {FormData} fields
 * @returns {Promise<{page?: Document, trouble?: string}>} Neither, if the answer is a redirect.
 */
export async function post(fields) {
  try {
    // To follow a redirect here would use up the notice that is meant for the next page.
    const answer = await fetch(location.pathname, {
      method: "POST",
      body: fields,
      redirect: "manual",
    });
    if (answer.type === "opaqueredirect") return {};
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (page.querySelector('[data-part="editor"]')) return { page };
    const reason = page.querySelector("main h1 + p")?.textContent;
    return { trouble: reason || gettext("That did not work. Reload the page, and try again.") };
  } catch {
    return { trouble: gettext("That could not be sent. Check your connection, and try again.") };
  }
}
