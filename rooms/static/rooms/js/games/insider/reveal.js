/** The end of a round: roles, word, votes and written suspicions. */

import { all, part, setText, showText, syncList } from "../../dom.js";
import { fill, gettext, pgettext } from "../../i18n.js";
import { capital, isolated } from "../../words.js";
import { howItWasFound, insiderOf } from "./narration.js";

/** @import { Piece, Reveal, Round, Suspicion } from "./types.js" */

const ROLE_NAMES = {
  master: gettext("Master"),
  insider: pgettext("role", "Insider"),
  commoner: gettext("Commoner"),
};

/** @type {Piece} */
export function reveal(root) {
  const sheet = part(root, "reveal");
  return (round) => {
    const { view, nameAt } = round;
    sheet.hidden = !view.reveal;
    if (!view.reveal) return;
    const { suspicions } = view.reveal;
    setText(part(sheet, "unmasked"), nameAt(insiderOf(view.reveal)));
    setText(part(sheet, "revealed-word"), capital(view.word ?? ""));
    showText(part(sheet, "own-result"), ownResult(round, view.reveal));
    setText(part(sheet, "epilogue"), howItWasFound(round));
    drawResults(part(sheet, "results"), round, view.reveal);
    for (const cell of all(sheet, "[data-ballot]")) cell.hidden = !view.solve;
    part(sheet, "suspicions").hidden = !suspicions.length;
    syncList(part(sheet, "suspicion-list"), suspicions, {
      template: "insider-suspicion",
      update: (item, note) => setText(item, suspicionText(round, note)),
    });
  };
}

/**
 * @param {HTMLElement} body
 * @param {Round} round
 * @param {Reveal} reveal
 */
function drawResults(body, { view, nameAt }, { roles, votes }) {
  syncList(body, view.players, {
    template: "insider-result",
    update(row, seat) {
      const choice = votes[seat];
      const received = Object.values(votes).filter((each) => each === seat).length;
      setText(part(row, "player"), nameAt(seat));
      setText(part(row, "player-role"), ROLE_NAMES[roles[seat]]);
      part(row, "player-role").classList.toggle("urgent", roles[seat] === "insider");
      setText(part(row, "voted-for"), choice ? nameAt(choice) : gettext("No vote"));
      setText(part(row, "votes"), seat === view.master ? "" : received);
    },
  });
}

/**
 * @param {Round} round
 * @param {Reveal} reveal
 */
function ownResult({ view: { you, solve } }, { ending }) {
  if (!(you && solve)) return "";
  return (you.role === "insider") === (ending === "escaped")
    ? gettext("You win!")
    : gettext("You lose.");
}

/**
 * @param {Round} round
 * @param {Suspicion} note
 */
function suspicionText({ view, nameAt }, { seat, suspect, entry, text }) {
  const question = entry === null ? text : view.log[entry].text;
  const wording = question
    ? gettext("%(name)s suspected %(suspect)s, because of “%(question)s”")
    : gettext("%(name)s suspected %(suspect)s.");
  return fill(wording, {
    name: nameAt(seat),
    suspect: nameAt(suspect),
    question: isolated(question),
  });
}
