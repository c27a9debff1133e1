/** Between matches: starting the next one. */

import { all, enable, onPress, part, setText, showText } from "../../../shared/dom.js";
import { fill, gettext, listed, ngettext, wordedField } from "../../../shared/i18n.js";
import { isolated } from "../words.js";
import { isHosting, playersHere } from "./device.js";
import { isAway, namesOf, seatName } from "./names.js";

/** @import { Room, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function lobby(send) {
  const root = part(document, "lobby");
  const starting = part(document, "starting");
  const start = part(starting, "start");
  const fillWithBots = part(starting, "fill-with-bots");
  const recap = part(starting, "recap", HTMLAnchorElement);
  const dealAnyway = part(starting, "deal-anyway");
  const stepUp = part(starting, "step-up");
  let after = 0;
  /** @type {number[]} */
  let away = [];
  let company = "";
  onPress(start, () => send({ type: "deal", after, without: away }));
  onPress(stepUp, () => send({ type: "step_up", without: away }));
  onPress(dealAnyway, () => send({ type: "deal", after }));
  onPress(part(root, "shuffle"), () => send({ type: "shuffle" }));
  const settings = part(root, "next-match", HTMLDetailsElement);
  onPress(part(root, "change-game"), () => {
    settings.open = true;
    settings.scrollIntoView();
  });
  onPress(part(root, "settled"), () => {
    settings.open = false;
    start.focus();
  });
  onPress(fillWithBots, () => {
    send({ type: "fill_with_bots", strength: part(root, "bot-strength", HTMLSelectElement).value });
  });

  return ({ room, you, match }) => {
    after = room.matches_played;
    part(document, "loading").hidden = true;
    root.hidden = starting.hidden = room.playing;
    if (room.playing) settings.open = false;
    // Rematch goes under the finished match, and Start under the teams.
    const isAfterMatch = Boolean(match) || room.abandoned;
    if (isAfterMatch && root.contains(starting)) root.before(starting);
    if (!isAfterMatch && !root.contains(starting)) part(root, "seats").after(starting);
    // For the parts of the lobby that other apps supply.
    const present = JSON.stringify(room.members.map((each) => each.present && each.name));
    if (present !== company) document.dispatchEvent(new Event("members-changed"));
    company = present;

    const isHost = isHosting({ room, you });
    for (const control of all(document, "[data-host-only]")) control.hidden = !isHost;
    const seated = room.seating.flatMap((position) => position.members);
    const players = [...seated, ...(room.next_up?.resting ?? [])];
    const watchers = room.members.filter(
      (each) =>
        each.present && !isAway(each, room) && !each.screen && !players.includes(each.number),
    );
    const names = listed(watchers.map((each) => isolated(each.name)));
    showText(part(root, "watchers"), names && fill(gettext("Watching: %(names)s"), { names }));

    const advice = you.can_sit.length
      ? gettext("Take a seat to play.")
      : room.settings.seats_by_invitation
        ? gettext("The host gives out the seats.")
        : gettext("Every seat is taken. The host can change to a game for more players.");
    const [deal, withEveryone] = room.deals;
    away = deal?.without ?? [];
    showText(part(starting, "company"), deal && companyText(room, deal));
    dealAnyway.hidden = !(isHost && withEveryone && !withEveryone.not_ready);
    const mine = playersHere(you);
    const mayStart = isHost || seated.some((each) => mine.includes(each));
    const obstacle = wordedField(deal ?? room, "not_ready") || (mayStart ? "" : advice);
    enable(start, !obstacle);
    showText(stepUp, mayStart && deal && stepUpText(room, deal));
    const endedSeries = room.series?.winner && match?.outcome?.team;
    setText(
      start,
      endedSeries ? gettext("New series") : match ? gettext("Rematch") : gettext("Start"),
    );
    // Someone who is on their way from one page to the next is away for a moment.
    start.dataset.meaning = `${start.textContent} ${away}`;
    showText(part(starting, "not-ready"), obstacle);
    const isShort = room.seating.some((position) => !position.members.length);
    fillWithBots.hidden = !(isHost && isShort && !room.no_bots);
    part(root, "bot-choice").hidden = Boolean(room.no_bots);
    showText(part(root, "no-bots"), wordedField(room, "no_bots"));
    showText(
      part(starting, "abandoned"),
      room.abandoned && gettext("The last match was abandoned."),
    );
    part(starting, "records").hidden = !room.matches_played;
    part(starting, "sum-up").hidden = !match?.outcome || room.matches_played < 2;
    part(starting, "slow").hidden = !room.slow || room.matches_played > 0;
    recap.hidden = !match?.outcome;
    recap.href = match?.outcome?.recap ?? "";
  };
}

/**
 * How the deal will differ from the seats as they stand.
 * @param {Room} room
 * @param {Room["deals"][number]} deal
 */
function companyText(room, { without, joining }) {
  const leftOut = ngettext(
    "%(names)s is away, and will sit this one out.",
    "%(names)s are away, and will sit this one out.",
    without.length,
  );
  const dealtIn = ngettext("%(names)s will play.", "%(names)s will play.", joining.length);
  return [
    without.length ? fill(leftOut, { names: namesOf(room, without) }) : "",
    joining.length ? fill(dealtIn, { names: namesOf(room, joining) }) : "",
  ]
    .join(" ")
    .trim();
}

/**
 * @param {Room} room
 * @param {Room["deals"][number]} deal
 */
function stepUpText(room, { stepping_up: steppingUp }) {
  const changes = steppingUp.map(({ member, seat }) =>
    fill(gettext("%(name)s as %(seat)s"), {
      name: namesOf(room, [member]),
      seat: seatName(room, seat),
    }),
  );
  // Translators: such as "Change seats: Ben as Indigo Spymaster".
  return changes.length
    ? fill(gettext("Change seats: %(changes)s"), { changes: listed(changes) })
    : "";
}
