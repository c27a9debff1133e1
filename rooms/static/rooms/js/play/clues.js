/** Giving a clue of one word and a number, and showing it. */

import { onSubmit, part } from "../../../shared/dom.js";
import { fill, gettext, listed } from "../../../shared/i18n.js";
import { keepDraft } from "../drafts.js";
import { isolated, shouted } from "../words.js";
import { labelOf } from "./pictures.js";

/** @import { LogEntry, Send } from "../types.js" */
/** @import { Card } from "./pictures.js" */

/** @typedef {{word: string, number: number | "infinite", meant?: number[]}} Clue */

const HIGHEST_NUMBER = 9;

/** @param {Clue} clue */
export function clueText({ word, number }) {
  return `${isolated(shouted(word))} ${number === "infinite" ? "∞" : number}`;
}

/**
 * @param {{meant?: number[]} | null} clue
 * @param {Card[]} cards
 */
export function meantText(clue, cards) {
  const words = (clue?.meant ?? []).map((card) => isolated(labelOf(cards[card]).text));
  return words.length ? fill(gettext("Meant for %(cards)s"), { cards: listed(words) }) : "";
}

/**
 * The part of a log entry that says what its clue was meant for, and then its other notes.
 * @param {{meant?: number[]} | null} clue
 * @param {Card[]} cards
 * @param {string[]} others
 * @returns {Pick<LogEntry, "meant" | "notes">}
 */
export function notesOn(clue, cards, others) {
  const meant = (clue?.meant ?? []).map((card) => labelOf(cards[card]));
  return meant.some(({ picture }) => picture)
    ? { meant, notes: others.filter(Boolean) }
    : { notes: [meantText(clue, cards), ...others].filter(Boolean) };
}

/**
 * The heading of a team's turn in the log.
 * @param {string} team Its name.
 * @param {string | null | undefined} clue
 */
export function turnTitle(team, clue) {
  return clue
    ? fill(gettext("%(team)s: %(clue)s"), { team, clue })
    : fill(gettext("%(team)s: no clue"), { team });
}

/**
 * `root` holds games/shared/clue_form.html.
 * @param {HTMLElement} root
 * @param {Send} move
 */
export function clueForm(root, move) {
  const form = part(root, "clue-form", HTMLFormElement);
  const word = part(form, "clue-word", HTMLInputElement);
  const number = part(form, "clue-number", HTMLSelectElement);
  /** @type {Set<number>} */
  const meant = new Set();
  let isNumberChosen = false;
  let draftTurn = 0;

  number.addEventListener("change", () => {
    isNumberChosen = true;
  });
  onSubmit(form, () => {
    const count = number.value === "infinite" ? number.value : Number(number.value);
    move({ type: "clue", word: word.value, number: count, meant: [...meant] });
  });

  const readDraft = () => ({
    word: word.value,
    number: number.value,
    isNumberChosen,
    meant: [...meant],
  });

  /** @param {ReturnType<typeof readDraft>} draft */
  function restoreDraft(draft) {
    word.value = draft.word;
    number.value = draft.number;
    isNumberChosen = draft.isNumberChosen;
    for (const card of draft.meant) meant.add(card);
  }

  return {
    meant,

    /**
     * A draft lasts only as long as the chance to give it.
     * @param {boolean} isOffered
     * @param {number} turn
     * @param {string} [writer] The scene's, for a draft that outlasts a reload.
     */
    draw(isOffered, turn, writer) {
      form.hidden = !isOffered;
      if (!isOffered || turn !== draftTurn) {
        draftTurn = turn;
        isNumberChosen = false;
        meant.clear();
        form.reset();
      }
      keepDraft("clue", isOffered && writer && `${writer} ${turn}`, readDraft, restoreDraft);
    },

    /**
     * Mark or unmark a card that the clue is meant for. The number follows, unless it was chosen.
     * @param {number} card
     */
    toggle(card) {
      if (!meant.delete(card)) meant.add(card);
      if (isNumberChosen || !meant.size) return;
      number.value = String(Math.min(meant.size, HIGHEST_NUMBER));
    },
  };
}
