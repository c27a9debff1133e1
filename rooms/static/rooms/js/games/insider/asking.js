/** The hunt, for everyone but the Master. */

import { enable, onPress, onSubmit, part, setText } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { keepDraft } from "../../drafts.js";

/** @import { Piece, Round } from "./types.js" */

/** @type {Piece} */
export function asking(root, move) {
  const form = part(root, "asking", HTMLFormElement);
  const typed = part(form, "typed", HTMLInputElement);
  const ask = part(form, "ask");
  const propose = part(form, "propose");
  const pass = part(form, "pass");

  // Out of turn the server says why not, and the draft is kept.
  onSubmit(form, async ({ submitter }) => {
    const text = typed.value;
    typed.value = "";
    if (!(await move({ type: submitter === propose ? "propose" : "ask", text }))) {
      typed.value ||= text;
    }
  });
  onPress(pass, () => move({ type: "pass" }));

  return (round) => {
    const { view, seat } = round;
    form.hidden = !(view.phase === "hunt" && view.you && seat !== view.master);
    keepDraft(
      "question",
      !form.hidden && round.writer,
      () => typed.value,
      (draft) => {
        typed.value = draft;
      },
    );
    if (form.hidden) return;
    typed.maxLength = view.limits.question;
    enable(ask, Boolean(view.actions.ask));
    propose.hidden = Boolean(view.guesser) && view.guesser !== seat;
    enable(propose, Boolean(view.actions.propose));
    pass.hidden = !view.variations.in_order;
    enable(pass, Boolean(view.actions.pass));
    setText(part(form, "asking-advice"), advice(round));
  };
}

/** @param {Round} round */
function advice({ view: { guesser, variations }, seat, nameAt }) {
  const whoCounts =
    guesser === seat
      ? gettext("The word counts only from you.")
      : gettext("The word counts only from %(name)s.");
  return [
    gettext("Yes-or-no questions only, and none about spelling."),
    guesser && fill(whoCounts, { name: nameAt(guesser) }),
    variations.in_order && gettext("If you ask aloud, press Pass afterwards."),
  ]
    .filter(Boolean)
    .join(" ");
}
