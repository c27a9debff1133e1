/** An open table's page. */

import "../play/tools.js";
import { goLive } from "../live.js";
import { alertsOffer } from "../room/alerts-offer.js";
import { attention } from "../room/attention.js";
import { catchingUp } from "../room/catching-up.js";
import { firstClue } from "../room/first-clue.js";
import { news } from "../room/news.js";
import { nextUp } from "../room/next-up.js";
import { onDemand } from "../room/on-demand.js";
import { reactions } from "../room/reactions.js";
import { betweenMatches } from "./between-matches.js";
import { match } from "./match.js";
import { phrases } from "./phrases.js";
import { strangers } from "./strangers.js";

/** @import { TableView } from "./types.js" */

const send = goLive((sent) => {
  const view = /** @type {TableView} */ (sent);
  const chat = view.chat.filter(({ member }) => !view.you.open_table.blocked.includes(member));
  for (const draw of pieces) draw({ ...view, chat });
});
const pieces = [
  catchingUp,
  match,
  betweenMatches,
  nextUp,
  strangers,
  phrases,
  attention,
  news,
  reactions,
  firstClue,
  alertsOffer,
  onDemand(
    ({ room }) => room.slow,
    async () => (await import("../room/pause.js")).pause,
  ),
].map((piece) => piece(send));
