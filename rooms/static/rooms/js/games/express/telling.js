/** A game of Express in words. */

import { fill, gettext, ngettext } from "../../../../shared/i18n.js";
import { meantText, turnTitle } from "../../play/clues.js";
import { capital, TEAM_NAMES } from "../../words.js";

/** @import { Lesson, LogEntry, Scene } from "../../types.js" */
/** @import { ExpressView, Turn } from "./view.js" */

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

/** @param {number} points */
export function pointsText(points) {
  return points > 0 ? `+${points}` : scoreText(points);
}

/** @param {Scene<ExpressView>} scene */
export function status({ view, seat, nameAt }) {
  const team = TEAM_NAMES[view.team];
  if (view.actions.broadcast)
    return fill(gettext("Your turn, %(team)s: broadcast a clue."), { team });
  if (view.actions.pick)
    return fill(gettext("Your turn, %(team)s: pick a card, then ✓."), { team });
  if (view.phase === "guess") return fill(gettext("%(team)s is guessing."), { team });
  const wording = seat.startsWith(view.team)
    ? gettext("%(name)s is choosing your team's clue.")
    : gettext("%(name)s is choosing a clue.");
  return fill(wording, { name: nameAt(`${view.team}-operator`) });
}

const LESSONS = {
  broadcast: gettext(
    "Find a clue that fits three cards, choose it, and broadcast it to play it. Two of your clues are fakes, and cost the turn.",
  ),
  pick: gettext(
    "Tap a card that fits the clue, then ✓. Each of its three scores 15. A rival's card ends the turn, and the one Black Chit loses at once.",
  ),
};

/**
 * @param {ExpressView} view
 * @returns {Lesson | undefined}
 */
export function lesson({ actions }) {
  const name = actions.broadcast ? "broadcast" : actions.pick && "pick";
  return name && { key: `express-${name}`, text: LESSONS[name] };
}

/**
 * A fake or a pass is over in an instant, so it is told while the next clue is chosen.
 * @param {ExpressView} view
 */
export function lastTurnText({ turns, target_points }) {
  const turn = turns.at(-2);
  if (!turn) {
    const points = pointsText(target_points);
    return fill(gettext("A clue's own cards score %(points)s each"), { points });
  }
  const team = TEAM_NAMES[turn.team];
  const clue = turn.clue?.word.toUpperCase() ?? "";
  if (turn.ending === "fake")
    return fill(gettext("%(team)s's %(clue)s was a fake"), { team, clue });
  if (!turn.guesses.length) {
    const wording =
      turn.ending === "timeout" ? gettext("%(team)s timed out") : gettext("%(team)s passed");
    return fill(wording, { team });
  }
  const total = turn.guesses.reduce((sum, { points }) => sum + points, 0);
  return fill(gettext("%(team)s scored %(points)s on %(clue)s"), {
    team,
    points: pointsText(total),
    clue,
  });
}

/** @param {ExpressView} view */
export function standstillText({ phase, idle_turns, idle_turns_to_end }) {
  const left = idle_turns_to_end - idle_turns;
  if (phase === "over" || left > 2) return "";
  const idle = ngettext(
    "%(count)s turn in a row without a tap.",
    "%(count)s turns in a row without a tap.",
    idle_turns,
  );
  const more =
    left === 1
      ? gettext("One more ends the game on points.")
      : gettext("Two more end the game on points.");
  return `${fill(idle, { count: idle_turns })} ${more}`;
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
  const title = fill(gettext("%(team)s: %(points)s for all twelve cards"), {
    team: TEAM_NAMES[team],
    points: pointsText(points),
  });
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
    title: turnTitle(team, clue?.word.toUpperCase()),
    items: guesses.map(({ card, points }) => ({
      text: `${capital(cards[card].word)} ${pointsText(points)}`,
      kind: cards[card].kind,
    })),
    hasTimedOut: ending === "timeout",
    notes: [meantText({ meant }, cards), ENDINGS[ending] ?? ""].filter(Boolean),
  };
}
