"""A round from start to finish. Each step is one transaction, so a crash leaves none half done."""

from datetime import timedelta
from random import SystemRandom

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.events.following import tables_follow
from rooms.events.latecomers import latecomers_seat
from rooms.events.locked_event import LockedEvent
from rooms.events.mending import TIME_TO_GATHER, tables_mend
from rooms.events.mixing import make_tables, people_in
from rooms.events.order import reports_pass_up
from rooms.events.progress import progress_of
from rooms.events.scores import has_new_numbers, standings_of
from rooms.events.selectors import parties_of, players_there, why_no_round
from rooms.events.tables import table_deal, tables_close, tables_open
from rooms.locked_room import LockedRoom, Part
from rooms.models import Event, Table
from rooms.selectors.rooms import matches_played
from rooms.selectors.turns import seated_but_away
from rooms.services.matches import match_start
from rooms.services.play import game_store, match_abandon

Stage = Event.Stage

MAX_ROUNDS = 30
TIME_FOR_RESULTS = timedelta(seconds=12)
# A move tells the hall nothing, so that it never waits for the hall's lock. The hall looks.
LOOK_EVERY = timedelta(seconds=2)


def round_start(locked: LockedEvent, *, after: int) -> None:
    """Seat everyone who is there. They are dealt to once they have had time to find the table."""
    event, hall = locked.event, locked.hall
    if event.is_in_a_round or after != event.round:
        raise Refusal("stale", phrase("That round has already begun."))
    if event.round >= MAX_ROUNDS:
        limit = phrase("An event can have at most %(limit)s rounds.", limit=MAX_ROUNDS)
        raise Refusal("not_allowed", limit)
    if reason := why_no_round(hall):
        raise Refusal("not_ready", reason)
    event.round += 1
    event.stage, event.ends_at, event.announcement = (
        Stage.GATHERING,
        locked.now + TIME_TO_GATHER,
        "",
    )
    parties = parties_of(players_there(hall.members, locked.now))
    tables = make_tables(hall.room.spec, parties, locked.line, locked.meetings, SystemRandom())
    tables_open(locked, map(people_in, tables), deals_at=locked.now)
    event_store(locked)


def event_advance(hall: LockedRoom) -> None:
    """What the sweep does for a hall. It is safe to repeat."""
    locked = LockedEvent(hall)
    event, stage = locked.event, locked.event.stage
    if event.paused_at or not event.is_in_a_round:
        return
    is_time_up = locked.time_left <= timedelta()
    reports_pass_up(hall)
    if stage == Stage.RESULTS:
        if is_time_up:
            round_close(locked)
    elif stage == Stage.PLAYING and is_time_up:
        _time_call(locked, waits_for_clocks=True)
    else:
        if is_time_up:
            event.stage, event.ends_at = (
                Stage.PLAYING,
                locked.now + timedelta(minutes=event.minutes),
            )
        _tables_tend(locked)
    if event.stage == Stage.PLAYING and all(each.is_finished for each in locked.tables):
        round_end(locked)
    event_store(locked, is_news=event.stage != stage)


def _tables_tend(locked: LockedEvent) -> None:
    tables_mend(locked)
    latecomers_seat(locked)
    if locked.event.stage != Stage.PLAYING:
        return
    due = list(locked.event.tables.filter(deals_at__lte=locked.now, room__isnull=False))
    if not due:
        return
    locked.event.save(update_fields=["stage", "ends_at"])  # The tables' views tell of them.
    too_few = [e.room_id for e in due if e.room_id and not table_deal(locked, e, e.room_id)]
    locked.hall.update_room(memory=locked.hall.memory)
    if too_few:
        tables_close(locked, too_few)


def _time_call(locked: LockedEvent, *, waits_for_clocks: bool) -> None:
    """A game that ends by its own clocks is called off if none is running, or it can't wait."""
    locked.event.tables.exclude(deals_at=None).update(deals_at=None)
    locked.forget_tables()
    for each in locked.tables:
        if each.is_finished and waits_for_clocks:
            continue
        with locked.table_locked(each.room.pk) as table:
            table.changed |= Part.ROOM
            if table.is_playing and table.game:
                game = table.game.call_time()
                if game.outcome:
                    game_store(table, game)
                elif not (waits_for_clocks and game.deadline):
                    match_abandon(table)


def round_end(locked: LockedEvent) -> None:
    """Stop every table, and leave its result on the screen for a moment."""
    event = locked.event
    event.stage, event.ends_at, event.paused_at = Stage.RESULTS, locked.now + TIME_FOR_RESULTS, None
    event.save()
    _time_call(locked, waits_for_clocks=False)


def round_close(locked: LockedEvent) -> None:
    """Bring everyone back to the hall, and add up. A round that was never dealt is given back."""
    event = locked.event
    tables_close(locked, [each.room.pk for each in locked.tables])
    if event.stage == Stage.GATHERING:
        event.tables.filter(round=event.round).delete()
        event.round -= 1
    event.ends_at, event.paused_at, event.standings = None, None, standings_of(event)
    event.stage = stage_between_rounds(event)


def stage_between_rounds(event: Event) -> Stage:
    if not event.round:
        return Stage.LOBBY
    return Stage.STANDINGS if event.round < event.rounds else Stage.PODIUM


def hall_changed(hall: LockedRoom) -> None:
    locked = LockedEvent(hall)
    event = locked.event
    if event.is_in_a_round:
        if tables_follow(hall):
            _save(locked, is_news=False)
    elif has_new_numbers(event, hall.members):
        event.standings = standings_of(event)
        event.save(update_fields=["standings"])


def _save(locked: LockedEvent, *, is_news: bool) -> None:
    progress = [progress_of(each, locked.now) for each in locked.tables]
    if is_news or progress != locked.event.progress:
        locked.event.progress = progress
        locked.event.save()
        locked.hall.changed |= Part.ROOM


def event_store(locked: LockedEvent, *, is_news: bool = True) -> None:
    """Save it with the tables as they now stand, and say when to look at them again."""
    event, hall = locked.event, locked.hall
    _save(locked, is_news=is_news)
    if event.paused_at or not event.is_in_a_round:
        hall.wake_at(None)
    else:
        left = locked.time_left
        hall.wake_at(locked.now + (left if timedelta() < left < LOOK_EVERY else LOOK_EVERY))


def friendly_start(table: LockedRoom) -> None:
    """Another match for a table that has finished early. It counts for nothing."""
    row = Table.objects.select_related("event").get(room=table.room)
    event = row.event
    is_open = event.stage == Stage.PLAYING and event.ends_at and event.ends_at > table.now
    if row.deals_at or event.paused_at or not is_open:
        raise Refusal("not_allowed", phrase("A match can't be started just now."))
    match_start(table, after=matches_played(table.room), without=seated_but_away(table))
