/** Table mode: Classic on one screen, with spoken clues. */

import { all, enable, onPress, part } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { board } from "../play/board.js";
import { guessing } from "../play/guessing.js";
import { TEAM_NAMES } from "../words.js";
import { PAUSED, surround } from "./classic/surround.js";
import { keyOffer, peeking } from "./table/key.js";

/** @import { Clue } from "../play/clues.js" */
/** @import { Mount, Scene } from "../types.js" */
/** @import { ClassicView } from "./classic/view.js" */

/** @typedef {ClassicView & {peeking: boolean, actions: {say?: object, peek?: object}}} TableView */

const LESSON = {
  key: "table",
  text: gettext(
    "Make two teams, each with a Spymaster. Only the Spymasters may see the key: on a phone, or here while the rest look away.",
  ),
};

/** @type {Mount<TableView>} */
export function mount(root, move) {
  const guess = guessing(root, move, drawBoardAndLog);
  const drawBoard = board(root, guess.tap);
  const drawSurround = surround(root, move, clueText);
  const hideKeyUnlessHeld = peeking(root, move, drawBoardAndLog);
  const drawKeyOffer = keyOffer(root);
  const numbers = all(part(root, "numbers"), "button");
  /** @type {Scene<TableView>} */
  let scene;

  const numberOn = (/** @type {HTMLElement} */ button) =>
    Number(button.getAttribute("value")) || "infinite";
  for (const each of numbers) onPress(each, () => move({ type: "say", number: numberOn(each) }));

  function drawBoardAndLog() {
    const view = hideKeyUnlessHeld(scene);
    drawBoard(
      view.cards.map((card, index) => {
        const { canTap, isChosen } = guess.face(index);
        // The screen picks for whoever taps it, so only the other devices name it.
        return canTap ? { ...card, canTap, isChosen } : { ...card, ...guess.face(index) };
      }),
    );
    return drawSurround(view);
  }

  return (latest) => {
    scene = latest;
    const { view, seat } = scene;
    guess.draw(scene);
    drawKeyOffer(scene);
    part(root, "for-spymasters").hidden = !view.actions.peek;
    part(root, "numbers").hidden = !seat || !["clue", "guess"].includes(view.phase);
    for (const each of numbers) {
      enable(each, Boolean(view.actions.say));
      each.ariaPressed = String(numberOn(each) === view.turns.at(-1)?.clue?.number);
    }
    const isNew = view.actions.peek && view.turns.length === 1 && view.phase === "clue";
    return {
      status: status(view),
      team: view.team,
      lesson: isNew ? LESSON : undefined,
      log: drawBoardAndLog(),
    };
  };
}

/** @param {Clue} clue */
function clueText({ number }) {
  return number === "infinite"
    ? gettext("Spoken clue")
    : fill(gettext("Clue for %(number)s"), { number });
}

/** @param {TableView} view */
function status({ phase, team }) {
  if (phase === "paused") return PAUSED;
  const wording =
    phase === "clue"
      ? gettext("%(team)s's Spymaster: say your clue aloud, and press its number if you like.")
      : gettext("%(team)s is guessing: pick a card, then ✓.");
  return fill(wording, { team: TEAM_NAMES[team] });
}
