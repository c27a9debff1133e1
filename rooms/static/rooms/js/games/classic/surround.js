/** All that is around a Classic board: the counts, the clue, the Chai Token, the pause and the log. */

import { enable, onPress, part, setData, setText, showText } from "../../../../shared/dom.js";
import { fill, gettext, ngettext, worded } from "../../../../shared/i18n.js";
import { confirmed } from "../../guard.js";
import { notesOn, turnTitle } from "../../play/clues.js";
import { drawCurrent } from "../../play/current.js";
import { labelOf } from "../../play/pictures.js";
import { isolated, TEAM_NAMES } from "../../words.js";

/** @import { Clue } from "../../play/clues.js" */
/** @import { LogEntry, Send } from "../../types.js" */
/** @import { ClassicView, Turn } from "./view.js" */

export const PAUSED = gettext("Paused, because time ran out four times in a row.");

/**
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {(clue: Clue) => string} clueText
 * @returns {(view: ClassicView) => LogEntry[]}
 */
export function surround(root, move, clueText) {
  onPress(part(root, "chai"), () => {
    if (confirmed(gettext("Use your team's only Chai Token to get a hint?")))
      move({ type: "chai" });
  });
  onPress(part(root, "resume"), () => move({ type: "resume" }));

  return (view) => {
    const clueOf = (/** @type {Turn} */ turn) => (turn.clue ? clueText(turn.clue) : "");
    drawStanding(root, view, clueOf);
    const isKey = view.phase !== "over" && view.cards.every(({ kind }) => kind);
    setData(part(root, "board"), "isKey", isKey ? "yes" : "");
    enable(part(root, "chai"), Boolean(view.actions.chai));
    part(root, "resume").hidden = !view.actions.resume;
    const played = view.turns.filter((turn) => turn.clue || turn.ending);
    return played.map((turn) => entry(turn, clueOf(turn), view));
  };
}

/**
 * @param {HTMLElement} root
 * @param {ClassicView} view
 * @param {(turn: Turn) => string} clueOf
 */
function drawStanding(root, view, clueOf) {
  for (const [team, left] of Object.entries(view.left)) setText(part(root, `${team}-count`), left);
  const turn = view.phase === "guess" ? view.turns.at(-1) : undefined;
  const count = view.guesses_left;
  const allowance =
    count === null
      ? gettext("No limit")
      : fill(ngettext("%(count)s guess left", "%(count)s guesses left", count), { count });
  setData(part(root, "current"), "team", view.team);
  drawCurrent(root, turn ? clueOf(turn) : "", turn ? allowance : gettext("Cards left"));
  showText(part(root, "hint"), turn && hintText(turn));
}

/** @param {Turn} turn */
function hintText({ team, hint, hint_phrase }) {
  if (!(hint && hint_phrase)) return "";
  const wording =
    hint.kind === "category"
      ? gettext("Chai Token: one of %(team)s's cards is in the category %(hint)s")
      : gettext("Chai Token: one of %(team)s's cards starts with %(hint)s");
  return fill(wording, { team: TEAM_NAMES[team], hint: isolated(worded(hint_phrase)) });
}

/**
 * @param {Turn} turn
 * @param {string} clue
 * @param {ClassicView} view
 * @returns {LogEntry}
 */
function entry(turn, clue, { cards }) {
  const ending =
    { stopped: gettext("Ended the turn"), timeout: gettext("Time ran out") }[turn.ending] ?? "";
  return {
    team: turn.team,
    title: turnTitle(TEAM_NAMES[turn.team], clue),
    items: turn.guesses.map(({ card }) => ({ ...labelOf(cards[card]), kind: cards[card].kind })),
    hasTimedOut: turn.ending === "timeout",
    ...notesOn(turn.clue, cards, [hintText(turn), ending]),
  };
}
