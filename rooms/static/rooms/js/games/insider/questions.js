/** The public log, numbered so that players can point at an entry. */

import { onPress, part, setData, setText, showText, syncList } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { accept } from "./answering.js";
import { authorOf, replyText, textOf } from "./narration.js";

/** @import { Piece, Round } from "./types.js" */

/** @type {Piece} */
export function questions(root, move) {
  const sheet = part(root, "questions");
  const list = part(sheet, "question-list");
  /** @type {Round} */
  let round;

  return (latest) => {
    round = latest;
    const { phase, log, actions } = round.view;
    const isHunt = phase === "hunt";
    sheet.hidden = !(isHunt || log.length);
    list.hidden = !log.length;
    showText(
      part(sheet, "no-questions"),
      list.hidden && gettext("Typed questions will be listed here."),
    );
    const indexes = [...log.keys()];
    // For the Master, a new entry must not push the Accept buttons down.
    const isOldestFirst = phase === "over" || actions.name_solver;
    syncList(list, isOldestFirst ? indexes : indexes.reverse(), {
      template: "insider-question",
      key: (index) => index,
      create: (row, index) => onPress(part(row, "accept-late"), () => accept(round, index, move)),
      update: (row, index) => drawEntry(row, index, round),
    });
  };
}

/**
 * @param {HTMLElement} row
 * @param {number} index
 * @param {Round} round
 */
function drawEntry(row, index, round) {
  const { view } = round;
  const { seat, player, at, kind, text, reply } = view.log[index];
  const isInsiders = view.reveal?.roles[seat] === "insider";
  setData(row, "insider", isInsiders ? "yes" : "");
  part(row, "insider-mark").hidden = !isInsiders;
  setText(part(row, "number"), index + 1);
  const asker = kind === "proposal" ? gettext("%(name)s proposed:") : gettext("%(name)s:");
  setText(part(row, "asker"), fill(asker, { name: authorOf(round, view.log[index]) }));
  setText(part(row, "question"), textOf(view.log[index]));
  // A report, or the host's controls, start from a row that says whose line it holds.
  setData(row, "saidBy", text && at ? String(player) : "");
  setData(row, "saidAt", text && at ? String(at) : "");
  part(row, "report").hidden = !(text && at && round.me) || player === round.me;
  part(row, "reply").hidden = !text;
  setText(part(row, "reply"), replyText(view, index));
  setData(part(row, "reply"), "reply", reply ?? "none");

  // The word may be far down the queue, or in an "Is it a piano?" that is answered already.
  const button = part(row, "accept-late");
  button.hidden = !view.actions.accept?.entry.includes(index);
  button.ariaLabel = fill(gettext("Accept number %(number)s as the word"), { number: index + 1 });
}
