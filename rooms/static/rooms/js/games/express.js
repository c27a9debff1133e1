import { part, setData, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { board } from "../play/board.js";
import { drawCurrent } from "../play/current.js";
import { guessing, majorityText } from "../play/guessing.js";
import { drawAired, drawExposed } from "./express/clues.js";
import { hand } from "./express/hand.js";
import { sayingFor } from "./express/sides.js";
import {
  dailyEnding,
  kindText,
  lastTurnText,
  lesson,
  log,
  pointsText,
  scoreText,
  standstillText,
  status,
} from "./express/telling.js";

/** @import { Mount } from "../types.js" */
/** @import { Face } from "../play/board.js" */
/** @import { Say } from "./express/sides.js" */
/** @import { ExpressView } from "./express/view.js" */

/** @type {Mount<ExpressView>} */
export function mount(root, move) {
  /** @type {ExpressView} */
  let view;
  /** @type {Say} */
  let say;

  const meansToStop = () =>
    Boolean(view.turns.at(-1)?.guesses.length) ||
    confirmed(
      [gettext("Give up this turn without a guess?"), standstillText(view)].join(" ").trim(),
    );
  const guess = guessing(root, move, drawCards, meansToStop);
  const clues = hand(root, move, meansToStop, drawCards);
  const drawBoard = board(root, (card) => (clues.isPencilling() ? clues : guess).tap(card));

  function drawCards() {
    clues.draw(view);
    drawBoard(
      view.cards.map((card, index) => ({
        ...card,
        ...guess.face(index),
        ...clues.face(index),
        ...scored(index, view, say),
      })),
    );
  }

  return (scene) => {
    view = scene.view;
    say = sayingFor(scene);
    const teams = Object.keys(view.scores);
    const mine = teams.find((team) => scene.seat.startsWith(team));
    guess.draw(scene);
    drawCards();
    drawStanding(root, view, say, mine);
    setData(part(root, "hand"), "team", mine);
    showText(part(root, "standstill"), standstillText(view));
    drawAired(root, view, view.hand ? teams.filter((team) => team !== mine) : teams, say);
    drawExposed(root, view, say);
    return {
      status: majorityText(view) || status(scene, say),
      ending: scene.isDaily && view.phase === "over" ? dailyEnding(view) : undefined,
      team: view.team,
      log: log(view, say),
      lesson: lesson(view, say),
    };
  };
}

/**
 * What its guess was worth. On an enemy's card, the points carry the colour of those who guessed.
 * @param {number} card
 * @param {ExpressView} view
 * @param {Say} say
 * @returns {Partial<Face>}
 */
function scored(card, { cards, turns }, say) {
  const { kind } = cards[card];
  for (const { team, guesses } of turns) {
    const tap = guesses.find((guess) => guess.card === card);
    if (!tap || !kind || kind === "black") continue;
    const text = pointsText(tap.points);
    return {
      ...(kind === team ? { note: text } : { tags: [{ text, kind: team }] }),
      description: fill(gettext("%(kind)s, %(points)s for %(team)s"), {
        kind: say(kind, "card"),
        points: text,
        team: say(team, "name"),
      }),
    };
  }
  return { description: kindText(kind, say) };
}

/**
 * @param {HTMLElement} root
 * @param {ExpressView} view
 * @param {Say} say
 * @param {string} [mine]
 */
function drawStanding(root, view, say, mine) {
  for (const [team, score] of Object.entries(view.scores)) {
    const count = view.left[team];
    const left =
      team === mine
        ? ngettext("You: %(count)s left", "You: %(count)s left", count)
        : ngettext("%(team)s: %(count)s left", "%(team)s: %(count)s left", count);
    setText(part(root, `${team}-label`), `${say(team, "score")} `);
    setText(part(root, `${team}-count`), scoreText(score));
    setText(part(root, `${team}-footnote`), fill(left, { count, team: say(team, "name") }));
  }
  const clue = view.phase === "guess" ? view.turns.at(-1)?.clue?.word : "";
  const count = view.guesses_left ?? 0;
  const details = {
    clue: lastTurnText(view, say),
    guess: fill(ngettext("%(count)s guess left", "%(count)s guesses left", count), { count }),
    over: gettext("Final score"),
  };
  setData(part(root, "current"), "team", view.team);
  drawCurrent(root, clue?.toUpperCase() ?? "", details[view.phase]);
}
