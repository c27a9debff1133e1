/** A game of Duet in words. */

import { clueText, meantText } from "../../play/clues.js";
import { capital, counted, isolated, listed } from "../../words.js";
import { partnerOf, SIDES, whose } from "./sides.js";

/** @import { LogEntry, Scene } from "../../types.js" */
/** @import { DuetView, Turn } from "./view.js" */

const TURNS = 9;
/** @type {Partial<Record<Turn["ending"], string>>} */
const ENDINGS = {
  stopped: "Ended the turn",
  timeout: "Time ran out",
  key_done: "That was the last agent on this key",
};

/** @param {Scene<DuetView>} scene */
export function status(scene) {
  const { view, nameAt } = scene;
  const { phase, giver, actions } = view;
  if (phase === "sudden_death") return suddenDeathStatus(scene);
  if (!giver) {
    return view.side
      ? "Either of you can start: give a clue for your agents."
      : `${listed(SIDES.map(nameAt))} are thinking of a first clue.`;
  }
  const guesser = nameAt(partnerOf(giver));
  if (actions.clue) return "Your turn: give a clue for your agents.";
  if (actions.end_turn) return "Your turn: pick another card, or end the turn.";
  if (actions.pick) return "Your turn: pick a card, then ✓.";
  return phase === "guess" ? `${guesser} is guessing.` : `${nameAt(giver)} is thinking of a clue.`;
}

/** @param {Scene<DuetView>} scene */
function suddenDeathStatus({ view, nameAt }) {
  if (view.actions.pick) return "No more clues: pick a card, then ✓.";
  const seekers = SIDES.filter((side) => !view.keys_done.includes(partnerOf(side)));
  return `No more clues: it is up to ${listed(seekers.map(nameAt))}.`;
}

/**
 * The large line above the board, and the small one beneath it.
 * @param {Scene<DuetView>} scene
 */
export function headline(scene) {
  const { phase, turns, giver, agents_left } = scene.view;
  const clue = turns.at(-1)?.clue;
  if (phase === "over") return [agents_left ? "Game over" : "All found", "Both keys are shown"];
  if (phase === "sudden_death") return ["Sudden death", "One miss loses"];
  if (clue && giver) return [clueText(clue), capital(`${whose(giver, scene)} clue`)];
  return ["", lastTurnText(scene.view)];
}

/** @param {DuetView} view */
function lastTurnText({ turns, cards }) {
  const turn = turns.at(-2);
  if (!turn) return "Find them together";
  const last = turn.guesses.at(-1);
  if (turn.ending === "timeout") return "Time ran out";
  if (last?.kind !== "bystander") return `${counted(turn.guesses.length, "agent")} found`;
  return `${isolated(capital(cards[last.card].word))} was a bystander`;
}

/**
 * How to read the board just now.
 * @param {Scene<DuetView>} scene
 */
export function keyText(scene) {
  const { view, nameAt } = scene;
  if (view.phase === "over") {
    const [left, right] = SIDES.map((side) => whose(side, scene));
    return `Under each word: ${left} key on the left, ${right} on the right.`;
  }
  if (!view.side) return "Both keys stay secret until the end.";
  const partner = nameAt(partnerOf(view.side));
  if (view.actions.pick) {
    return `Your guess is judged on ${partner}'s key. Yours is in the corners, and even its Black Chits may be agents.`;
  }
  const agents = counted(view.my_agents_left ?? 0, "agent");
  return `This is your key. It has ${agents} left for ${partner}, whose key is different.`;
}

/** @param {Scene<DuetView>} scene */
export function keyDoneText(scene) {
  const { phase, keys_done, side } = scene.view;
  const [done] = keys_done;
  if (!done || phase === "over") return "";
  const news = `Every agent on ${whose(done, scene)} key is found.`;
  if (phase === "sudden_death") return news;
  const giver = partnerOf(done);
  return `${news} ${giver === side ? "You give" : `${scene.nameAt(giver)} gives`} all the clues now.`;
}

/**
 * Clues from earlier turns, which may still have cards to find.
 * @param {DuetView} view
 */
export function earlierCluesText({ turns, side, actions }) {
  const clues = turns
    .slice(0, -1)
    .flatMap(({ giver, clue }) => (clue && giver !== side ? clueText(clue) : []));
  return actions.pick && clues.length ? `Earlier clues for you: ${clues.join(", ")}` : "";
}

/**
 * @param {Scene<DuetView>} scene
 * @returns {LogEntry[]}
 */
export function log(scene) {
  return scene.view.turns.flatMap((turn, index) =>
    turn.clue || turn.ending || index === TURNS ? entry(turn, index, scene) : [],
  );
}

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {Scene<DuetView>} scene
 * @returns {LogEntry}
 */
function entry({ giver, clue, guesses, ending }, index, { view: { cards }, nameAt, nameOf }) {
  const isSuddenDeath = index === TURNS;
  const heading = giver ? `Turn ${index + 1}, ${nameAt(giver)}` : `Turn ${index + 1}`;
  return {
    team: giver ?? undefined,
    title: isSuddenDeath ? "Sudden death" : `${heading}: ${clue ? clueText(clue) : "no clue"}`,
    items: guesses.map(({ card, kind, player }) => {
      const word = capital(cards[card].word);
      return { text: isSuddenDeath ? `${isolated(word)} (${nameOf(player)})` : word, kind };
    }),
    notes: [meantText(clue, cards), ENDINGS[ending] ?? ""].filter(Boolean),
  };
}
