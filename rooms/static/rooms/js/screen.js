/** The big screen: what anyone may see, and a way in. */

import { onPress, part, setText } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { confirmed } from "./guard.js";
import { goLive } from "./live.js";
import { stage } from "./play/stage.js";
import { teams } from "./play/teams.js";
import { header } from "./room/header.js";
import { waiting } from "./screen/waiting.js";

const drawHeader = header();
const drawStage = stage(async () => false);
const drawTeams = teams(part(document, "teams"));
const drawWaiting = waiting();

let isPlaying = true;
document.querySelector('[data-part="back-to-seat"]')?.addEventListener("click", (event) => {
  const question = gettext(
    "Go back to your seat? Anyone who can see this screen will see its secrets.",
  );
  if (isPlaying && !confirmed(question)) event.preventDefault();
});

goLive((view) => {
  isPlaying = view.room.playing;
  drawHeader(view);
  drawStage(view);
  drawTeams(view);
  drawWaiting(view);
});

const toggle = part(document, "toggle-invitation");
onPress(toggle, () => {
  const isHidden = part(document, "invitation").toggleAttribute("hidden");
  setText(toggle, isHidden ? gettext("Show the invitation") : gettext("Hide the invitation"));
});
