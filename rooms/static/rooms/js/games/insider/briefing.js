/** Before the clock starts: the Master's choices, a new deal, and saying "ready". */

import { enable, onPress, onSubmit, part, setText } from "../../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../../shared/i18n.js";
import { confirmed } from "../../guard.js";
import { fillMenu } from "./menus.js";

/** @import { Piece } from "./types.js" */

/** Long enough to read any role, so that how soon a device is passed on gives none away. */
const READING_MS = 6000;

/** @type {Piece} */
export function briefing(root, move) {
  const objectForm = part(root, "object-form", HTMLFormElement);
  const object = part(objectForm, "object", HTMLInputElement);
  const controls = part(root, "briefing");
  const guesser = part(controls, "guesser", HTMLSelectElement);
  const ready = part(controls, "ready");
  const redeal = part(controls, "redeal");

  onSubmit(objectForm, () => move({ type: "set_word", text: object.value }));
  guesser.addEventListener("change", () => move({ type: "choose_guesser", seat: guesser.value }));
  onPress(ready, () => move({ type: "ready" }));
  onPress(redeal, () => {
    if (confirmed(gettext("Deal new roles and a new word to everyone?"))) move({ type: "redeal" });
  });

  /** @type {Animation | undefined} */
  let reading;
  let readDeal = -1;
  let isOffered = false;
  const drawReady = () => enable(ready, isOffered && reading?.playState !== "running");

  return ({ view, seat, nameAt, isShared }) => {
    const { actions, phase } = view;
    const isBeforeHunt = phase === "choosing" || phase === "briefing";
    objectForm.hidden = !actions.set_word;
    object.maxLength = view.limits.word;
    if (objectForm.hidden) objectForm.reset();
    part(root, "new-deal").hidden = !(isBeforeHunt && view.redeals);

    controls.hidden = !(isBeforeHunt && view.you);
    part(controls, "guesser-field").hidden = !actions.choose_guesser;
    fillMenu(
      guesser,
      (actions.choose_guesser?.seat ?? []).map((each) => [each, nameAt(each)]),
    );
    guesser.value = view.guesser ?? "";
    isOffered = Boolean(actions.ready);
    if (isShared && isOffered && view.redeals !== readDeal) {
      readDeal = view.redeals;
      ready.classList.add("reading");
      reading = ready.animate({ backgroundSize: ["0 100%", "100% 100%"] }, READING_MS);
      reading.onfinish = drawReady;
    }
    drawReady();
    setText(ready, view.done.includes(seat) ? gettext("You are ready") : gettext("I'm ready"));
    enable(redeal, Boolean(actions.redeal));
    setText(part(controls, "redeals-left"), redealAdvice(view.redeals_left));
  };
}

/** @param {number} left */
function redealAdvice(left) {
  if (!left) return gettext("This match has no new deals left.");
  const wording = ngettext(
    "Did someone see your screen? %(count)s new deal left.",
    "Did someone see your screen? %(count)s new deals left.",
    left,
  );
  return fill(wording, { count: left });
}
