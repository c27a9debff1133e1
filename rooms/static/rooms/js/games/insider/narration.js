/** A round in words. Before the reveal, none of them depends on who the Insider is. */

import { fill, gettext } from "../../../../shared/i18n.js";
import { capital, isolated, shouted } from "../../words.js";

/** @import { Lesson, LogEntry } from "../../types.js" */
/** @import { Act, InsiderView, Reveal, Round } from "./types.js" */

const REPLIES = { yes: gettext("Yes"), no: gettext("No"), unknown: gettext("Don't know") };
const ENTRIES = {
  question: gettext("%(name)s asks: %(text)s"),
  proposal: gettext("%(name)s proposes: %(text)s"),
};

/** @type {Partial<Record<InsiderView["phase"], Lesson>>} They are the same for every role. */
export const LESSONS = {
  hunt: {
    key: "insider-hunt",
    text: gettext(
      "Find the word before time runs out, or everyone loses. One of those asking knows it already, and is steering you.",
    ),
  },
};

/**
 * Who did it, though someone else may have the seat by now.
 * @param {Round} round
 * @param {Act} act
 */
export function authorOf({ nameOf, nameAt }, { seat, player }) {
  return player ? nameOf(player) : nameAt(seat);
}

/** @param {{text: string}} entry */
export const textOf = ({ text }) => text || gettext("(hidden)");

/**
 * What to do now.
 * @param {Round} round
 */
export function status(round) {
  const { phase, actions, you } = round.view;
  const master = round.nameAt(round.view.master);
  if (round.view.paused) return gettext("Paused until a player is back.");
  switch (phase) {
    case "choosing":
      if (actions.set_word) return gettext("You are the Master: choose the word.");
      return fill(gettext("%(master)s is the Master, and is choosing the word."), { master });
    case "briefing":
      if (actions.ready) return gettext("Peek at your role, then say you are ready.");
      return you
        ? gettext("The hunt starts when the others are ready.")
        : gettext("The players are learning their roles.");
    case "hunt":
      return huntStatus(round);
    case "discussion":
      return gettext("Discuss: who is the Insider?");
    case "ballot":
      if (actions.vote) return gettext("Vote now: who is the Insider?");
      return you ? gettext("Your vote is locked.") : gettext("The players are voting in secret.");
    case "over":
      return "";
  }
}

/** @param {Round} round */
function huntStatus({ view, seat, nameAt }) {
  const master = nameAt(view.master);
  if (seat === view.master) return gettext("Master: answer the questions.");
  if (view.on_turn === seat)
    return fill(gettext("Your turn: ask %(master)s a question."), { master });
  if (view.on_turn === view.master) return fill(gettext("%(master)s is answering."), { master });
  if (view.on_turn)
    return fill(gettext("It is %(name)s's turn to ask."), { name: nameAt(view.on_turn) });
  return view.you
    ? fill(gettext("Find the word: ask %(master)s questions."), { master })
    : fill(gettext("The hunt is on. %(master)s answers."), { master });
}

/**
 * What the whole table knows about the word.
 * @param {Round} round
 */
export function headline(round) {
  const { phase, solve, word } = round.view;
  if (phase === "hunt") return gettext("The word is still a secret.");
  if (phase === "over" || !(solve && word)) return "";
  return fill(gettext("%(name)s found the word: %(word)s"), {
    name: authorOf(round, solve),
    word: isolated(shouted(word)),
  });
}

/** @param {Round} round */
export function howItWasFound(round) {
  const { solve } = round.view;
  if (!solve) return gettext("Nobody found the word, so there was no vote.");
  return fill(gettext("%(name)s found the word."), { name: authorOf(round, solve) });
}

/**
 * @param {InsiderView} view
 * @param {number} index
 */
export function replyText({ log, solve, phase }, index) {
  const { reply } = log[index];
  if (solve?.entry === index) return gettext("The word!");
  if (reply) return REPLIES[reply];
  return phase === "hunt" ? gettext("Waiting") : gettext("No answer");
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
  const dealt = view.redeals
    ? gettext("New deal %(number)s: %(master)s is the Master")
    : gettext("%(master)s is the Master");
  const deal = {
    title: fill(dealt, { number: view.redeals, master: nameAt(view.master) }),
    notes: view.guesser
      ? [fill(gettext("%(name)s is the final guesser"), { name: nameAt(view.guesser) })]
      : [],
  };
  const answered = gettext("Answer %(number)s: %(reply)s");
  const entries = view.log.map(({ kind, text, reply, ...act }, index) => ({
    title: fill(ENTRIES[kind], { name: authorOf(round, act), text: isolated(textOf({ text })) }),
    notes:
      text && reply ? [fill(answered, { number: index + 1, reply: replyText(view, index) })] : [],
  }));
  return [deal, ...entries, ...(view.solve ? [{ title: headline(round) }] : [])];
}

/**
 * @param {Round} round
 * @param {Reveal} reveal
 * @returns {LogEntry[]}
 */
function summary(round, reveal) {
  const { view, nameAt } = round;
  const master = round.everyoneAt(view.master);
  const insider = round.everyoneAt(insiderOf(reveal));
  const word = isolated(capital(view.word ?? ""));
  const votes = Object.entries(reveal.votes).map(([seat, choice]) =>
    choice
      ? fill(gettext("%(voter)s for %(suspect)s"), {
          voter: authorOf(round, { seat, player: reveal.voters?.[seat] }),
          suspect: nameAt(choice),
        })
      : fill(gettext("%(voter)s did not vote"), { voter: nameAt(seat) }),
  );
  return [
    {
      title: gettext("The deal"),
      notes: [
        fill(gettext("%(master)s was the Master, and the word was %(word)s."), { master, word }),
      ],
    },
    { title: gettext("The hunt"), notes: [howItWasFound(round)] },
    ...(votes.length ? [{ title: gettext("The vote"), notes: votes }] : []),
    {
      title: gettext("The reveal"),
      notes: [fill(gettext("%(insider)s was the Insider."), { insider })],
    },
  ];
}
