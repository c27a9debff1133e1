/** A player's role and word. They are in the page only while the button is held. */

import { part, setData, setText } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { GLANCE_MS, whileHeld } from "../../play/holding.js";
import { capital } from "../../words.js";
import { headline } from "./narration.js";

/** @import { InsiderView, Piece } from "./types.js" */

// It fills the word's place, so that a glance from the next seat sees no difference.
const UNKNOWN = "? ? ?";

const BRIEFS = {
  master: {
    // Translators: keep the three roles' lines of one length, or reading time gives a role away.
    title: gettext("You are the Master"),
    hunting: gettext("Tell the truth, and give no other hints."),
    voting: gettext("Help to find out who knew it already."),
  },
  insider: {
    title: gettext("You are the Insider"),
    hunting: gettext("Lead the others to it, but in secret."),
    voting: gettext("Talk them into suspecting someone else."),
  },
  commoner: {
    title: gettext("You are a Commoner"),
    hunting: gettext("Find it, and spot who knew it already."),
    voting: gettext("Help to find out who knew it already."),
  },
};

/** @type {Piece} */
export function peek(root) {
  const box = part(root, "peek");
  const button = part(box, "peek-button");
  const aloud = part(box, "peek-aloud");
  const lines = ["peek-role", "peek-word", "peek-task", "peek-meaning"].map((name) =>
    part(box, name),
  );
  /** @type {string[]} */
  let brief = [];
  let isOpen = false;
  let hushing = 0;

  function drawCard() {
    const shown = isOpen ? brief : [];
    setData(box, "open", shown.length ? "yes" : "");
    for (const [index, line] of lines.entries()) setText(line, shown[index] ?? "");
    box.style.setProperty("--letters", String(shown[1]?.length ?? 1));
  }

  whileHeld(button, (isHeld) => {
    isOpen = isHeld;
    drawCard();
    if (!isHeld) return;
    // A screen reader's press is over in an instant, and its speech must outlast it.
    const [role, word, task, meaning] = brief;
    const named = meaning ? `${word} (${meaning})` : word;
    const wording =
      word === UNKNOWN
        ? gettext("%(role)s. You don't know the word. %(task)s")
        : gettext("%(role)s. The word is %(word)s. %(task)s");
    setText(aloud, fill(wording, { role, word: named, task }));
    clearTimeout(hushing);
    hushing = setTimeout(() => setText(aloud, ""), GLANCE_MS);
  });

  return (round) => {
    brief = briefFor(round.view);
    const summary = headline(round);
    button.hidden = !brief.length;
    box.hidden = button.hidden && !summary;
    setText(part(box, "headline"), summary);
    drawCard();
  };
}

/**
 * The lines of this player's card. There are none while it has nothing to tell.
 * @param {InsiderView} view
 */
function briefFor({ phase, you, word, meaning }) {
  if (!you || phase === "choosing" || phase === "over") return [];
  const { title, hunting, voting } = BRIEFS[you.role];
  const known = word ?? you.word;
  const shown = known ? capital(known) : UNKNOWN;
  return [title, shown, word ? voting : hunting, meaning ?? you.meaning ?? ""];
}
