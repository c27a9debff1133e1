/** A match of Express in words. */

import { fill, gettext, ngettext } from "../../../../shared/i18n.js";
import { meantText, turnTitle } from "../../play/clues.js";
import { capital, KIND_NAMES } from "../../words.js";

/** @import { Lesson, LogEntry, Scene } from "../../types.js" */
/** @import { ExpressView, Turn } from "./view.js" */
/** @import { Say } from "./sides.js" */

/** @type {Partial<Record<Turn["ending"], string>>} */
const ENDINGS = {
  stopped: gettext("Ended the turn"),
  timeout: gettext("Time ran out"),
  fake: gettext("A fake: the turn is lost"),
  pass: gettext("Passed"),
};

/** @param {number} score */
export function scoreText(score) {
  return String(score).replace("-", "−");
}

/**
 * @param {string | null} kind
 * @param {Say} say
 */
export function kindText(kind, say) {
  if (!kind) return undefined;
  return kind === "black" ? KIND_NAMES.black : say(kind, "card");
}

/** @param {number} points */
export function pointsText(points) {
  return points > 0 ? `+${points}` : scoreText(points);
}

/**
 * @param {Scene<ExpressView>} scene
 * @param {Say} say
 */
export function status({ view, seat, nameAt }, say) {
  if (view.actions.broadcast) return say(view.team, "toBroadcast");
  if (view.actions.pick) return say(view.team, "toPick");
  if (view.phase === "guess") return say(view.team, "guessing");
  const wording = seat.startsWith(view.team)
    ? gettext("%(name)s is choosing your team's clue.")
    : gettext("%(name)s is choosing a clue.");
  return fill(wording, { name: nameAt(`${view.team}-operator`) });
}

const BROADCAST_LESSON = {
  key: "express-broadcast",
  text: gettext(
    "Choose a clue that fits three cards on the board. Then press Broadcast to play it.",
  ),
};

/**
 * @param {ExpressView} view
 * @param {Say} say
 * @returns {Lesson | undefined}
 */
export function lesson({ actions, team }, say) {
  if (actions.broadcast) return BROADCAST_LESSON;
  return actions.pick && { key: "express-pick", text: say(team, "pickLesson") };
}

/**
 * Why a Daily Board ended. The server's summary would name two teams.
 * @param {ExpressView} view
 */
export function dailyEnding({ cards, bonus }) {
  if (cards.some(({ kind, revealed }) => revealed && kind === "black"))
    return gettext("The Black Chit was revealed.");
  if (!bonus) return gettext("Four turns in a row went by without a guess.");
  return bonus.team === "crimson"
    ? gettext("All twelve of your cards are revealed.")
    : gettext("All twelve of the bot's cards are revealed.");
}

/**
 * A fake or a pass is over in an instant, so it is told while the next clue is chosen.
 * @param {ExpressView} view
 * @param {Say} say
 */
export function lastTurnText({ turns, target_points }, say) {
  const turn = turns.at(-2);
  if (!turn) {
    const points = pointsText(target_points);
    return fill(gettext("Each of a clue's three cards scores %(points)s"), { points });
  }
  const { team, ending, guesses } = turn;
  const clue = turn.clue?.word.toUpperCase() ?? "";
  if (ending === "fake") return say(team, "fake", { clue });
  if (guesses.length) {
    const total = guesses.reduce((sum, { points }) => sum + points, 0);
    return say(team, "scored", { points: pointsText(total), clue });
  }
  if (ending === "timeout") return say(team, "timedOut");
  return say(team, clue ? "madeNoGuess" : "passed", { clue });
}

/** @param {ExpressView} view */
export function standstillText({ phase, idle_turns, idle_turns_to_end }) {
  const left = idle_turns_to_end - idle_turns;
  if (phase === "over" || left > 2) return "";
  const idle = ngettext(
    "%(count)s turn in a row without a guess.",
    "%(count)s turns in a row without a guess.",
    idle_turns,
  );
  const more =
    left === 1 ? gettext("One more ends the match.") : gettext("Two more end the match.");
  return `${fill(idle, { count: idle_turns })} ${more}`;
}

/**
 * @param {ExpressView} view
 * @param {Say} say
 * @returns {LogEntry[]}
 */
export function log(view, say) {
  const entries = view.turns
    .filter((turn) => turn.clue || turn.ending)
    .map((turn) => entry(turn, view, say));
  if (!view.bonus) return entries;
  const { team, points } = view.bonus;
  const title = fill(gettext("%(team)s: %(points)s for all twelve cards"), {
    team: say(team, "name"),
    points: pointsText(points),
  });
  return [...entries, { team, title }];
}

/**
 * @param {Turn} turn
 * @param {ExpressView} view
 * @param {Say} say
 * @returns {LogEntry}
 */
function entry({ team, clue, guesses, ending }, { cards, hands }, say) {
  const meant = hands?.[team].find((card) => card.clue === clue?.word)?.targets;
  return {
    team,
    title: turnTitle(say(team, "name"), clue?.word.toUpperCase()),
    items: guesses.map(({ card, points }) => ({
      text: `${capital(cards[card].word)} ${pointsText(points)}`,
      kind: cards[card].kind,
      description: kindText(cards[card].kind, say),
    })),
    hasTimedOut: ending === "timeout",
    notes: [meantText({ meant }, cards), ENDINGS[ending] ?? ""].filter(Boolean),
  };
}
