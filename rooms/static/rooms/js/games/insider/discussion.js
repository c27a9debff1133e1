/** After the word is found: a written suspicion, the chat, and asking to vote. */

import { enable, onPress, onSubmit, part, setText } from "../../../../shared/dom.js";
import { fill, gettext } from "../../../../shared/i18n.js";
import { fillMenu } from "./menus.js";
import { authorOf, textOf } from "./narration.js";

/** @import { Piece } from "./types.js" */

const TYPING_PAUSE_MS = 700;

/** @type {Piece} */
export function discussion(root, move) {
  const controls = part(root, "discussion");
  const callVote = part(controls, "call-vote");
  const drawSuspicion = suspicion(root, move);
  /** @param {{focus: boolean}} detail */
  const openChat = (detail) => document.dispatchEvent(new CustomEvent("open-chat", { detail }));

  let together = false;
  onPress(callVote, () => move({ type: "call_vote" }, together ? { together } : undefined));
  onPress(part(controls, "go-to-chat"), () => openChat({ focus: true }));
  // The questions are in the main column, so the Log tab would only repeat them.
  openChat({ focus: false });

  return (round) => {
    const { phase, you, actions, variations } = round.view;
    const isOpen = phase === "discussion" && Boolean(you);
    if (isOpen && controls.hidden) openChat({ focus: false });
    controls.hidden = !isOpen;
    enable(callVote, Boolean(actions.call_vote));
    // A written suspicion needs each player to have the device.
    together = round.isShared && !variations.suspicions;
    const call = together ? gettext("We are all ready to vote") : gettext("Ready to vote");
    setText(callVote, actions.call_vote ? call : gettext("Waiting for the rest"));
    drawSuspicion(round);
  };
}

/** @type {Piece} */
function suspicion(root, move) {
  const form = part(root, "suspicion", HTMLFormElement);
  const suspect = part(form, "suspect", HTMLSelectElement);
  const cited = part(form, "cited", HTMLSelectElement);
  const quoted = part(form, "quoted", HTMLInputElement);

  let typing = 0;

  /** @param {boolean} draft A draft counts too, if time runs out. */
  function note(draft) {
    clearTimeout(typing);
    quoted.hidden = Boolean(cited.value);
    if (form.hidden || !suspect.value) return;
    const cause = cited.value
      ? { entry: Number(cited.value) }
      : { entry: null, text: quoted.value };
    move({ type: "suspect", seat: suspect.value, ...cause, draft });
  }

  for (const menu of [suspect, cited]) menu.addEventListener("change", () => note(true));
  quoted.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => note(true), TYPING_PAUSE_MS);
  });
  onSubmit(form, () => note(false));

  return (round) => {
    const { view, nameAt } = round;
    const suspects = view.actions.suspect?.seat;
    const own = view.you?.suspicion;
    const isOpening = form.hidden;
    part(root, "noted").hidden = !(view.phase === "discussion" && own && !suspects);
    form.hidden = !suspects;
    if (!suspects) return;
    quoted.maxLength = view.limits.question;
    fillMenu(suspect, [["", gettext("Choose…")], ...suspects.map((seat) => [seat, nameAt(seat)])]);
    fillMenu(cited, [
      ["", gettext("Something said")],
      ...view.log.map(({ text, ...act }, index) => [
        String(index),
        fill(gettext("%(number)s. %(name)s: %(text)s"), {
          number: index + 1,
          name: authorOf(round, act),
          text: textOf({ text }),
        }),
      ]),
    ]);
    if (!(isOpening && own)) return;
    suspect.value = own.suspect;
    cited.value = String(own.entry ?? "");
    quoted.value = own.text;
    quoted.hidden = Boolean(cited.value);
  };
}
