/** Pick a card, then lock it with ✓. */

import { enable, onPress, part, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { capital } from "../words.js";

/** @import { Scene, Send } from "../types.js" */

/** @typedef {{player: number, card: number}} Mark */
/**
 * @typedef {object} GuessingView
 * @property {{word: string}[]} cards
 * @property {Mark[]} picks
 * @property {{pick?: {card: number[]}, lock?: {card: number[]}, end_turn?: object}} actions
 */

/**
 * `root` holds games/shared/guessing.html.
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {() => boolean} [meansToStop] Asked before End turn is sent.
 */
export function guessing(root, move, meansToStop = () => true) {
  const controls = part(root, "guessing");
  const lock = part(controls, "lock");
  const endTurn = part(controls, "end-turn");
  /** @type {Scene<GuessingView>} */
  let scene;

  const myPick = () => scene.view.picks.find((pick) => pick.player === scene.me)?.card;
  // With no pick of their own, a player can second a teammate's.
  const toLock = () => myPick() ?? scene.view.picks.at(-1)?.card;
  onPress(lock, () => move({ type: "lock", card: toLock() }));
  onPress(endTurn, () => meansToStop() && move({ type: "end_turn" }));

  return {
    /** @param {Scene<GuessingView>} latest */
    draw(latest) {
      scene = latest;
      const { actions, cards } = scene.view;
      const card = toLock();
      const canLock = card !== undefined && Boolean(actions.lock?.card.includes(card));
      controls.hidden = !actions.pick;
      enable(lock, canLock);
      setText(
        part(lock, "lock-label"),
        canLock ? capital(cards[card].word) : gettext("Pick a card"),
      );
      enable(endTurn, Boolean(actions.end_turn));
    },

    /** @param {number} card */
    tap(card) {
      move({ type: "pick", card: card === myPick() ? null : card });
    },

    /**
     * What guessing adds to a card's face.
     * @param {number} card
     */
    face(card) {
      const { actions, picks } = scene.view;
      return {
        canTap: Boolean(actions.pick?.card.includes(card)),
        isChosen: card === myPick(),
        pickers: picks
          .filter((pick) => pick.card === card)
          .map(({ player }) => scene.nameOf(player)),
      };
    },
  };
}
