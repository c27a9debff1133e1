/** The big screen: what anyone may see, and a way in. */

import { part } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { confirmed } from "./guard.js";
import { goLive } from "./live.js";
import { stage } from "./play/stage.js";
import { teams } from "./play/teams.js";
import { header } from "./room/header.js";
import { onDemand } from "./room/on-demand.js";
import { invitation } from "./screen/invitation.js";
import { waiting } from "./screen/waiting.js";

/** @import { PublicView, View } from "./types.js" */

/** Only a watcher's page has this. */
const ended = document.querySelector('[data-part="link-ended"]');
const drawInvitation = ended ? null : invitation();
const drawHeader = header();
const drawStage = stage(async () => false);
const drawTeams = teams(part(document, "teams"));
const drawWaiting = waiting();
const drawEvent = onDemand(
  ({ room }) => Boolean(room.event),
  async () => (await import("./events/overview.js")).screenOverview,
)(async () => false);

let isPlaying = true;
document.querySelector('[data-part="back-to-seat"]')?.addEventListener("click", (event) => {
  const question = gettext(
    "Go back to your seat? Anyone who can see this screen will see its secrets.",
  );
  if (isPlaying && !confirmed(question)) event.preventDefault();
});

/** @param {PublicView} view */
function draw(view) {
  isPlaying = view.room.playing;
  drawHeader(view);
  drawStage(view);
  drawTeams(view);
  drawWaiting(view);
  drawInvitation?.(view);
  drawEvent(/** @type {View} */ (view));
}

// A thousand watchers who all reloaded would hold up the players.
const sayEnded = () => ended?.removeAttribute("hidden");
goLive(draw, ended ? sayEnded : undefined);
