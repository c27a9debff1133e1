import { enable, onPress, part, setData, setText, showText } from "../dom.js";
import { board } from "../play/board.js";
import { clueForm, clueText, meantText } from "../play/clues.js";
import { drawCurrent } from "../play/current.js";
import { guessing } from "../play/guessing.js";
import { capital, counted, isolated } from "../words.js";

/** @import { LogEntry, Mount, Scene } from "../types.js" */
/** @import { Clue } from "../play/clues.js" */
/** @import { GuessingView, Mark } from "../play/guessing.js" */

/**
 * @typedef {object} Turn
 * @property {string} team
 * @property {Clue | null} clue
 * @property {Mark[]} guesses
 * @property {{kind: "category" | "initial", text: string} | null} hint
 * @property {string} ending
 */
/**
 * @typedef {object} ClassicView
 * @property {"clue" | "guess" | "paused" | "over"} phase
 * @property {string} team
 * @property {{word: string, revealed: boolean, kind: string | null}[]} cards
 * @property {Record<string, number>} left
 * @property {Record<string, boolean>} chai
 * @property {number | null} guesses_left
 * @property {Mark[]} picks
 * @property {Turn[]} turns
 * @property {GuessingView["actions"] & {clue?: object, chai?: object, resume?: object}} actions
 */

/** @type {Mount<ClassicView>} */
export function mount(root, move) {
  const clue = clueForm(root, move);
  const guess = guessing(root, move);
  /** @type {Scene<ClassicView>} */
  let scene;

  const drawBoard = board(root, (card) => {
    if (!scene.view.actions.clue) return guess.tap(card);
    clue.toggle(card);
    drawCards();
  });
  onPress(part(root, "chai"), () => {
    if (confirm("Spend your team's one Chai Token on a hint?")) move({ type: "chai" });
  });
  onPress(part(root, "resume"), () => move({ type: "resume" }));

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
    clue.draw(Boolean(view.actions.clue));
    guess.draw(scene);
    drawCards();
    drawStanding(root, view);
    enable(part(root, "chai"), Boolean(view.actions.chai));
    part(root, "resume").hidden = !view.actions.resume;
    const played = view.turns.filter((turn) => turn.clue || turn.ending);
    return {
      status: status(scene),
      team: view.team,
      log: played.map((turn) => entry(turn, scene)),
    };
  };
}

/**
 * @param {HTMLElement} root
 * @param {ClassicView} view
 */
function drawStanding(root, view) {
  for (const [team, left] of Object.entries(view.left)) setText(part(root, `${team}-count`), left);
  const turn = view.phase === "guess" ? view.turns.at(-1) : undefined;
  const left = view.guesses_left;
  const allowance = left === null ? "No limit" : `${counted(left, "guess", "guesses")} left`;
  setData(part(root, "current"), "team", view.team);
  drawCurrent(root, turn?.clue ? clueText(turn.clue) : "", turn ? allowance : "Cards left");
  showText(part(root, "hint"), turn && hintText(turn));
}

/** @param {Turn} turn */
function hintText({ team, hint }) {
  if (!hint) return "";
  const how = hint.kind === "category" ? "is in the category" : "starts with";
  return `Chai Token: one of ${capital(team)}'s cards ${how} ${isolated(hint.text)}`;
}

/** @param {Scene<ClassicView>} scene */
function status({ view, nameAt }) {
  const team = capital(view.team);
  if (view.phase === "paused") return "Paused after four timeouts in a row.";
  if (view.actions.clue) return `Your turn: give ${team} a clue.`;
  if (view.actions.pick) return `Your turn, ${team}: pick a card, then ✓.`;
  if (view.phase === "guess") return `${team} is guessing: ${nameAt(`${view.team}-guesser`)}.`;
  return `${team}'s Spymaster, ${nameAt(`${view.team}-spymaster`)}, is thinking.`;
}

/**
 * @param {Turn} turn
 * @param {Scene<ClassicView>} scene
 * @returns {LogEntry}
 */
function entry(turn, { view: { cards } }) {
  const ending = { stopped: "Ended the turn", timeout: "Time ran out" }[turn.ending] ?? "";
  return {
    team: turn.team,
    title: `${capital(turn.team)}: ${turn.clue ? clueText(turn.clue) : "no clue"}`,
    items: turn.guesses.map(({ card }) => ({
      text: capital(cards[card].word),
      kind: cards[card].kind,
    })),
    notes: [meantText(turn.clue, cards), hintText(turn), ending].filter(Boolean),
  };
}
