/** What an event's host and helpers can do from its page. */

import { all, enable, onPress, onSubmit, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext, wordedField } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isInARound } from "./wording.js";

/** @import { Send, View } from "../types.js" */
/** @import { InHall } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: View, event: InHall) => void}
 */
export function controls(send) {
  const [root, more] = [part(document, "event-controls"), part(document, "more-controls")];
  const [start, pause, end] = ["start-round", "pause-round", "end-round"].map((name) =>
    part(root, name),
  );
  const text = part(more, "announcement-text", HTMLInputElement);
  const [rounds, minutes] = ["rounds", "minutes"].map((name) => part(more, name, HTMLInputElement));
  /** @type {InHall} */
  let event;

  onPress(start, () => send({ type: "start_round", after: event.round }));
  onPress(pause, () => send({ type: "pause_round", paused: !event.paused }));
  onPress(part(root, "add-minute"), () => send({ type: "add_minute" }));
  onPress(end, () => {
    const question = gettext("End this round now, at every table?");
    if (event.stage !== "playing" || confirmed(question))
      send({ type: "end_round", round: event.round });
  });
  onPress(part(root, "to-podium"), () => send({ type: "end_event" }));
  for (const button of all(document, '[data-part="reunite"]')) {
    const question = gettext("End this round now, at every table?");
    onPress(button, () => (!isInARound(event) || confirmed(question)) && send({ type: "reunite" }));
  }
  onSubmit(part(more, "announce", HTMLFormElement), async () => {
    if (await send({ type: "announce", text: text.value })) text.value = "";
  });
  onPress(part(more, "clear-announcement"), () => send({ type: "announce", text: "" }));
  onSubmit(part(more, "plan", HTMLFormElement), () =>
    send({ type: "plan_event", rounds: rounds.valueAsNumber, minutes: minutes.valueAsNumber }),
  );

  return ({ room, you }, latest) => {
    event = latest;
    root.hidden = more.hidden = !you.order;
    for (const each of all(document, "[data-stages]")) {
      each.hidden = !each.dataset.stages?.split(" ").includes(event.stage);
    }
    const isOver = event.stage === "podium";
    const next = fill(gettext("Start round %(round)s"), { round: event.round + 1 });
    setText(start, isOver ? gettext("Play one more round") : next);
    start.classList.toggle("primary", !isOver);
    enable(start, !event.not_ready);
    setText(pause, event.paused ? gettext("Go on") : gettext("Pause all"));
    const endings = {
      gathering: gettext("Cancel the round"),
      results: gettext("Show the standings"),
    };
    setText(end, /** @type {any} */ (endings)[event.stage] ?? gettext("End the round"));
    showText(part(root, "event-status"), wordedField(event, "not_ready") || status(room, event));
    part(more, "clear-announcement").hidden = !event.announcement;
    showValue(rounds, event.rounds);
    showValue(minutes, event.minutes);
  };
}

/**
 * @param {View["room"]} room
 * @param {InHall} event
 */
function status({ seating, members }, { tables }) {
  const stuck = tables.filter((each) => each.stuck).length;
  if (stuck) {
    const wording = ngettext("%(count)s table is stuck.", "%(count)s tables are stuck.", stuck);
    return fill(wording, { count: stuck });
  }
  if (tables.length) {
    const done = tables.filter((each) => each.finished).length;
    return fill(gettext("Tables finished: %(done)s of %(all)s"), { done, all: tables.length });
  }
  const playing = new Set(seating[0].members);
  const count = members.filter(({ number, online }) => online && playing.has(number)).length;
  return fill(ngettext("%(count)s player is here.", "%(count)s players are here.", count), {
    count,
  });
}

/**
 * Only a change replaces what is being typed.
 * @param {HTMLInputElement} field
 * @param {number} value
 */
function showValue(field, value) {
  if (field.defaultValue !== String(value)) field.value = field.defaultValue = String(value);
}
