/** What each card shows: my key, the ◦ marks, and at the end both keys. */

import { fill, gettext, inARow } from "../../../../shared/i18n.js";
import { KIND_NAMES } from "../../words.js";
import { SIDES } from "./sides.js";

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
  const tags = [{ text: gettext("Both"), kind: "bystander" }];
  return {
    word,
    kind: shown,
    revealed: true,
    tags,
    description: gettext("bystander on both keys"),
  };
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
  const { view, nameAt } = scene;
  const facts = [
    mine && onKey(mine, view.side ?? "", scene),
    ...marks.map((side) =>
      side === view.side
        ? gettext("marked as a bystander on your key")
        : fill(gettext("marked as a bystander on %(name)s's key"), { name: nameAt(side) }),
    ),
  ];
  return {
    kind: isGuessing ? null : mine,
    flag: isGuessing && mine !== "bystander" ? mine : null,
    tags: marks.map((side) => ({ text: whoseMark(side, view.side, nameAt), kind: "bystander" })),
    description: inARow(facts),
  };
}

/**
 * A card has no room for a long name, and only a watcher needs one.
 * @param {string} side
 * @param {string | null} ownSide
 * @param {(seat: string) => string} nameAt
 */
function whoseMark(side, ownSide, nameAt) {
  // Translators: whose key a mark came from. There is room for one short word.
  if (side === ownSide) return gettext("Yours");
  return ownSide ? gettext("Partner") : fill(gettext("%(name)s's"), { name: nameAt(side) });
}

/**
 * @param {Record<string, Kind>} keys
 * @param {Kind | null} shown
 * @param {Scene<DuetView>} scene
 */
function withBothKeys(keys, shown, scene) {
  const facts = SIDES.map((side) => onKey(keys[side], side, scene));
  return {
    kind: shown,
    revealed: Boolean(shown),
    tags: SIDES.map((side) => ({ text: scene.nameAt(side), kind: keys[side] })),
    description: inARow(facts),
  };
}

/**
 * @param {Kind} kind
 * @param {string} side
 * @param {Scene<DuetView>} scene
 */
function onKey(kind, side, { view, nameAt }) {
  const wording =
    side === view.side ? gettext("%(kind)s on your key") : gettext("%(kind)s on %(name)s's key");
  return fill(wording, { kind: KIND_NAMES[kind], name: nameAt(side) });
}
