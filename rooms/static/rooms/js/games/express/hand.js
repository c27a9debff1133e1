/** The Operator's hand: choose a clue, then confirm its broadcast. */

import { enable, onPress, part, setData, setText, showText, syncList } from "../../dom.js";
import { fill, gettext } from "../../i18n.js";
import { showFitted } from "../../play/fitting.js";

/** @import { Send } from "../../types.js" */
/** @import { ExpressView, HandCard } from "./view.js" */

const STATE_NAMES = {
  fresh: "",
  live: gettext("on air"),
  used: gettext("used, more to find"),
  done: gettext("all found"),
  fake: gettext("fake"),
};

/**
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {() => boolean} meansToPass
 * @returns {(view: ExpressView) => void}
 */
export function hand(root, move, meansToPass) {
  const cards = part(root, "hand");
  const broadcast = part(root, "broadcast");
  /** @type {ExpressView} */
  let view;
  /** @type {number | null} */
  let chosen = null;

  onPress(broadcast, () => move({ type: "broadcast", card: chosen }));
  onPress(part(root, "pass"), () => meansToPass() && move({ type: "pass" }));

  /** @param {number} place */
  function choose(place) {
    chosen = place === chosen ? null : place;
    draw();
  }

  function draw() {
    const playable = view.actions.broadcast?.card;
    const onAir = view.turns.at(-1)?.clue?.word;
    cards.hidden = !view.hand || view.phase === "over";
    syncList(cards, view.hand ?? [], {
      template: "hand-card",
      create(card, { clue }, place) {
        showFitted(part(card, "word"), clue.toUpperCase(), card);
        onPress(card, () => choose(place));
      },
      update(card, { clue, state }, place) {
        const shown = clue === onAir ? "live" : state;
        const isPlayable = Boolean(playable?.includes(place));
        setData(card, "state", shown);
        showText(part(card, "state"), STATE_NAMES[shown]);
        enable(card, isPlayable);
        card.ariaPressed = isPlayable ? String(place === chosen) : null;
      },
    });

    const choice = chosen === null ? undefined : view.hand?.[chosen];
    const label = choice
      ? fill(gettext("Broadcast %(clue)s"), { clue: choice.clue.toUpperCase() })
      : gettext("Choose a clue above");
    part(root, "broadcasting").hidden = !playable;
    enable(broadcast, Boolean(choice));
    setText(part(broadcast, "broadcast-label"), label);
    showText(part(root, "nudge"), playable && nudge(view.hand ?? [], choice));
  }

  return (latest) => {
    if (!latest.actions.broadcast || latest.turns.length !== view?.turns.length) chosen = null;
    view = latest;
    draw();
  };
}

/**
 * @param {HandCard[]} cards
 * @param {HandCard} [choice]
 */
function nudge(cards, choice) {
  const fakesFound = cards.filter(({ state }) => state === "fake").length;
  const fakes = [
    gettext("Only you see these, and two are fakes."),
    gettext("One fake is still hidden."),
  ][fakesFound];
  if (!fakes) return gettext("Both fakes are exposed, so the rest are real.");
  if (!choice) return [fakes, gettext("Test a clue first: a real one fits three cards.")].join(" ");
  if (choice.state === "used") return gettext("This one is real, and gives you three fresh taps.");
  return gettext("Can you see its three cards? If not, it may be a fake, and lose the turn.");
}
