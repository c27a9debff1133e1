/** Shows a match: loads its game's module, and draws what every game has in common. */

import { part, setData, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, listed, wordedField } from "../../../shared/i18n.js";
import { isolated, setCardsLanguage, shortList } from "../words.js";
import { coach } from "./coach.js";
import { countdown } from "./countdown.js";
import { effects, resultOf } from "./effects.js";
import { holdUp } from "./hold-up.js";
import { inView } from "./in-view.js";
import { matchLog } from "./log.js";
import { loadPictureNames } from "./pictures.js";

/** @import { Caption, Match, Mount, PublicView, Room, Scene, Send } from "../types.js" */

const VERDICTS = { won: gettext("You win!"), lost: gettext("You lose.") };

/**
 * The page includes rooms/stage.html, and rooms/log.html if it wants a log.
 * @param {Send} send
 * @returns {(view: PublicView) => void}
 */
export function stage(send) {
  const root = part(document, "stage");
  const banner = part(root, "banner");
  const showClock = countdown(part(root, "clock"));
  const showLog = matchLog(part(root, "announcer"));
  const bringIntoView = inView();
  const teach = coach(part(root, "coach"));
  const markMoment = effects(root);

  /** @type {PublicView} */
  let latest;
  /** @type {ReturnType<Mount<unknown>> | null} */
  let drawGame = null;
  let mounted = "";

  /** @param {Match} match */
  async function mount({ game, board_shape, language, view }) {
    const wanted = mounted;
    drawGame = null;
    part(root, "game").replaceChildren();
    setText(part(root, "announcer"), "");
    const template = part(document, `game-${game}`, HTMLTemplateElement);
    /** @type {[{mount: Mount<unknown>}, void]} */
    const [module] = await Promise.all([
      import(template.dataset.module ?? ""),
      loadPictureNames(root.dataset.pictureNames, view),
    ]);
    if (mounted !== wanted) return;
    const table = part(root, "game");
    table.replaceChildren(document.importNode(template.content, true));
    root.dataset.game = game;
    setCardsLanguage(language);
    table.style.setProperty("--columns", String(board_shape?.columns ?? ""));
    table.style.setProperty("--rows", String(board_shape?.rows ?? ""));
    drawGame = module.mount(table, (action, how) =>
      send({ type: "move", step: latest.match?.step, action, ...how }),
    );
    draw();
  }

  function draw() {
    const { match } = latest;
    root.hidden = !(match && drawGame);
    if (!match) bringIntoView(latest.room.abandoned ? ["abandoned"] : []);
    if (!(match && drawGame)) return showLog([], null);
    const caption = drawGame(sceneOf(latest, match));
    const trouble = match.your_turn ? "" : holdUp(latest.room, match)?.text;
    drawBanner(match, { ...caption, status: trouble || caption.status });
    showText(part(root, "bots-excuse"), wordedField(match, "bots_excuse"));
    showClock(caption.deadline === undefined ? match.deadline : caption.deadline);
    showLog(caption.log, match);
    teach(caption.lesson);
    markMoment(latest, match, caption);
    root.dispatchEvent(
      new CustomEvent("drawn", { detail: { match: match.number, log: caption.log } }),
    );
    if (latest.you) bringIntoView(callsOf(match, caption));
    // A control that has had its turn is hidden, and would drop a keyboard at the top of the page.
    const focused = document.activeElement;
    if (focused && root.contains(focused) && !focused.getClientRects().length) {
      banner.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Match} match
   * @param {Caption} caption
   */
  function drawBanner(match, { status, ending, team }) {
    const { outcome, your_turn } = match;
    const waiting = whyStopped(latest.room, match) || status;
    setText(
      part(banner, "status"),
      outcome ? (ending ?? wordedField(outcome, "summary")) : waiting,
    );
    setData(banner, "team", outcome ? outcome.team : team);
    setData(banner, "mood", outcome ? "over" : your_turn ? "mine" : "");
    const result = resultOf(latest);
    setData(banner, "result", result);
    showText(part(banner, "verdict"), result && VERDICTS[result]);
  }

  return (view) => {
    latest = view;
    // Nothing that one player saw or began to type stays in the page for the next.
    const wanted = `${view.match?.number} ${view.you?.number}`;
    if (wanted !== mounted) {
      mounted = wanted;
      // After an upgrade or a lost connection, only a reload can fetch the game's module.
      part(document, "unloaded").hidden = true;
      if (view.match) mount(view.match).catch(sayNotLoaded);
    }
    draw();
  };
}

/**
 * @param {Room} room
 * @param {Match} match
 */
function whyStopped(room, { deserted, pause }) {
  if (deserted) return gettext("Paused until someone takes a seat.");
  if (!pause) return "";
  if (!pause.by) return gettext("The host has paused every table.");
  return fill(gettext("%(name)s has paused the match."), { name: nameOf(room, pause.by) });
}

/**
 * @param {Match} match
 * @param {Caption} caption
 */
function callsOf({ number, outcome, pause, your_turn }, { calls = your_turn ? ["turn"] : [] }) {
  return [`match ${number}`, ...(outcome ? ["result"] : pause ? ["pause"] : calls)];
}

/** @param {unknown} error */
function sayNotLoaded(error) {
  part(document, "unloaded").hidden = false;
  reportError(error);
}

/**
 * @param {PublicView} view
 * @param {Match} match
 * @returns {Scene<unknown>}
 */
function sceneOf({ room, you }, match) {
  return {
    view: match.view,
    seat: you?.seat ?? "",
    me: you?.number ?? 0,
    isShared: Boolean(you?.device),
    isDaily: room.members.some(({ bot }) => bot === "daily"),
    writer: you?.number && !you.device ? `${you.number} ${match.number}` : "",
    surenessOf: (number, card) =>
      match.bots_picks?.find((each) => each.player === number && each.card === card)?.sure,
    nameOf: (number) => nameOf(room, number),
    avatarOf: (number) => room.members.find((each) => each.number === number)?.avatar ?? "",
    everyoneAt: (seat) => listed((room.roster[seat] ?? []).map((number) => nameOf(room, number))),
    nameAt(seat) {
      const position = room.playing ? room.seating.find(({ key }) => key === seat) : undefined;
      const numbers = position?.members.length
        ? position.members
        : (room.roster[seat] ?? []).slice(-1);
      const nobody = room.kind === "open" ? gettext("the next player") : gettext("an empty seat");
      return shortList(numbers.map((number) => nameOf(room, number))) || nobody;
    },
  };
}

/**
 * @param {Room} room
 * @param {number} number
 */
function nameOf(room, number) {
  const member = room.members.find((each) => each.number === number);
  if (!member) return gettext("Someone");
  // The Daily Board's bot has no other name.
  return member.bot === "daily" ? gettext("The bot") : isolated(wordedField(member, "name"));
}
