/** The room's name and its series score. */

import { part, setData, setText, showText } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { TEAM_NAMES } from "../words.js";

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
    const team = TEAM_NAMES[winner];
    showText(triumph, winner && fill(gettext("%(team)s wins the series!"), { team }));
    setData(triumph, "kind", winner);
    if (!series) return;
    setText(part(score, "target"), fill(gettext("First to %(wins)s"), { wins: series.target }));
    for (const [team, wins] of Object.entries(series.wins)) setText(part(score, team), wins);
  };
}
