/** A game of Duet in words. */

import { fill, gettext, inARow, listed, ngettext } from "../../../../shared/i18n.js";
import { clueText, notesOn } from "../../play/clues.js";
import { labelOf } from "../../play/pictures.js";
import { capital, isolated } from "../../words.js";
import { partnerOf, SIDES } from "./sides.js";

/** @import { Lesson, LogEntry, Scene } from "../../types.js" */
/** @import { DuetView, Turn } from "./view.js" */

/** @type {Partial<Record<Turn["ending"], string>>} */
const ENDINGS = {
  stopped: gettext("Ended the turn"),
  timeout: gettext("Time ran out"),
  key_done: gettext("That was the last agent on this key"),
};

const LESSONS = {
  clue: gettext(
    "You win or lose together. Give one word that links some green cards, and say how many. If your partner guesses a Black Chit (✕), you both lose.",
  ),
  pick: gettext(
    "The number says how many agents fit your partner's clue. Pick one, then press ✓. A wrong card ends the turn, and a Black Chit loses the match.",
  ),
};

/**
 * @param {DuetView} view
 * @returns {Lesson | undefined}
 */
export function lesson({ actions }) {
  const name = actions.clue ? "clue" : actions.pick && "pick";
  return name && { key: `duet-${name}`, text: LESSONS[name] };
}

/** @param {Scene<DuetView>} scene */
export function status(scene) {
  const { view, nameAt } = scene;
  const { phase, giver, actions } = view;
  if (phase === "sudden_death") return suddenDeathStatus(scene);
  if (!giver) {
    return view.side
      ? gettext("Either of you can start: give a clue for your agents.")
      : fill(gettext("%(names)s are thinking of a first clue."), {
          names: listed(SIDES.map(nameAt)),
        });
  }
  const guesser = nameAt(partnerOf(giver));
  if (actions.clue) return gettext("Your turn: give a clue for your agents.");
  if (actions.end_turn) return gettext("Your turn: pick another card, or end the turn.");
  if (actions.pick) return gettext("Your turn: pick a card, then ✓.");
  return phase === "guess"
    ? fill(gettext("%(name)s is guessing."), { name: guesser })
    : fill(gettext("%(name)s is thinking of a clue."), { name: nameAt(giver) });
}

/** @param {Scene<DuetView>} scene */
function suddenDeathStatus({ view, nameAt }) {
  if (view.actions.pick) return gettext("No more clues: pick a card, then ✓.");
  const seekers = SIDES.filter((side) => !view.keys_done.includes(partnerOf(side)));
  return fill(gettext("No more clues: it is up to %(names)s."), {
    names: listed(seekers.map(nameAt)),
  });
}

/**
 * The large line above the board, and the small one beneath it.
 * @param {Scene<DuetView>} scene
 */
export function headline(scene) {
  const { phase, turns, side, giver, agents_left } = scene.view;
  const clue = turns.at(-1)?.clue;
  if (phase === "over")
    return [
      agents_left ? gettext("Match over") : gettext("All found"),
      gettext("Both keys are shown"),
    ];
  if (phase === "sudden_death") return [gettext("Sudden death"), gettext("One wrong guess loses")];
  if (!(clue && giver)) return ["", lastTurnText(scene.view)];
  const wording = giver === side ? gettext("Your clue") : gettext("%(name)s's clue");
  return [clueText(clue), fill(wording, { name: scene.nameAt(giver) })];
}

/** @param {DuetView} view */
function lastTurnText({ turns, cards }) {
  const turn = turns.at(-2);
  if (!turn) return gettext("Find them together");
  const last = turn.guesses.at(-1);
  if (turn.ending === "timeout") return gettext("Time ran out");
  if (last?.kind === "bystander") {
    if (cards[last.card].picture) return gettext("That picture was a bystander");
    const card = isolated(capital(cards[last.card].word));
    return fill(gettext("%(card)s was a bystander"), { card });
  }
  const count = turn.guesses.length;
  return fill(ngettext("%(count)s agent found", "%(count)s agents found", count), { count });
}

/**
 * How to read the board just now.
 * @param {Scene<DuetView>} scene
 */
export function keyText(scene) {
  const { view, nameAt } = scene;
  if (view.phase === "over") {
    const [left, right] = SIDES.map(nameAt);
    const asPlayer = [
      gettext("Under each card: your key on the left, %(right)s's on the right."),
      gettext("Under each card: %(left)s's key on the left, yours on the right."),
    ][SIDES.indexOf(view.side ?? "")];
    const asWatcher = gettext(
      "Under each card: %(left)s's key on the left, %(right)s's on the right.",
    );
    return fill(asPlayer ?? asWatcher, { left, right });
  }
  if (!view.side) return gettext("Both keys stay secret until the end.");
  const partner = nameAt(partnerOf(view.side));
  if (view.actions.pick) {
    return fill(
      gettext(
        "Only %(partner)s's key counts for your guess. The corners show your own key: even its Black Chits may be agents.",
      ),
      { partner },
    );
  }
  const count = view.my_agents_left ?? 0;
  const wording = ngettext(
    "This is your key. It has %(count)s agent left for %(partner)s, whose key is different.",
    "This is your key. It has %(count)s agents left for %(partner)s, whose key is different.",
    count,
  );
  return fill(wording, { count, partner });
}

/** @param {Scene<DuetView>} scene */
export function keyDoneText(scene) {
  const { phase, keys_done, side } = scene.view;
  const [done] = keys_done;
  if (!done || phase === "over") return "";
  const news =
    done === side
      ? gettext("Every agent on your key is found.")
      : fill(gettext("Every agent on %(name)s's key is found."), { name: scene.nameAt(done) });
  if (phase === "sudden_death") return news;
  const giver = partnerOf(done);
  const next =
    giver === side
      ? gettext("You give all the clues now.")
      : fill(gettext("%(name)s gives all the clues now."), { name: scene.nameAt(giver) });
  return `${news} ${next}`;
}

/**
 * Clues from earlier turns, which may still have cards to find.
 * @param {DuetView} view
 */
export function earlierCluesText({ turns, side, actions }) {
  const clues = turns
    .slice(0, -1)
    .flatMap(({ giver, clue }) => (clue && giver !== side ? clueText(clue) : []));
  if (!(actions.pick && clues.length)) return "";
  return fill(gettext("Earlier clues for you: %(clues)s"), { clues: inARow(clues) });
}

/**
 * @param {Scene<DuetView>} scene
 * @returns {LogEntry[]}
 */
export function log(scene) {
  return scene.view.turns.flatMap((turn, index) =>
    turn.clue || turn.ending || index === scene.view.turn_limit ? entry(turn, index, scene) : [],
  );
}

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {Scene<DuetView>} scene
 * @returns {LogEntry}
 */
function entry({ giver, clue, guesses, ending }, index, { view, nameAt, nameOf }) {
  const { cards, turn_limit } = view;
  const isSuddenDeath = index === turn_limit;
  const turn = {
    number: index + 1,
    name: giver ? nameAt(giver) : "",
    clue: clue ? clueText(clue) : "",
  };
  const unclued = giver
    ? gettext("Turn %(number)s, %(name)s: no clue")
    : gettext("Turn %(number)s: no clue");
  const heading = clue ? gettext("Turn %(number)s, %(name)s: %(clue)s") : unclued;
  return {
    title: isSuddenDeath ? gettext("Sudden death") : fill(heading, turn),
    items: guesses.map(({ card, kind, player }) => {
      const { text, picture } = labelOf(cards[card]);
      return {
        text: isSuddenDeath ? `${isolated(text)} (${nameOf(player)})` : text,
        picture,
        kind,
      };
    }),
    hasTimedOut: ending === "timeout",
    ...notesOn(clue, cards, [ENDINGS[ending] ?? ""]),
  };
}
