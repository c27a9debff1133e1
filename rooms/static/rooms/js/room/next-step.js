/** After a match that one person played with bots, the next step up. */

import { all, part } from "../../../shared/dom.js";

/** @import { Match, View } from "../types.js" */

/** @returns {(view: View) => void} */
export function nextStep() {
  const root = part(document, "next-step");
  return (view) => {
    const { room, you, match } = view;
    const people = room.members.filter((each) => each.present && !each.bot && !each.screen);
    const seat = Object.keys(room.roster).find((key) => room.roster[key].includes(you.number));
    const hasBots = room.members.some((each) => each.present && each.bot);
    root.hidden = !(match?.outcome && seat && hasBots && people.length === 1);
    part(document, "to-strangers").hidden = root.hidden;
    if (root.hidden || !match || !seat) return;
    part(root, "own-name", HTMLInputElement).value = people[0].name;
    part(root, "same-game", HTMLInputElement).value = match.game;
    const step = stepAfter(match, seat, view);
    for (const offer of all(root, "[data-step]")) offer.hidden = offer.dataset.step !== step;
  };
}

/**
 * @param {Match} match
 * @param {string} seat
 * @param {View} view
 */
function stepAfter({ outcome, game }, seat, { room }) {
  const winners = outcome?.winners ?? [];
  if (!winners.includes(seat)) return "practise";
  if (game === "classic" && !seat.endsWith("spymaster")) return "lead";
  const beaten = Object.entries(room.roster).flatMap(([key, holders]) =>
    winners.includes(key) ? [] : holders,
  );
  const hasHarder = room.members.some(
    ({ number, bot }) => beaten.includes(number) && bot && bot !== "hard",
  );
  return hasHarder ? "hard" : "people";
}
