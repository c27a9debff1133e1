"""Starting a match."""

from collections.abc import Collection, Mapping
from random import SystemRandom

from accounts.writes import row_insert
from games.phrases import phrase
from games.rules.clocks import with_time_to_pass
from games.rules.engine import SPECTATOR, Engine, Refusal, Setup, Timers
from rooms.devices import passes_in_a_lap
from rooms.models import Match, Participant
from rooms.packs import room_pack
from rooms.selectors import check_ready, lineup_gathered, matches_played
from rooms.services.passing import devices_put_down
from rooms.services.play import game_attend, game_store
from rooms.services.series import series_for_next_match
from rooms.table import Part, Table


def match_start(table: Table, *, after: int, without: Collection[int] | None = None) -> None:
    """Deal the match that follows match number `after`, so that a doubled Start deals once.

    Given `without`, it seats the queue, and queues those of these members who are still away.
    """
    room = table.room
    if table.is_playing or after != matches_played(room):
        raise Refusal("stale", phrase("That match has already been dealt."))
    if without is not None:
        _line_up(table, lineup_gathered(table, without))
    check_ready(table)

    timers = Timers(room.clue_seconds, room.guess_seconds)
    passes = passes_in_a_lap(table, table.lineup)
    setup = Setup(
        pack=room_pack(room),
        lineup=table.lineup,
        timers=with_time_to_pass(timers) if passes else timers,
        passes=passes,
        options=room.options,
        memory=table.memory,
    )
    deal = room.engine.deal(setup, SystemRandom())
    match_begin(table, deal.game, deal.seating)
    table.remember(deal.memory)


def _line_up(table: Table, lineup: Mapping[int, str]) -> None:
    for member in table.members:
        if member.place != (place := lineup.get(member.number, SPECTATOR)):
            table.update_member(member, place=place, is_queued=not place)


def match_begin(table: Table, game: Engine, seating: Mapping[int, str]) -> None:
    """Put a dealt game on the table. `seating` gives each playing member's seat, by number."""
    room = table.room
    match = Match(
        room=room,
        number=matches_played(room) + 1,
        game=game.spec.name,
        series=series_for_next_match(room),
        state=game.dump(),
        started_at=table.now,
        waiting_since=table.now,
    )
    row_insert(match)
    table.update_room(match=match)
    table.game = game
    if any(seat.private_chat for seat in game.seats):
        table.changed |= Part.CHAT

    table.seat_members(seating)
    devices_put_down(table)
    table.participants = [
        Participant(match=match, member=table.member(number), seat=seat)
        for number, seat in seating.items()
    ]
    for participant in table.participants:
        table.writes.insert(participant)
    game_store(table, game.start(table.now.timestamp()))
    game_attend(table)
