/** Tells, from one view of a match to the next, which moment has just happened. */

import { setData } from "../../../shared/dom.js";
import { celebrate, mayMove, play, stopTheRoom } from "../../../shared/moments.js";

/** @import { Caption, Match, PublicView } from "../types.js" */

/**
 * Empty for someone who neither won nor lost, and for a device that several people share.
 * @param {PublicView} view
 */
export function resultOf({ you, match }) {
  if (!(match?.outcome && you?.seat) || you.device) return "";
  const { draw, team, winners } = match.outcome;
  if (draw || (team && !winners.length)) return "";
  return winners.includes(you.seat) ? "won" : "lost";
}

/**
 * @param {HTMLElement} stage
 * @returns {(view: PublicView, match: Match, caption: Caption) => void}
 */
export function effects(stage) {
  /** @type {{match: Match, entries: number, cards: number} | undefined} */
  let before;

  return (view, match, { log, suspense = 0 }) => {
    const cards = log.flatMap(({ team, items = [] }) => items.map(({ kind }) => ({ kind, team })));
    const earlier = before?.match.number === match.number ? before : undefined;
    const isFirstSight = !before;
    before = { match, entries: log.length, cards: cards.length };
    if (!match.outcome) setData(stage, "unveiling", "");
    if (isFirstSight) return;

    const card = earlier && cards.length > earlier.cards ? cards.at(-1) : undefined;
    if (card?.kind === "black") stopTheRoom();
    if (match.outcome) {
      if (earlier && !earlier.match.outcome) finale(stage, view, card?.kind === "black", suspense);
    } else if (card) play(card.kind === card.team || card.kind === "green" ? "hit" : "miss");
    else if (match.your_turn && !earlier?.match.your_turn) play("turn");
    else if (earlier && log.length > earlier.entries) play("clue");
  };
}

/**
 * @param {HTMLElement} stage
 * @param {PublicView} view
 * @param {boolean} isByBlackChit
 * @param {number} suspense Milliseconds for which the game unveils its secrets first.
 */
function finale(stage, view, isByBlackChit, suspense) {
  const BLACKOUT_MS = 1200;
  const result = resultOf(view);
  const tookSeries = Boolean(view.match?.outcome?.team && view.room.series?.winner);
  if (suspense) play("unveil");
  setData(stage, "unveiling", suspense ? "yes" : "");
  stage.style.setProperty("--suspense", `${suspense}ms`);
  const pause = isByBlackChit ? BLACKOUT_MS : suspense;
  setTimeout(
    () => {
      const outcome = view.match?.outcome;
      if (result === "lost" || !(outcome?.winners.length || outcome?.team)) play("lose");
      else celebrate(tookSeries ? "series" : "win");
    },
    mayMove() ? pause : 0,
  );
}
