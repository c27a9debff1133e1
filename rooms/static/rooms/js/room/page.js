/** A room's page. */

import "../../../shared/share.js";
import "../play/tools.js";
import { goLive } from "../live.js";
import { stage } from "../play/stage.js";
import { alertsOffer } from "./alerts-offer.js";
import { attention } from "./attention.js";
import { avatarPicker } from "./avatar-picker.js";
import { bots } from "./bots.js";
import { catchingUp } from "./catching-up.js";
import { chat } from "./chat.js";
import { claims } from "./claims.js";
import { companions } from "./companions.js";
import { handOver } from "./hand-over.js";
import { header } from "./header.js";
import { holdUpActions } from "./hold-up-actions.js";
import { lobby } from "./lobby.js";
import { manage } from "./manage.js";
import { news } from "./news.js";
import { nextUp } from "./next-up.js";
import { nudge } from "./nudge.js";
import { ownSeat } from "./own-seat.js";
import { pause } from "./pause.js";
import { people } from "./people.js";
import { reactions } from "./reactions.js";
import { screens } from "./screens.js";
import { seating } from "./seating.js";
import { settings } from "./settings.js";
import { suggestions } from "./suggestions.js";
import { tabs } from "./tabs.js";
import { takeOver } from "./take-over.js";

const send = goLive((view) => {
  for (const draw of pieces) draw(view);
});
const pieces = [
  header,
  catchingUp,
  stage,
  ownSeat,
  lobby,
  nextUp,
  suggestions,
  seating,
  settings,
  people,
  screens,
  chat,
  manage,
  tabs,
  attention,
  news,
  claims,
  holdUpActions,
  takeOver,
  reactions,
  avatarPicker,
  companions,
  handOver,
  nudge,
  pause,
  bots,
  alertsOffer,
].map((piece) => piece(send));
