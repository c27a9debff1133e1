/** A room's page. */

import "../../../shared/share.js";
import "../play/tools.js";
import { goLive } from "../live.js";
import { stage } from "../play/stage.js";
import { streamingControls } from "../streaming/controls.js";
import { alertsOffer } from "./alerts-offer.js";
import { attention } from "./attention.js";
import { avatarPicker } from "./avatar-picker.js";
import { bots } from "./bots.js";
import { catchingUp } from "./catching-up.js";
import { chat } from "./chat.js";
import { companions } from "./companions.js";
import { handOver } from "./hand-over.js";
import { header } from "./header.js";
import { holdUpActions } from "./hold-up-actions.js";
import { lobby } from "./lobby.js";
import { manage } from "./manage.js";
import { news } from "./news.js";
import { nextUp } from "./next-up.js";
import { onDemand } from "./on-demand.js";
import { ownSeat } from "./own-seat.js";
import { people } from "./people.js";
import { reactions } from "./reactions.js";
import { offerReportsInPlay } from "./reporting.js";
import { seating } from "./seating.js";
import { settings } from "./settings.js";
import { suggestions } from "./suggestions.js";
import { tabs } from "./tabs.js";

const send = goLive((view) => {
  for (const draw of pieces) draw(view);
});
offerReportsInPlay(send);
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
  chat,
  manage,
  streamingControls,
  tabs,
  attention,
  news,
  holdUpActions,
  reactions,
  avatarPicker,
  companions,
  handOver,
  bots,
  alertsOffer,
  onDemand(
    ({ you }) => Boolean(you.order),
    async () => (await import("../order/controls.js")).loadControls(),
  ),
  onDemand(
    ({ you }) => Boolean(you.claims.length || you.vouched_by),
    async () => (await import("./claims.js")).claims,
  ),
  onDemand(
    ({ room }) => room.code_hidden,
    async () => (await import("../streaming/copying.js")).copying,
  ),
  onDemand(
    ({ room }) => room.large_team,
    async () => (await import("./majority-offer.js")).majorityOffer,
  ),
  onDemand(
    ({ room, match }) => Boolean(match?.outcome) && room.members.some((each) => each.bot),
    async () => (await import("./next-step.js")).nextStep,
  ),
  onDemand(
    ({ room }) => room.takeover_at !== null,
    async () => (await import("./take-over.js")).takeOver,
  ),
  onDemand(
    ({ room }) => room.locked || room.members.some((each) => each.screen),
    async () => (await import("./screens.js")).screens,
  ),
  onDemand(
    ({ room }) => room.slow,
    async () => (await import("./nudge.js")).nudge,
  ),
  onDemand(
    ({ room }) => room.slow,
    async () => (await import("./pause.js")).pause,
  ),
  onDemand(
    ({ room }) => Boolean(room.can_split),
    async () => (await import("../events/split.js")).split,
  ),
  onDemand(
    ({ you }) => Boolean(you.event),
    async () => (await import("../events/hall.js")).hall,
  ),
  onDemand(
    ({ room }) => room.kind === "event",
    async () => (await import("../events/table.js")).table,
  ),
].map((piece) => piece(send));
