/** The end of a round: roles, word, votes and written suspicions. */

import { all, part, setData, setText, syncList } from "../../../../shared/dom.js";
import { fill, gettext, pgettext } from "../../../../shared/i18n.js";
import { capital, isolated } from "../../words.js";
import { authorOf, howItWasFound, insiderOf } from "./narration.js";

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
    const { view, everyoneAt } = round;
    sheet.hidden = !view.reveal;
    if (!view.reveal) return;
    const { suspicions } = view.reveal;
    setText(part(sheet, "unmasked"), everyoneAt(insiderOf(view.reveal)));
    setText(part(sheet, "revealed-word"), capital(view.word ?? ""));
    setText(part(sheet, "revealed-meaning"), view.meaning ?? "");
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
function drawResults(body, { view, nameAt, nameOf, everyoneAt }, { roles, votes, voters = {} }) {
  syncList(body, view.players, {
    template: "insider-result",
    update(row, seat, place) {
      row.style.setProperty("--place", String(place));
      setData(part(row, "role-art"), "art", roles[seat]);
      const choice = votes[seat];
      const received = Object.values(votes).filter((each) => each === seat).length;
      setText(part(row, "player"), everyoneAt(seat));
      setText(part(row, "player-role"), ROLE_NAMES[roles[seat]]);
      part(row, "player-role").classList.toggle("urgent", roles[seat] === "insider");
      const cast = { voter: nameOf(voters[seat] ?? 0), suspect: choice ? nameAt(choice) : "" };
      const wasShared = voters[seat] && everyoneAt(seat) !== cast.voter;
      const vote = wasShared ? fill(gettext("%(voter)s for %(suspect)s"), cast) : cast.suspect;
      setText(part(row, "voted-for"), vote || gettext("No vote"));
      setText(part(row, "votes"), seat === view.master ? "" : received);
    },
  });
}

/**
 * @param {Round} round
 * @param {Suspicion} note
 */
function suspicionText(round, { suspect, entry, text, ...act }) {
  const { view, nameAt } = round;
  const question = entry === null ? text : view.log[entry].text;
  const wording = question
    ? gettext("%(name)s suspected %(suspect)s, because of “%(question)s”")
    : gettext("%(name)s suspected %(suspect)s.");
  return fill(wording, {
    name: authorOf(round, act),
    suspect: nameAt(suspect),
    question: isolated(question),
  });
}
