import { part, setData, setText, showText } from "../../../shared/dom.js";
import { ngettext } from "../../../shared/i18n.js";
import { board } from "../play/board.js";
import { clueForm } from "../play/clues.js";
import { drawCurrent } from "../play/current.js";
import { guessing } from "../play/guessing.js";
import { face } from "./duet/faces.js";
import {
  earlierCluesText,
  headline,
  keyDoneText,
  keyText,
  lesson,
  log,
  status,
} from "./duet/telling.js";

/** @import { Mount, Scene } from "../types.js" */
/** @import { DuetView } from "./duet/view.js" */

/** @type {Mount<DuetView>} */
export function mount(root, move) {
  /** @type {Scene<DuetView>} */
  let scene;
  const clue = clueForm(root, move);
  const guess = guessing(root, move, drawCards);
  const drawBoard = board(root, (place) => {
    if (scene.view.actions.pick) return guess.tap(place);
    clue.toggle(place);
    drawCards();
  });

  function drawCards() {
    const { cards, actions } = scene.view;
    const faces = cards.map(({ covered, picture, meaning }, place) => ({
      picture,
      meaning,
      ...face(place, scene),
      ...(actions.clue ? { canTap: !covered, isChosen: clue.meant.has(place) } : guess.face(place)),
    }));
    drawBoard(faces);
  }

  return (latest) => {
    scene = latest;
    const { actions, phase, turns } = scene.view;
    guess.draw(scene);
    clue.draw(Boolean(actions.clue), turns.length, scene.writer);
    part(root, "end-turn").hidden = phase === "sudden_death";
    setData(part(root, "board"), "mode", actions.pick ? "guessing" : phase);
    const isKey = scene.view.side && !actions.pick && phase !== "over";
    setData(part(root, "board"), "isKey", isKey ? "yes" : "");
    drawCards();
    drawStanding(root, scene);
    drawAdvice(root, scene);
    return { status: status(scene), log: log(scene), lesson: lesson(scene.view) };
  };
}

/**
 * @param {HTMLElement} root
 * @param {Scene<DuetView>} scene
 */
function drawStanding(root, scene) {
  const { phase, agents_left, turns_left } = scene.view;
  const [clue, detail] = headline(scene);
  // The count includes the turn being played, which the end of the game uses up.
  const turnsLeft = phase === "over" ? Math.max(turns_left - 1, 0) : turns_left;
  const result = agents_left ? "lost" : "won";
  setText(part(root, "agents-left"), agents_left);
  // Translators: follows a large number.
  setText(part(root, "agents-noun"), ngettext("agent left", "agents left", agents_left));
  setText(part(root, "turns-left"), turnsLeft);
  // Translators: follows a large number.
  setText(part(root, "turns-noun"), ngettext("turn left", "turns left", turnsLeft));
  drawCurrent(root, clue, detail);
  setData(part(root, "current"), "state", phase === "over" ? result : phase);
}

/**
 * @param {HTMLElement} root
 * @param {Scene<DuetView>} scene
 */
function drawAdvice(root, scene) {
  const { phase, side, cards, actions } = scene.view;
  const isOver = phase === "over";
  showText(part(root, "key-done"), keyDoneText(scene));
  showText(part(root, "earlier-clues"), earlierCluesText(scene.view));
  setText(part(root, "key-text"), keyText(scene));
  part(root, "kinds").hidden = !isOver && (!side || Boolean(actions.pick));
  part(root, "about-marks").hidden = isOver || !cards.some(({ marks }) => marks.length);
  part(root, "reminder").hidden = isOver || !side;
}
