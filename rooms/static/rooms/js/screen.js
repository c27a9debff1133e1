/** The big screen: what anyone may see, and a way in. */

import { onPress, part, setText } from "./dom.js";
import { gettext, listed } from "./i18n.js";
import { goLive } from "./live.js";
import { stage } from "./play/stage.js";
import { header } from "./room/header.js";

const drawHeader = header();
const drawStage = stage(async () => false);

goLive((view) => {
  drawHeader(view);
  drawStage(view);
  const seated = view.room.seating.flatMap((bench) => bench.members);
  const names = view.room.members.filter(({ number }) => seated.includes(number));
  part(document, "waiting").hidden = Boolean(view.match);
  setText(part(document, "seated"), listed(names.map(({ name }) => name)));
});

const toggle = part(document, "toggle-invitation");
onPress(toggle, () => {
  const isHidden = part(document, "invitation").toggleAttribute("hidden");
  setText(toggle, isHidden ? gettext("Show the invitation") : gettext("Hide the invitation"));
});
