/** Pick a card, then lock it with ✓. */

import { enable, onPress, part, setData } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { vouchFor } from "../guard.js";
import { labelOf, showLabel } from "./pictures.js";

/** @import { Scene, Send } from "../types.js" */
/** @import { Card } from "./pictures.js" */

/** @typedef {{player: number, card: number}} Mark */
/**
 * @typedef {object} GuessingView
 * @property {Card[]} cards
 * @property {Mark[]} picks
 * @property {{pick?: {card: number[]}, lock?: {card: number[]}, end_turn?: object}} actions
 */

/**
 * `root` holds games/shared/guessing.html.
 * @param {HTMLElement} root
 * @param {Send} move
 * @param {() => void} redrawCards
 * @param {() => boolean} [meansToStop] Asked before End turn is sent.
 */
export function guessing(root, move, redrawCards, meansToStop = () => true) {
  const controls = part(root, "guessing");
  const lock = part(controls, "lock");
  const endTurn = part(controls, "end-turn");
  /** @type {Scene<GuessingView>} */
  let scene;
  /** @type {{card: number | null} | null} A pick that the server has yet to answer. */
  let unanswered = null;

  /** As they will be once the server has heard this player's. */
  function picks() {
    if (!unanswered) return scene.view.picks;
    const { card } = unanswered;
    const others = scene.view.picks.filter(({ player }) => player !== scene.me);
    return card === null ? others : [...others, { player: scene.me, card }];
  }

  const myPick = () => picks().find((pick) => pick.player === scene.me)?.card;
  // With no pick of their own, a player can second a teammate's, where the game lets them.
  const canSecond = (/** @type {Mark} */ { card }) => scene.view.actions.lock?.card.includes(card);
  const toLock = () => myPick() ?? picks().filter(canSecond).at(-1)?.card;
  onPress(lock, () => move({ type: "lock", card: toLock() }));
  onPress(endTurn, () => meansToStop() && move({ type: "end_turn" }));

  function drawControls() {
    const { actions, cards } = scene.view;
    const card = toLock();
    const canLock = card !== undefined && Boolean(actions.pick?.card.includes(card));
    controls.hidden = !actions.pick;
    enable(lock, canLock);
    const label = canLock ? labelOf(cards[card]) : { text: gettext("Pick a card") };
    showLabel(part(lock, "lock-label"), label);
    setData(lock, "meaning", label.text);
    enable(endTurn, Boolean(actions.end_turn));
  }

  return {
    /** @param {Scene<GuessingView>} latest */
    draw(latest) {
      scene = latest;
      drawControls();
    },

    /**
     * The pick shows at once, so that ✓ is for this card however slow the connection.
     * @param {number} card
     */
    async tap(card) {
      const pick = { card: card === myPick() ? null : card };
      unanswered = pick;
      drawControls();
      redrawCards();
      if (pick.card !== null) vouchFor(lock);
      const wasAccepted = await move({ type: "pick", ...pick });
      if (unanswered !== pick) return;
      unanswered = null;
      if (wasAccepted) return;
      drawControls();
      redrawCards();
    },

    /**
     * What guessing adds to a card's face.
     * @param {number} card
     */
    face(card) {
      const players = picks().flatMap((pick) => (pick.card === card ? pick.player : []));
      return {
        canTap: Boolean(scene.view.actions.pick?.card.includes(card)),
        isChosen: card === myPick(),
        pickers: players.map((player) => pickerText(scene, player, card)),
        fingers: players.map(scene.avatarOf),
      };
    },
  };
}

/**
 * @param {Scene<GuessingView>} scene
 * @param {number} player
 * @param {number} card
 */
function pickerText({ nameOf, surenessOf }, player, card) {
  const [name, sure] = [nameOf(player), surenessOf(player, card)];
  // Translators: how sure a bot is of a card. Only the first few letters fit on a phone.
  return sure ? fill(gettext("%(sure)s%% %(name)s"), { sure, name }) : name;
}
