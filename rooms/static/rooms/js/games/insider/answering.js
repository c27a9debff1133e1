/** The hunt, for the Master: one entry at a time, oldest first. */

import { all, enable, onPress, part, setData, setText, syncList } from "../../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../../shared/i18n.js";
import { confirmed } from "../../guard.js";
import { isolated } from "../../words.js";
import { authorOf } from "./narration.js";

/** @import { Send } from "../../types.js" */
/** @import { Entry, Piece, Round } from "./types.js" */

/** @type {Piece} */
export function answering(root, move) {
  const desk = part(root, "answering");
  const replies = all(desk, "[data-reply]");
  const acceptButton = part(desk, "accept");
  /** @type {Round} */
  let round;

  const queue = () => round.view.actions.answer?.entry ?? [];
  const canAccept = () => Boolean(round.view.actions.accept?.entry.includes(queue()[0]));

  /** @param {string | undefined} reply */
  function answer(reply) {
    const [entry] = queue();
    if (reply === "yes" && round.view.log[entry].kind === "proposal") {
      return accept(round, entry, move);
    }
    move({ type: "answer", entry, reply });
  }

  function drawQueue() {
    const [first, ...behind] = queue();
    const entry = round.view.log[first];
    setText(
      part(desk, "queue-asker"),
      entry
        ? askerText(entry.kind, authorOf(round, entry), behind.length)
        : gettext("Answer spoken questions aloud."),
    );
    setText(part(desk, "queue-text"), entry?.text ?? gettext("No typed questions waiting"));
    for (const button of replies) enable(button, Boolean(entry));
    for (const button of [...replies, acceptButton]) setData(button, "meaning", `entry ${first}`);
    enable(acceptButton, canAccept());
  }

  for (const button of replies) onPress(button, () => answer(button.dataset.reply));
  onPress(acceptButton, () => accept(round, queue()[0], move));

  /** @param {string} seat */
  function nameSolver(seat) {
    const question = gettext("Did %(name)s say the word? This ends the hunt.");
    if (confirmed(fill(question, { name: round.nameAt(seat) }))) {
      move({ type: "name_solver", seat });
    }
  }

  return (latest) => {
    round = latest;
    const solvers = round.view.actions.name_solver?.seat;
    desk.hidden = !solvers;
    if (!solvers) return;
    drawQueue();
    syncList(part(desk, "solvers"), solvers, {
      template: "insider-solver",
      key: (seat) => seat,
      create: (button, seat) => onPress(button, () => nameSolver(seat)),
      update: (button, seat) => setText(button, round.nameAt(seat)),
    });
  };
}

/**
 * @param {Entry["kind"]} kind
 * @param {string} name
 * @param {number} count How many entries are behind this one.
 */
function askerText(kind, name, count) {
  const alone = { question: gettext("%(name)s asks"), proposal: gettext("%(name)s proposes") };
  const queued = {
    question: ngettext(
      "%(name)s asks (%(count)s more waiting)",
      "%(name)s asks (%(count)s more waiting)",
      count,
    ),
    proposal: ngettext(
      "%(name)s proposes (%(count)s more waiting)",
      "%(name)s proposes (%(count)s more waiting)",
      count,
    ),
  };
  return fill((count ? queued : alone)[kind], { name, count });
}

/**
 * @param {Round} round
 * @param {number} entry
 * @param {Send} move
 */
export function accept({ view }, entry, move) {
  const question = gettext("Does “%(text)s” name the word? This ends the hunt.");
  if (confirmed(fill(question, { text: isolated(view.log[entry].text) }))) {
    move({ type: "accept", entry });
  }
}
