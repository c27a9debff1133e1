/** A challenge's pages. They work as plain forms, and this smooths them. */

import "../../rooms/js/guard.js";
import "../../shared/share.js";
import { showFitted } from "../../rooms/js/play/fitting.js";
import { capital, setCardsLanguage } from "../../rooms/js/words.js";
import { all, part } from "../../shared/dom.js";
import { celebrate } from "../../shared/moments.js";
import { remember, remembered } from "../../shared/storage.js";
import { countPicks } from "./picking.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;
const APPLAUDED = "last-challenge-applauded";

function fitWords() {
  for (const word of all(document, ".card .word")) {
    setCardsLanguage(word.lang);
    showFitted(word, capital(word.textContent ?? ""), word.parentElement ?? word);
  }
}

/** The page stops saying that it is waiting once the bot has answered, or is long overdue. */
async function awaitBot() {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.3, LONGEST_WAIT_MS)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const answer = await fetch(location.href).catch(() => null);
    if (answer?.status === 404) return;
    if (!answer?.ok) continue;
    // The template that drew the page drew this too, and escaped the clue.
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (fresh.querySelector("[data-waiting]")) continue;
    for (const name of ["news", "answer"]) {
      part(document, name).replaceChildren(...part(fresh, name).childNodes);
    }
    return fitWords();
  }
}

fitWords();
for (const form of document.forms) if (form.dataset.part === "picking") countPicks(form);
if (document.querySelector("[data-waiting]")) awaitBot();
if (document.querySelector("[data-perfect]") && remembered(APPLAUDED, "") !== location.pathname) {
  remember(APPLAUDED, location.pathname);
  celebrate();
}
