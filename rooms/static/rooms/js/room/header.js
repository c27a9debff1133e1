/** The room's name and its series score. */

import { part, setData, setText, showText } from "../dom.js";
import { capital } from "../words.js";

/** @import { PublicView } from "../types.js" */

/** @returns {(view: PublicView) => void} */
export function header() {
  const title = part(document, "room-name");
  const score = part(document, "series");
  const triumph = part(document, "series-won");
  const countedGames = score.dataset.counted?.split(" ") ?? [];

  return ({ room: { name, series, settings }, match }) => {
    setText(title, name || (title.dataset.unnamed ?? ""));
    score.hidden = !(series && countedGames.includes(settings.game));
    const winner = series && !score.hidden && match?.outcome ? series.winner : "";
    showText(triumph, winner && `${capital(winner)} takes the series!`);
    setData(triumph, "kind", winner);
    if (!series) return;
    setText(part(score, "target"), `First to ${series.target}`);
    for (const [team, wins] of Object.entries(series.wins)) setText(part(score, team), wins);
  };
}
