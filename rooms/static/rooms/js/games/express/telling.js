/** A game of Express in words. */

import { meantText } from "../../play/clues.js";
import { capital } from "../../words.js";

/** @import { LogEntry, Scene } from "../../types.js" */
/** @import { ExpressView, Turn } from "./view.js" */

const IDLE_TURNS_TO_END = 4;
/** @type {Partial<Record<Turn["ending"], string>>} */
const ENDINGS = {
  stopped: "Ended the turn",
  timeout: "Time ran out",
  fake: "A fake: the turn is lost",
  pass: "Passed",
};

/** @param {number} score */
export function scoreText(score) {
  return String(score).replace("-", "−");
}

/** @param {number} points */
export function pointsText(points) {
  return points > 0 ? `+${points}` : scoreText(points);
}

/** @param {Scene<ExpressView>} scene */
export function status({ view, seat, nameAt }) {
  const team = capital(view.team);
  if (view.actions.broadcast) return `Your turn, ${team}: broadcast a clue.`;
  if (view.actions.pick) return `Your turn, ${team}: pick a card, then ✓.`;
  if (view.phase === "guess") return `${team} is guessing.`;
  const whose = seat.startsWith(view.team) ? "Your" : `${team}'s`;
  return `${whose} Operator, ${nameAt(`${view.team}-operator`)}, is choosing a clue.`;
}

/**
 * A fake or a pass is over in an instant, so it is told while the next clue is chosen.
 * @param {ExpressView} view
 */
export function lastTurnText({ turns }) {
  const turn = turns.at(-2);
  if (!turn) return "A clue's own cards score +15 each";
  const team = capital(turn.team);
  const clue = turn.clue?.word.toUpperCase();
  if (turn.ending === "fake") return `${team}'s ${clue} was a fake`;
  if (!turn.guesses.length) return `${team} ${turn.ending === "timeout" ? "timed out" : "passed"}`;
  const total = turn.guesses.reduce((sum, { points }) => sum + points, 0);
  return `${team} scored ${pointsText(total)} on ${clue}`;
}

/** @param {ExpressView} view */
export function standstillText({ phase, idle_turns }) {
  if (phase === "over" || idle_turns < 2) return "";
  const left = IDLE_TURNS_TO_END - idle_turns;
  const more = left === 1 ? "One more ends" : "Two more end";
  return `${idle_turns} turns in a row without a tap. ${more} the game on points.`;
}

/**
 * @param {ExpressView} view
 * @returns {LogEntry[]}
 */
export function log(view) {
  const entries = view.turns
    .filter((turn) => turn.clue || turn.ending)
    .map((turn) => entry(turn, view));
  if (!view.bonus) return entries;
  const { team, points } = view.bonus;
  const title = `${capital(team)}: ${pointsText(points)} for all twelve cards`;
  return [...entries, { team, title }];
}

/**
 * @param {Turn} turn
 * @param {ExpressView} view
 * @returns {LogEntry}
 */
function entry({ team, clue, guesses, ending }, { cards, hands }) {
  const meant = hands?.[team].find((card) => card.clue === clue?.word)?.targets;
  return {
    team,
    title: `${capital(team)}: ${clue?.word.toUpperCase() ?? "no clue"}`,
    items: guesses.map(({ card, points }) => ({
      text: `${capital(cards[card].word)} ${pointsText(points)}`,
      kind: cards[card].kind,
    })),
    notes: [meantText({ meant }, cards), ENDINGS[ending] ?? ""].filter(Boolean),
  };
}
