/** A round in words. Before the reveal, none of them depends on who the Insider is. */

import { capital, isolated } from "../../words.js";

/** @import { LogEntry } from "../../types.js" */
/** @import { InsiderView, Reveal, Round } from "./types.js" */

const REPLIES = { yes: "Yes", no: "No", unknown: "Don't know" };

/**
 * What to do now.
 * @param {Round} round
 */
export function status(round) {
  const { phase, actions, you } = round.view;
  const master = round.nameAt(round.view.master);
  switch (phase) {
    case "choosing":
      if (actions.set_word) return "You are the Master: choose the word.";
      return `${master} is the Master, and is choosing the word.`;
    case "briefing":
      if (actions.ready) return "Peek at your role, then say you are ready.";
      return you
        ? "The hunt starts when the others are ready."
        : "The players are learning their roles.";
    case "hunt":
      return huntStatus(round);
    case "discussion":
      return "Discuss: who is the Insider?";
    case "ballot":
      if (actions.vote) return "Vote now: who is the Insider?";
      return you ? "Your vote is sealed." : "The players are voting in secret.";
    case "over":
      return "";
  }
}

/** @param {Round} round */
function huntStatus({ view, seat, nameAt }) {
  const master = nameAt(view.master);
  if (seat === view.master) return "Master: answer the questions.";
  if (view.on_turn === seat) return `Your turn: ask ${master} a question.`;
  if (view.on_turn === view.master) return `${master} is answering.`;
  if (view.on_turn) return `It is ${nameAt(view.on_turn)}'s turn to ask.`;
  return view.you
    ? `Find the word: ask ${master} questions.`
    : `The hunt is on. ${master} answers.`;
}

/**
 * What the whole table knows about the word.
 * @param {Round} round
 */
export function headline({ view: { phase, solve, word }, nameAt }) {
  if (phase === "hunt") return "The word is still a secret.";
  if (phase === "over" || !(solve && word)) return "";
  return `${nameAt(solve.seat)} found the word: ${isolated(word.toUpperCase())}`;
}

/** @param {Round} round */
export function howItWasFound({ view: { solve }, nameAt }) {
  if (!solve) return "Nobody found the word, so there was no vote.";
  return `${nameAt(solve.seat)} found the word.`;
}

/**
 * @param {InsiderView} view
 * @param {number} index
 */
export function replyText({ log, solve, phase }, index) {
  const { reply } = log[index];
  if (solve?.entry === index) return "The word!";
  if (reply) return REPLIES[reply];
  return phase === "hunt" ? "Waiting" : "No answer";
}

/** @param {Reveal} reveal */
export function insiderOf({ roles }) {
  return Object.keys(roles).find((seat) => roles[seat] === "insider") ?? "";
}

/**
 * For the stage to announce. At the end it gives way to a summary, since the reveal has it all.
 * @param {Round} round
 * @returns {LogEntry[]}
 */
export function story(round) {
  const { view, nameAt } = round;
  if (view.reveal) return summary(round, view.reveal);
  const deal = `${view.redeals ? `New deal ${view.redeals}: ` : ""}${nameAt(view.master)} is the Master`;
  const entries = view.log.map(({ seat, kind, text, reply }, index) => ({
    title: `${nameAt(seat)} ${kind === "question" ? "asks" : "proposes"}: ${isolated(text)}`,
    notes: reply ? [`Answer ${index + 1}: ${replyText(view, index)}`] : [],
  }));
  return [
    { title: deal, notes: view.guesser ? [`${nameAt(view.guesser)} is the final guesser`] : [] },
    ...entries,
    ...(view.solve ? [{ title: headline(round) }] : []),
  ];
}

/**
 * @param {Round} round
 * @param {Reveal} reveal
 * @returns {LogEntry[]}
 */
function summary(round, reveal) {
  const { view, nameAt } = round;
  const word = isolated(capital(view.word ?? ""));
  const votes = Object.entries(reveal.votes).map(([seat, choice]) =>
    choice ? `${nameAt(seat)} for ${nameAt(choice)}` : `${nameAt(seat)} abstained`,
  );
  return [
    {
      title: "The deal",
      notes: [`${nameAt(view.master)} was the Master, and the word was ${word}.`],
    },
    { title: "The hunt", notes: [howItWasFound(round)] },
    ...(votes.length ? [{ title: "The vote", notes: votes }] : []),
    { title: "The reveal", notes: [`${nameAt(insiderOf(reveal))} was the Insider.`] },
  ];
}
