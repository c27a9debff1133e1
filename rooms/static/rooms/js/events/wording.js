/** What the hall, the big screen and a table all say of an event. */

import { fill, gettext, ngettext } from "../../../shared/i18n.js";

/** @import { Event } from "./types.js" */

/** @param {Event} event */
export const isInARound = ({ stage }) => ["gathering", "playing", "results"].includes(stage);

/** @param {number} count */
export const pointsText = (count) =>
  fill(ngettext("%(count)s point", "%(count)s points", count), { count });

/** @param {Event} event */
export function stageTitle({ stage, round, rounds, paused }) {
  const titles = {
    lobby: gettext("Waiting to start"),
    gathering: gettext("Round %(round)s: find your table"),
    playing: gettext("Round %(round)s of %(rounds)s"),
    results: gettext("Round %(round)s is over"),
    standings: gettext("Standings after round %(round)s of %(rounds)s"),
    podium: gettext("And the winners are…"),
  };
  return fill(paused ? gettext("Round %(round)s is paused") : titles[stage], { round, rounds });
}
