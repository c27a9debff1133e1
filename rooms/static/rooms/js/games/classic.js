import { fill, gettext } from "../../../shared/i18n.js";
import { board } from "../play/board.js";
import { clueForm, clueText } from "../play/clues.js";
import { guessing, majorityText } from "../play/guessing.js";
import { TEAM_NAMES } from "../words.js";
import { lesson } from "./classic/lessons.js";
import { PAUSED, surround } from "./classic/surround.js";

/** @import { Mount, Scene } from "../types.js" */
/** @import { ClassicView } from "./classic/view.js" */

/** @type {Mount<ClassicView>} */
export function mount(root, move) {
  const clue = clueForm(root, move);
  const guess = guessing(root, move, drawCards);
  const drawSurround = surround(root, move, clueText);
  /** @type {Scene<ClassicView>} */
  let scene;

  const drawBoard = board(root, (card) => {
    if (!scene.view.actions.clue) return guess.tap(card);
    clue.toggle(card);
    drawCards();
  });

  function drawCards() {
    const { cards, actions } = scene.view;
    drawBoard(
      cards.map((card, index) =>
        actions.clue
          ? { ...card, canTap: !card.revealed, isChosen: clue.meant.has(index) }
          : { ...card, ...guess.face(index) },
      ),
    );
  }

  return (latest) => {
    scene = latest;
    const { view } = scene;
    clue.draw(Boolean(view.actions.clue), view.turns.length, scene.writer);
    guess.draw(scene);
    drawCards();
    return {
      status: majorityText(view) || status(scene),
      team: view.team,
      lesson: lesson(scene),
      log: drawSurround(view),
    };
  };
}

/** @param {Scene<ClassicView>} scene */
function status({ view, nameAt }) {
  const team = TEAM_NAMES[view.team];
  if (view.phase === "paused") return PAUSED;
  if (view.actions.clue) return fill(gettext("Your turn: give %(team)s a clue."), { team });
  if (view.actions.end_turn) return gettext("One of yours! Pick another card, or end the turn.");
  if (view.actions.pick)
    return fill(gettext("Your turn, %(team)s: pick a card, then ✓."), { team });
  if (view.phase === "guess") {
    const names = nameAt(`${view.team}-guesser`);
    return fill(gettext("Waiting for %(names)s to guess for team %(team)s."), { team, names });
  }
  const name = nameAt(`${view.team}-spymaster`);
  return fill(gettext("%(name)s is thinking of a clue for team %(team)s."), { team, name });
}
