/** How an event stands, in its hall and on the big screen: the tables, the standings, the podium. */

import { part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext, inARow, wordedField } from "../../../shared/i18n.js";
import { celebrate } from "../../../shared/moments.js";
import { countdown } from "../play/countdown.js";
import { isolated } from "../words.js";
import { pointsText, stageTitle } from "./wording.js";

/** @import { PublicView, Room } from "../types.js" */
/** @import { InHall, Standing, Table } from "./types.js" */

const PODIUM_STEPS = 3;
const MOST_ON_A_STEP = 12;
const MOST_IN_A_ROW = 4;
const MOST_STANDINGS = 24;
/** The winners' step is the last to rise, at the first of these. */
const CHEERS_MS = [1800, 3200, 4600];

/**
 * The page includes rooms/events/overview.html.
 * @param {(card: HTMLElement, table: Table) => void} [wire] Called for each table's new card.
 * @returns {(view: PublicView) => void}
 */
export function overview(wire) {
  const root = part(document, "event");
  const showClock = countdown(part(root, "event-clock"));
  let wasPodium = false;

  return ({ room }) => {
    const event = /** @type {InHall | undefined} */ (room.event);
    if (!event) return;
    const isPodium = event.stage === "podium";
    setData(document.body, "stage", event.stage);
    setText(part(root, "event-title"), stageTitle(event));
    showClock(event.ends_at);
    showText(part(root, "announcement"), event.announcement);
    drawTables(part(root, "event-tables"), event.tables, room, wire);
    drawStandings(
      part(root, "event-standings"),
      event.stage === "standings" ? event.standings : [],
    );
    drawPodium(part(root, "podium"), isPodium ? event.standings : []);
    const isCounted = isPodium || event.stage === "standings";
    part(root, "no-points").hidden = !isCounted || event.standings.length > 0;
    if (isPodium && !wasPodium && event.standings.length) {
      for (const wait of CHEERS_MS) setTimeout(() => celebrate("series"), wait);
    }
    wasPodium = isPodium;
  };
}

/** Nobody presses anything on a big screen. */
export const screenOverview = () => overview();

/**
 * @param {HTMLElement} list
 * @param {Table[]} tables
 * @param {Room} room
 * @param {(card: HTMLElement, table: Table) => void} [wire]
 */
function drawTables(list, tables, room, wire) {
  const names = new Map(room.members.map(({ number, name }) => [number, isolated(name)]));
  list.style.setProperty("--columns", String(Math.max(2, Math.ceil(Math.sqrt(tables.length)))));
  syncList(list, tables, {
    template: "event-table",
    key: (table) => table.key,
    create: wire,
    update(card, table) {
      setData(card, "state", table.stuck ? "stuck" : table.finished ? "finished" : "");
      setData(part(card, "table-picture"), "avatar", table.picture);
      setText(part(card, "table-name"), wordedField(table, "name"));
      setText(part(card, "table-people"), inARow(table.members.map((each) => names.get(each))));
      showText(part(card, "table-news"), wordedField(table, table.stuck ? "stuck" : "summary"));
      part(card, "table-finished").hidden = !table.finished;
      syncList(part(card, "sides"), table.sides, {
        template: "event-side",
        update(bar, side) {
          setData(bar, "kind", side.kind);
          bar.style.setProperty("--share", String(side.done / side.total));
          setText(part(bar, "side-label"), wordedField(side, "label"));
        },
      });
    },
  });
}

/**
 * @param {HTMLElement} list
 * @param {Standing[]} standings
 */
function drawStandings(list, standings) {
  syncList(list, standings.slice(0, MOST_STANDINGS), {
    template: "event-standing",
    key: ({ member }) => member,
    update(row, standing) {
      setData(row, "place", String(standing.place));
      setText(part(row, "place"), standing.place);
      drawPerson(row, standing);
      setText(part(row, "points"), standing.points);
      showText(part(row, "gained"), standing.gained > 0 && `+${standing.gained}`);
    },
  });
}

/**
 * @param {HTMLElement} list
 * @param {Standing[]} standings
 */
function drawPodium(list, standings) {
  const steps = Array.from({ length: PODIUM_STEPS }, (_, index) =>
    standings.filter(({ place }) => place === index + 1),
  ).filter((people) => people.length);
  syncList(list, steps, {
    template: "podium-step",
    update(step, people) {
      const count = people.length - MOST_ON_A_STEP;
      setData(step, "place", String(people[0].place));
      step.style.setProperty("--across", String(Math.min(MOST_IN_A_ROW, people.length)));
      setText(part(step, "place"), people[0].place);
      setText(part(step, "points"), pointsText(people[0].points));
      showText(part(step, "more"), count > 0 && fill(gettext("and %(count)s more"), { count }));
      syncList(part(step, "winners"), people.slice(0, MOST_ON_A_STEP), {
        template: "podium-person",
        key: ({ member }) => member,
        update: drawPerson,
      });
    },
  });
}

/**
 * @param {HTMLElement} element
 * @param {Standing} person
 */
function drawPerson(element, { avatar, name }) {
  setData(part(element, "face"), "avatar", avatar);
  setText(part(element, "person"), name);
}
