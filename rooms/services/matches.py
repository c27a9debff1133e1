"""Starting a match."""

from collections.abc import Collection, Mapping
from random import SystemRandom

from games.phrases import phrase
from games.rules.clocks import with_time_to_pass
from games.rules.engine import Engine, Refusal, Setup, Timers
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Participant
from rooms.packs import room_pack
from rooms.selectors.devices import passes_in_a_lap
from rooms.selectors.rooms import check_ready, matches_played
from rooms.selectors.turns import lineup_gathered, lineup_to_deal
from rooms.services.passing import devices_put_down
from rooms.services.play import game_attend, game_store
from rooms.services.seating import member_stand, places_set
from rooms.services.series import series_for_next_match
from rooms.services.sightings import sightings_note
from rooms.services.storage import BOTS_MOVES_BYTES, MATCH_BYTES, ROW_BYTES, size_of
from rooms.services.turns import turns_note


def match_start(locked: LockedRoom, *, after: int, without: Collection[int] | None = None) -> None:
    """Deal the match that follows match number `after`, so that a doubled Start deals once.

    Given `without`, it seats the queue, and queues those of these members who are still away.
    """
    room = locked.room
    if locked.is_playing or after != matches_played(room):
        raise Refusal("stale", phrase("That match has already been dealt."))
    if without is not None:
        places_set(locked, lineup_to_deal(locked, without))
    check_ready(locked)
    match_deal(locked)


def match_deal(locked: LockedRoom) -> None:
    """To the lineup as it stands."""
    room = locked.room
    timers = Timers(room.clue_seconds, room.guess_seconds)
    passes = passes_in_a_lap(locked, locked.lineup)
    setup = Setup(
        pack=room_pack(room),
        lineup=locked.lineup,
        timers=with_time_to_pass(timers) if passes else timers,
        passes=passes,
        options=room.options,
        shows_meanings=room.shows_meanings,
        refuses_meanings=room.refuses_meanings,
        memory=locked.memory,
    )
    deal = room.engine.deal(setup, SystemRandom())
    for number in setup.lineup.keys() - deal.seating.keys():
        member_stand(locked, locked.member(number))
    match_begin(locked, deal.game, deal.seating)
    locked.remember(deal.memory)
    sightings_note(locked, by_deal=True)
    turns_note(locked)


def leads_step_up(locked: LockedRoom, without: Collection[int]) -> None:
    """Show in the lobby who would lead in place of those who are away, so that a deal may."""
    if locked.is_playing:
        raise Refusal("in_play", phrase("Finish this match first."))
    lineup = lineup_gathered(locked, without)
    check_ready(locked, lineup)
    places_set(locked, lineup)


def match_begin(locked: LockedRoom, game: Engine, seating: Mapping[int, str]) -> None:
    """Make a dealt game the room's match. `seating` gives each playing member's seat, by number."""
    room = locked.room
    match = Match(
        room=room,
        number=matches_played(room) + 1,
        game=game.spec.name,
        series=series_for_next_match(room),
        state=game.dump(),
        started_at=locked.now,
        waiting_since=locked.now,
    )
    match.save()
    # Twice, since the room also remembers the words that were dealt.
    locked.bytes_stored += MATCH_BYTES + 2 * size_of(match.state)
    locked.update_room(match=match)
    locked.game, locked.sightings = game, []
    if any(seat.private_chat for seat in game.seats):
        locked.changed |= Part.CHAT

    locked.seat_members(seating)
    devices_put_down(locked)
    locked.participants = [
        Participant(match=match, member=locked.member(number), seat=seat)
        for number, seat in seating.items()
    ]
    for participant in locked.participants:
        locked.writes.insert(participant)
        locked.bytes_stored += BOTS_MOVES_BYTES if participant.member.bot else ROW_BYTES
    game_store(locked, game.start(locked.now.timestamp()))
    game_attend(locked)
