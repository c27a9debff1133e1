/** Pick a card, then lock it with ✓. */

import { enable, onPress, part, setData, showText } from "../../../shared/dom.js";
import { fill, gettext, ngettext } from "../../../shared/i18n.js";
import { vouchFor } from "../guard.js";
import { labelOf, showLabel } from "./pictures.js";

/** @import { Move, Scene } from "../types.js" */
/** @import { Card } from "./pictures.js" */

/** @typedef {{player: number, card: number}} Mark */
/** @typedef {{voters: number[], needed: number, end_turn: number[]}} Majority */
/**
 * @typedef {object} GuessingView
 * @property {Card[]} cards
 * @property {Mark[]} picks
 * @property {Majority} [majority] Only while the team must agree.
 * @property {{pick?: {card: number[]}, lock?: {card: number[]}, end_turn?: object}} actions
 */

/**
 * `root` holds games/shared/guessing.html.
 * @param {HTMLElement} root
 * @param {Move} move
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
  const seconded = () => picks().filter(canSecond).at(-1)?.card;
  // Once a team agrees, its card is the only one that can be locked.
  const toLock = () => (scene.view.majority ? (seconded() ?? myPick()) : (myPick() ?? seconded()));
  onPress(lock, () => move({ type: "lock", card: toLock() }));
  /** Where picks are counted, those who share a device speak with one voice. */
  const forDevice = () => (scene.view.majority && scene.isShared ? { together: true } : undefined);

  function isWaitingToStop() {
    const { end_turn: stops = [], needed = 0 } = scene.view.majority ?? {};
    return stops.includes(scene.me) && stops.length < needed;
  }

  onPress(endTurn, () => {
    if (isWaitingToStop()) move({ type: "pick", card: null }, forDevice());
    else if (meansToStop()) move({ type: "end_turn" }, forDevice());
  });

  function drawControls() {
    const { actions, cards, majority } = scene.view;
    const card = toLock();
    const isPicked = card !== undefined && Boolean(actions.pick?.card.includes(card));
    controls.hidden = !actions.pick;
    enable(lock, isPicked && (!majority || card === seconded()));
    const label = isPicked ? labelOf(cards[card]) : { text: gettext("Pick a card") };
    showLabel(part(lock, "lock-label"), label);
    setData(lock, "meaning", label.text);
    enable(endTurn, Boolean(actions.end_turn));
    showText(part(endTurn, "stops"), String(majority?.end_turn.length || ""));
    endTurn.ariaPressed = majority ? String(isWaitingToStop()) : null;
    setData(endTurn, "meaning", isWaitingToStop() ? "take back" : "end turn");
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
      const wasAccepted = await move({ type: "pick", ...pick }, forDevice());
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
      const voters = scene.view.majority?.voters;
      const count = players.filter((player) => voters?.includes(player) ?? true).length;
      return {
        count: voters || count > 1 ? count : 0,
        canTap: Boolean(scene.view.actions.pick?.card.includes(card)),
        isChosen: card === myPick(),
        pickers: players.map((player) => pickerText(scene, player, card)),
        fingers: players.map(scene.avatarOf),
      };
    },
  };
}

/**
 * What the banner tells a guesser who can't decide alone.
 * @param {GuessingView} view
 */
export function majorityText({ majority, actions }) {
  if (!(majority && actions.pick) || majority.needed === 1) return "";
  if (actions.lock) return gettext("Most of you agree. Press ✓ to lock the card.");
  const wording = ngettext(
    "Your turn: %(count)s of you must pick the same card.",
    "Your turn: %(count)s of you must pick the same card.",
    majority.needed,
  );
  return fill(wording, { count: majority.needed });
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
