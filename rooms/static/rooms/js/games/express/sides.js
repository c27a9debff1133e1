/** What each side is called: a team by its colour or, on the Daily Board, "you" and "the bot". */

import { fill, gettext } from "../../../../shared/i18n.js";
import { TEAM_NAMES } from "../../words.js";

const TEAM = {
  name: "%(team)s",
  card: "%(team)s",
  score: gettext("%(team)s's score:"),
  clues: gettext("%(team)s's clues"),
  toBroadcast: gettext("Your turn, %(team)s: broadcast a clue."),
  toPick: gettext("Your turn, %(team)s: pick a card, then ✓."),
  pickLesson: gettext(
    "Pick a card that fits the clue, then ✓. Each of its three cards scores 15. The other team's card ends your turn, and the Black Chit loses at once.",
  ),
  guessing: gettext("%(team)s is guessing."),
  fake: gettext("%(team)s's %(clue)s was a fake"),
  passed: gettext("%(team)s passed"),
  timedOut: gettext("%(team)s ran out of time"),
  madeNoGuess: gettext("%(team)s made no guess for %(clue)s"),
  scored: gettext("%(team)s scored %(points)s on %(clue)s"),
};

const YOU = {
  ...TEAM,
  name: gettext("You"),
  card: gettext("your card"),
  score: gettext("Your score:"),
  clues: gettext("Your clues"),
  toBroadcast: gettext("Your turn: choose a clue."),
  toPick: gettext("Your turn: pick a card, then ✓."),
  pickLesson: gettext(
    "Pick a card that fits the clue, then ✓. Each of its three cards scores 15. The bot's card ends your turn, and the Black Chit loses at once.",
  ),
  fake: gettext("Your %(clue)s was a fake"),
  passed: gettext("You passed"),
  timedOut: gettext("You ran out of time"),
  madeNoGuess: gettext("You made no guess for %(clue)s"),
  scored: gettext("You scored %(points)s on %(clue)s"),
};

const BOT = {
  ...TEAM,
  name: gettext("The bot"),
  card: gettext("the bot's card"),
  score: gettext("The bot's score:"),
  clues: gettext("The bot's clues"),
  guessing: gettext("The bot is guessing."),
  fake: gettext("The bot's %(clue)s was a fake"),
  passed: gettext("The bot passed"),
  timedOut: gettext("The bot ran out of time"),
  madeNoGuess: gettext("The bot made no guess for %(clue)s"),
  scored: gettext("The bot scored %(points)s on %(clue)s"),
};

/** @typedef {(side: string, what: keyof TEAM, values?: Record<string, string>) => string} Say */

/**
 * @param {{isDaily: boolean}} scene
 * @returns {Say}
 */
export function sayingFor({ isDaily }) {
  return (side, what, values) => {
    const wordings = isDaily ? (side === "crimson" ? YOU : BOT) : TEAM;
    return fill(wordings[what], { team: TEAM_NAMES[side], ...values });
  };
}
