import { enable, onPress, part, setData, setText, showText } from "../dom.js";
import { confirmed } from "../guard.js";
import { fill, gettext, ngettext, worded } from "../i18n.js";
import { board } from "../play/board.js";
import { clueForm, clueText, meantText, turnTitle } from "../play/clues.js";
import { drawCurrent } from "../play/current.js";
import { guessing } from "../play/guessing.js";
import { capital, isolated, TEAM_NAMES } from "../words.js";
import { lesson } from "./classic/lessons.js";

/** @import { Phrase } from "../i18n.js" */
/** @import { LogEntry, Mount, Scene } from "../types.js" */
/** @import { Clue } from "../play/clues.js" */
/** @import { GuessingView, Mark } from "../play/guessing.js" */

/**
 * @typedef {object} Turn
 * @property {string} team
 * @property {Clue | null} clue
 * @property {Mark[]} guesses
 * @property {{kind: "category" | "initial", text: string} | null} hint
 * @property {Phrase} [hint_phrase] Its text.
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
  const guess = guessing(root, move, drawCards);
  /** @type {Scene<ClassicView>} */
  let scene;

  const drawBoard = board(root, (card) => {
    if (!scene.view.actions.clue) return guess.tap(card);
    clue.toggle(card);
    drawCards();
  });
  onPress(part(root, "chai"), () => {
    if (confirmed(gettext("Spend your team's one Chai Token on a hint?"))) move({ type: "chai" });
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
    clue.draw(Boolean(view.actions.clue), view.turns.length);
    guess.draw(scene);
    drawCards();
    drawStanding(root, view);
    const isKey = view.phase !== "over" && view.cards.every(({ kind }) => kind);
    setData(part(root, "board"), "isKey", isKey ? "yes" : "");
    enable(part(root, "chai"), Boolean(view.actions.chai));
    part(root, "resume").hidden = !view.actions.resume;
    const played = view.turns.filter((turn) => turn.clue || turn.ending);
    return {
      status: status(scene),
      team: view.team,
      lesson: lesson(scene),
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
  const count = view.guesses_left;
  const allowance =
    count === null
      ? gettext("No limit")
      : fill(ngettext("%(count)s guess left", "%(count)s guesses left", count), { count });
  setData(part(root, "current"), "team", view.team);
  drawCurrent(
    root,
    turn?.clue ? clueText(turn.clue) : "",
    turn ? allowance : gettext("Cards left"),
  );
  showText(part(root, "hint"), turn && hintText(turn));
}

/** @param {Turn} turn */
function hintText({ team, hint, hint_phrase }) {
  if (!(hint && hint_phrase)) return "";
  const wording =
    hint.kind === "category"
      ? gettext("Chai Token: one of %(team)s's cards is in the category %(hint)s")
      : gettext("Chai Token: one of %(team)s's cards starts with %(hint)s");
  return fill(wording, { team: TEAM_NAMES[team], hint: isolated(worded(hint_phrase)) });
}

/** @param {Scene<ClassicView>} scene */
function status({ view, nameAt }) {
  const team = TEAM_NAMES[view.team];
  if (view.phase === "paused") return gettext("Paused after four timeouts in a row.");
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

/**
 * @param {Turn} turn
 * @param {Scene<ClassicView>} scene
 * @returns {LogEntry}
 */
function entry(turn, { view: { cards } }) {
  const ending =
    { stopped: gettext("Ended the turn"), timeout: gettext("Time ran out") }[turn.ending] ?? "";
  return {
    team: turn.team,
    title: turnTitle(turn.team, turn.clue && clueText(turn.clue)),
    items: turn.guesses.map(({ card }) => ({
      text: capital(cards[card].word),
      kind: cards[card].kind,
    })),
    notes: [meantText(turn.clue, cards), hintText(turn), ending].filter(Boolean),
  };
}
