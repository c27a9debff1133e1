/** Telling people of a new host, seat, name or mute, and who is next. */

import { part, showText } from "../../../shared/dom.js";
import { fill, gettext, listed } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { benchName, seatName } from "./names.js";
import { mixedDevicesText } from "./own-seat.js";

/** @import { Room, View } from "../types.js" */

const SHOWN_MS = 8000;

/** @returns {(view: View) => void} */
export function news() {
  const toast = part(document, "news");
  /** @type {Room | undefined} */
  let before;
  /** @type {string[]} */
  let shown = [];
  let fading = 0;
  let wasMuted = false;

  /** A phone in a pocket keeps its news until it is looked at. */
  function fadeSoon() {
    clearTimeout(fading);
    if (!document.hidden) fading = setTimeout(() => show([]), SHOWN_MS);
  }
  /** @param {string[]} lines */
  function show(lines) {
    shown = lines;
    showText(toast, lines.join(" "));
  }
  document.addEventListener("visibilitychange", fadeSoon);

  return ({ room, you }) => {
    const lines = before ? changes(before, room, you.number) : [];
    if (before && you.number && you.muted !== wasMuted) lines.push(muteNews(you.muted));
    if (you.number) wasMuted = you.muted;
    before = room;
    if (!lines.length) return;
    show([...shown.slice(-1), ...lines]);
    fadeSoon();
  };
}

/**
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function changes(before, room, me) {
  const isSameMatch =
    room.playing && before.playing && room.matches_played === before.matches_played;
  const isSameLobby = !room.playing && !before.playing;
  return [
    room.host !== before.host && hostNews(room, me),
    room.host === before.host && helperNews(before, room, me),
    nameNews(before, room, me),
    ...(isSameMatch || isSameLobby ? [ownSeatNews(before, room, me)] : []),
    before.playing && !room.playing && turnNews(before, room, me),
    room.playing && !isSameMatch && !isOnOneDevice(room) && mixedDevicesText(room),
    ...(isSameMatch ? standInNews(before, room, me) : []),
  ].flatMap((line) => line || []);
}

/**
 * @param {Room} room
 * @param {number} me
 */
function hostNews({ host, members }, me) {
  if (host === me) return gettext("You are now the host.");
  const name = members.find(({ number }) => number === host)?.name;
  return name && fill(gettext("%(name)s is now the host."), { name: isolated(name) });
}

/**
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function ownSeatNews(before, room, me) {
  const [old, position] = [before, room].map(({ seating }) =>
    seating.find(({ members }) => members.includes(me)),
  );
  if (old?.key === position?.key || before.settings.game !== room.settings.game) return "";
  if (!room.playing && room.next_up?.resting.includes(me)) {
    return gettext("You sit out the next match.");
  }
  if (!position) return gettext("You are now watching.");
  return fill(gettext("You have a new seat: %(seat)s."), { seat: benchName(position) });
}

/** @param {boolean} isMuted */
const muteNews = (isMuted) =>
  isMuted
    ? gettext("You are muted in this room. You can still play.")
    : gettext("You are no longer muted.");

/**
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function helperNews(before, room, me) {
  const [was, is] = [before, room].map(({ helpers }) => helpers.includes(me));
  if (was === is) return "";
  return is
    ? gettext("You are now a helper. Choose a player's name to mute, rename or remove them.")
    : gettext("You are no longer a helper.");
}

/**
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function nameNews(before, room, me) {
  const [old, name] = [before, room].map(
    ({ members }) => members.find(({ number }) => number === me)?.name,
  );
  if (!(old && name) || old === name) return "";
  return fill(gettext("Your name is now %(name)s."), { name: isolated(name) });
}

/**
 * Then everyone knows already.
 * @param {Room} room
 */
const isOnOneDevice = ({ seating, shared_devices: [players = []] }) =>
  seating.every(({ members }) => members.every((each) => players.includes(each)));

/**
 * What the end of a match has brought.
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function turnNews(before, room, me) {
  const lead = room.next_up?.leads.find(({ member }) => member === me);
  const had = before.seating.find(({ members }) => members.includes(me));
  if (lead && lead.seat !== had?.key) {
    return fill(gettext("You are next as %(seat)s."), { seat: seatName(room, lead.seat) });
  }
  if (room.next_up?.joining.includes(me)) return gettext("You are in the next match.");
  return (
    had && room.next_up?.resting.includes(me) && gettext("It is your turn to sit out a match.")
  );
}

/**
 * Those who have taken a seat in the middle of a match.
 * @param {Room} before
 * @param {Room} room
 * @param {number} me
 */
function standInNews(before, room, me) {
  return room.seating.flatMap((position) => {
    const sat = before.seating.find(({ key }) => key === position.key)?.members ?? [];
    const newcomers = room.members.filter(
      ({ number }) => number !== me && position.members.includes(number) && !sat.includes(number),
    );
    const replaced = before.members
      .filter(({ number }) => sat.includes(number) && !position.members.includes(number))
      .map(({ name }) => isolated(name));
    return newcomers.map(({ name, bot }) => {
      const joining = bot
        ? gettext("A bot, %(name)s, now plays as %(seat)s.")
        : gettext("%(name)s now plays as %(seat)s.");
      const replacing = bot
        ? gettext("A bot, %(name)s, stands in for %(replaced)s as %(seat)s.")
        : gettext("%(name)s replaces %(replaced)s as %(seat)s.");
      return fill(replaced.length ? replacing : joining, {
        name: isolated(name),
        replaced: listed(replaced),
        seat: benchName(position),
      });
    });
  });
}
