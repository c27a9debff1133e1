/** What each card shows: my key, the ◦ marks, and at the end both keys. */

import { KIND_NAMES } from "../../words.js";
import { SIDES, whose } from "./sides.js";

/** @import { Scene } from "../../types.js" */
/** @import { Face } from "../../play/board.js" */
/** @import { Card, DuetView, Kind } from "./view.js" */

/**
 * @param {number} place
 * @param {Scene<DuetView>} scene
 * @returns {Omit<Face, "canTap">}
 */
export function face(place, scene) {
  const card = scene.view.cards[place];
  const { word, keys } = card;
  const shown = revealedAs(place, scene.view);
  if (keys) return { word, ...withBothKeys(keys, shown, scene) };
  if (shown === "green") return { word, kind: shown, revealed: true };
  if (!shown) return { word, revealed: false, ...inPlay(card, scene) };
  const tags = [{ text: "Both", kind: "bystander" }];
  return { word, kind: shown, revealed: true, tags, description: "bystander on both keys" };
}

/**
 * What a card that is out of play turned out to be. The tap that loses a game reveals its card.
 * @param {number} place
 * @param {DuetView} view
 * @returns {Kind | null}
 */
function revealedAs(place, { phase, cards, turns }) {
  const last = turns.at(-1)?.guesses.at(-1);
  if (phase === "over" && last?.card === place) return last.kind;
  if (cards[place].found) return "green";
  return cards[place].covered ? "bystander" : null;
}

/**
 * My key colours the whole card, except while I guess. It does not judge my guesses, so then it
 * shrinks to a flag, and the cards look as unknown as they are.
 * @param {Card} card
 * @param {Scene<DuetView>} scene
 */
function inPlay({ mine, marks }, scene) {
  const isGuessing = Boolean(scene.view.actions.pick);
  const facts = [
    mine && `${KIND_NAMES[mine]} on your key`,
    ...marks.map((side) => `marked as a bystander on ${whose(side, scene)} key`),
  ];
  return {
    kind: isGuessing ? null : mine,
    flag: isGuessing && mine !== "bystander" ? mine : null,
    tags: marks.map((side) => ({
      text: side === scene.view.side ? "Yours" : whose(side, scene),
      kind: "bystander",
    })),
    description: facts.filter(Boolean).join(", "),
  };
}

/**
 * @param {Record<string, Kind>} keys
 * @param {Kind | null} shown
 * @param {Scene<DuetView>} scene
 */
function withBothKeys(keys, shown, scene) {
  const facts = SIDES.map((side) => `${KIND_NAMES[keys[side]]} on ${whose(side, scene)} key`);
  return {
    kind: shown,
    revealed: Boolean(shown),
    tags: SIDES.map((side) => ({ text: scene.nameAt(side), kind: keys[side] })),
    description: facts.join(", "),
  };
}
