/** The Operator's hand: choose a clue, pencil in its cards, and confirm its broadcast. */

import {
  enable,
  onPress,
  part,
  setData,
  setText,
  showText,
  syncList,
} from "../../../../shared/dom.js";
import { fill, gettext, listed, ngettext } from "../../../../shared/i18n.js";
import { vouchFor } from "../../guard.js";
import { showFitted } from "../../play/fitting.js";
import { pencil } from "./pencil.js";

/** @import { Face } from "../../play/board.js" */
/** @import { Send } from "../../types.js" */
/** @import { ExpressView, HandCard } from "./view.js" */

// On the narrowest phone. A wide screen has room for twice as many.
const LETTERS_A_CARD = 6;

const STATE_NAMES = {
  fresh: "",
  struck: gettext("crossed out"),
  live: gettext("in play"),
  used: gettext("more to find"),
  done: gettext("all found"),
  fake: gettext("fake"),
};

/** @param {HandCard} card */
const isInPlay = ({ state }) => state === "fresh" || state === "used";

/**
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {() => boolean} meansToPass
 * @param {() => void} redraw Called when the cards' faces have changed too.
 */
export function hand(root, move, meansToPass, redraw) {
  const cards = part(root, "hand");
  const broadcast = part(root, "broadcast");
  const strike = part(root, "strike");
  const notes = pencil();
  /** @type {ExpressView} */
  let view;
  /** @type {number | null} */
  let chosen = null;

  const choice = () => (chosen === null ? undefined : view.hand?.[chosen]);
  // While its Operator is tapping for points, a tap on the board must mean nothing else.
  const canChoose = (/** @type {HandCard} */ card) =>
    isInPlay(card) && view.phase !== "over" && !view.actions.pick;

  onPress(broadcast, () => move({ type: "broadcast", card: chosen }));
  onPress(part(root, "pass"), () => meansToPass() && move({ type: "pass" }));
  onPress(strike, () => {
    notes.strike(choice()?.clue ?? "");
    chosen = null;
    redraw();
  });

  /** @param {HandCard} card */
  function stateOf({ clue, state }) {
    if (view.phase === "guess" && clue === view.turns.at(-1)?.clue?.word) return "live";
    return state === "fresh" && notes.isStruck(clue) ? "struck" : state;
  }

  function drawClues() {
    cards.hidden = !view.hand || view.phase === "over";
    syncList(cards, view.hand ?? [], {
      template: "hand-card",
      create(button, { clue }, place) {
        showFitted(part(button, "word"), clue.toUpperCase(), button);
        onPress(button, () => {
          chosen = place === chosen ? null : place;
          redraw();
          vouchFor(broadcast);
          vouchFor(strike);
        });
      },
      update(button, card, place) {
        const count = isInPlay(card) ? tally(card.clue, notes.tiedTo(card.clue), view) : 0;
        const said = ngettext("%(count)s card marked", "%(count)s cards marked", count);
        setData(button, "state", stateOf(card));
        showText(part(button, "state"), STATE_NAMES[stateOf(card)]);
        showText(part(button, "tally"), count > 0 && String(count));
        showText(part(button, "tally-said"), count > 0 && fill(said, { count }));
        enable(button, canChoose(card));
        button.ariaPressed = canChoose(card) ? String(place === chosen) : null;
      },
    });
  }

  function drawButtons() {
    const card = choice();
    const isMyTurn = Boolean(view.actions.broadcast);
    const label = card
      ? fill(gettext("Broadcast %(clue)s"), { clue: card.clue.toUpperCase() })
      : gettext("Choose a clue above");
    part(root, "broadcasting").hidden = !isMyTurn;
    enable(broadcast, Boolean(card));
    setText(part(broadcast, "broadcast-label"), label);
    const isStruck = card && notes.isStruck(card.clue);
    showText(
      strike,
      card?.state === "fresh" && (isStruck ? gettext("Bring it back") : gettext("Cross it out")),
    );
    showText(part(root, "nudge"), (isMyTurn || card) && nudge(view.hand ?? [], card));
  }

  return {
    /** @param {ExpressView} latest */
    draw(latest) {
      // A clue chosen while the enemy plays stays chosen. One that has had its turn does not.
      const hasPlayed = view?.actions.broadcast && latest.turns.length !== view.turns.length;
      view = latest;
      const card = choice();
      if (hasPlayed || !card || !canChoose(card)) chosen = null;
      notes.open(view);
      drawClues();
      drawButtons();
    },

    isPencilling: () => chosen !== null,

    /** @param {number} card */
    tap(card) {
      notes.tie(choice()?.clue ?? "", card);
      redraw();
    },

    /**
     * What the pencil adds to a card's face.
     * @param {number} card
     * @returns {Partial<Face>}
     */
    face(card) {
      if (view.cards[card].revealed) return {};
      const clues = (view.hand ?? [])
        .filter((each) => isInPlay(each) && notes.tiedTo(each.clue).includes(card))
        .map(({ clue }) => clue.toUpperCase());
      const held = choice();
      return {
        ...(held && { canTap: true, isChosen: notes.tiedTo(held.clue).includes(card) }),
        ...(clues.length > 0 && {
          tags: clues.map((clue) => shortened(clue, clues.length)),
          description: fill(gettext("marked for %(clues)s"), { clues: listed(clues) }),
        }),
      };
    },
  };
}

/**
 * The cards that a clue has found, and those tied to it that play has not ruled out.
 * @param {string} clue
 * @param {number[]} tied
 * @param {ExpressView} view
 */
function tally(clue, tied, { cards, turns, target_points }) {
  const taps = turns.filter((turn) => turn.clue?.word === clue).flatMap((turn) => turn.guesses);
  const found = taps.filter(({ points }) => points === target_points);
  return found.length + tied.filter((card) => !cards[card].revealed).length;
}

/**
 * @param {HandCard[]} cards
 * @param {HandCard} [choice]
 */
function nudge(cards, choice) {
  if (choice?.state === "used")
    return gettext("This one is real, and gives you three more guesses.");
  if (choice) return gettext("Mark the cards that fit. A real clue fits three.");
  return [
    gettext("Two clues are fakes: they fit two cards at most, and cost your turn."),
    gettext("One fake is still hidden."),
    gettext("Both fakes are found, so the rest are real."),
  ][cards.filter(({ state }) => state === "fake").length];
}

/**
 * A card's pencil marks share its lower edge, so each gives as many letters as its share holds.
 * @param {string} clue
 * @param {number} marks
 */
function shortened(clue, marks) {
  const [few, more] = [LETTERS_A_CARD, 2 * LETTERS_A_CARD].map((all) => Math.floor(all / marks));
  return { text: clue.slice(0, few), more: clue.slice(few, more) };
}
