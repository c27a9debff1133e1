/** A player's role and word. They are in the page only while the button is held. */

import { part, setData, setText } from "../../dom.js";
import { capital } from "../../words.js";
import { headline } from "./narration.js";

/** @import { InsiderView, Piece } from "./types.js" */

// Of one length, so that nobody is given away by how long they read.
const BRIEFS = {
  master: ["You are the Master", "Answer truly, and give no other hints."],
  insider: ["You are the Insider", "Lead the others to it, and stay unseen."],
  commoner: ["You are a Commoner", "Find it, and spot who knew it already."],
};
const HOLDING_KEYS = [" ", "Enter"];
const GLANCE_MS = 4000;

/** @type {Piece} */
export function peek(root) {
  const box = part(root, "peek");
  const button = part(box, "peek-button");
  const aloud = part(box, "peek-aloud");
  const lines = ["peek-role", "peek-word", "peek-task"].map((name) => part(box, name));
  /** @type {InsiderView["you"]} */
  let you = null;
  let isOpen = false;
  let hushing = 0;

  function drawCard() {
    const brief = isOpen && you ? briefFor(you) : [];
    setData(box, "open", brief.length ? "yes" : "");
    for (const [index, line] of lines.entries()) setText(line, brief[index] ?? "");
    box.style.setProperty("--letters", String(brief[1]?.length ?? 1));
  }

  whileHeld(button, (isHeld) => {
    isOpen = isHeld;
    drawCard();
    if (!(isHeld && you)) return;
    // A screen reader's press is over in an instant, and its speech must outlast it.
    const [role, word, task] = briefFor(you);
    setText(aloud, `${role}. The word: ${word}. ${task}`);
    clearTimeout(hushing);
    hushing = setTimeout(() => setText(aloud, ""), GLANCE_MS);
  });

  return (round) => {
    const { phase } = round.view;
    you = phase === "choosing" || phase === "over" ? null : round.view.you;
    const summary = headline(round);
    box.hidden = !(you || summary);
    button.hidden = !you;
    setText(part(box, "headline"), summary);
    drawCard();
  };
}

/** @param {NonNullable<InsiderView["you"]>} you */
function briefFor({ role, word }) {
  const [title, task] = BRIEFS[role];
  return [title, capital(word ?? "unknown"), task];
}

/**
 * Follow a finger, a mouse or a key. A switch or a voice can only click, which holds for a moment.
 * @param {HTMLElement} button
 * @param {(isHeld: boolean) => void} onChange
 */
function whileHeld(button, onChange) {
  let releasing = 0;
  /** @param {boolean} isHeld */
  function hold(isHeld) {
    clearTimeout(releasing);
    onChange(isHeld);
  }

  button.addEventListener("pointerdown", (event) => event.button === 0 && hold(true));
  for (const type of ["pointerup", "pointercancel", "pointerleave", "blur"]) {
    button.addEventListener(type, () => hold(false));
  }
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    button.addEventListener(type, (event) => {
      if (!HOLDING_KEYS.includes(event.key)) return;
      event.preventDefault();
      hold(type === "keydown");
    });
  }
  button.addEventListener("click", (event) => {
    if (event.detail || /** @type {PointerEvent} */ (event).pointerType) return;
    hold(true);
    releasing = setTimeout(() => hold(false), GLANCE_MS);
  });
  // A long press would otherwise open a menu, and cancel the hold.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
