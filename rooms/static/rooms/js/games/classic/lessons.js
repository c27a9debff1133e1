/** What a newcomer to Classic is told, and when. */

import { fill, gettext } from "../../../../shared/i18n.js";
import { TEAM_NAMES } from "../../words.js";

/** @import { Lesson, Scene } from "../../types.js" */
/** @import { ClassicView } from "./view.js" */

const LESSONS = {
  clue: gettext(
    "Only Spymasters see these colours, called the key. Give one word that links some of %(team)s's cards, and say how many. Avoid the Black Chit (✕).",
  ),
  wait: gettext(
    "Some of these cards are secretly your team's. Find them all first to win. Your Spymaster will send a one-word clue.",
  ),
  guess: gettext(
    "The number says how many of your team's cards fit the clue, and you get one extra guess. Take care: one card, the Black Chit, loses the match.",
  ),
  zero: gettext(
    "The number 0 means: avoid every card that fits this word. You can guess as many other cards as you like.",
  ),
  infinite: gettext(
    "The number ∞ means: think of the earlier clues too. You can guess as many cards as you like.",
  ),
  more: gettext("A wrong card ends your turn. Stuck? Press Chai Token for a hint, once a match."),
};

/** For a board with no Black Chit. */
const GENTLE_LESSONS = {
  ...LESSONS,
  clue: gettext(
    "Only Spymasters see these colours, called the key. Give one word that links some of %(team)s's cards, and say how many.",
  ),
  guess: gettext(
    "The number says how many of your team's cards fit the clue, and you get one extra guess.",
  ),
};

/**
 * @param {Scene<ClassicView>} scene
 * @returns {Lesson | undefined}
 */
export function lesson({ view: { actions, phase, team, turns, gentle }, seat }) {
  const isWaiting = seat.endsWith("guesser") && turns.length <= 2 && phase !== "over";
  const number = turns.at(-1)?.clue?.number;
  const aboutNumber = number === 0 ? "zero" : number === "infinite" ? number : "guess";
  const name =
    (actions.clue && "clue") ||
    (actions.end_turn && "more") ||
    (actions.pick && aboutNumber) ||
    (isWaiting && "wait");
  if (!name) return undefined;
  return {
    key: `classic-${name}`,
    text: fill((gentle ? GENTLE_LESSONS : LESSONS)[name], { team: TEAM_NAMES[team] }),
  };
}
