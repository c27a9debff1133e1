"""Giving people their places between matches, and the bots' seats during one."""

from collections import Counter
from enum import IntEnum, auto

from games.rules.engine import Seat
from rooms.bots.timing import may_either_open
from rooms.locked_room import LockedRoom
from rooms.models import Member, Stranger
from rooms.open_tables.lineups import lineup_with
from rooms.open_tables.pairing import most_in
from rooms.open_tables.people import strangers_at
from rooms.selectors.seats import refusal_to_seat
from rooms.services.play import game_attend
from rooms.services.seating import member_sit, member_stand, places_set


class Vacancy(IntEnum):
    """How much a seat needs a person, the most first."""

    EMPTY = auto()
    HELD_BY_BOT = auto()
    BESIDE_A_PERSON = auto()


def seats_fill(locked: LockedRoom) -> None:
    if not locked.is_playing:
        _places_fill(locked)
        return
    for stranger in [each for each in strangers_at(locked) if not each.member.seat]:
        _take_over(locked, stranger)
    match, game = locked.in_play()
    held = {member.seat for member in locked.members}
    if match.is_deserted or any(map(held.isdisjoint, game.awaited)):
        game_attend(locked)


def _places_fill(locked: LockedRoom) -> None:
    """Between matches the table holds people alone. Bots come with the deal."""
    for bot in [each for each in locked.members if each.bot]:
        member_stand(locked, bot)
    places_set(locked, next_lineup(locked))


def next_lineup(locked: LockedRoom) -> dict[int, str]:
    newcomers = [each.number for each in locked.members if not each.place]
    return lineup_with(locked.room.spec.places, locked.lineup, newcomers)


def _take_over(locked: LockedRoom, stranger: Stranger) -> None:
    member = stranger.member
    teams = {locked.seats[each.seat].team for each in locked.members if each.seat and not each.bot}
    seat = min(
        seats_open_to(locked, member),
        key=lambda seat: (
            _vacancy(locked, seat),
            _must_wait(locked, stranger, seat),
            seat.team not in teams,
            bool(seat.secrets),
        ),
        default=None,
    )
    if seat and _must_wait(locked, stranger, seat):
        match, _ = locked.in_play()
        match.bots_due_at = locked.now  # The bot plays out its turn without its usual pauses.
        locked.writes.update(match, "bots_due_at")
    elif seat:
        for bot in _bots_in(locked, seat):
            member_stand(locked, bot)
        member_sit(locked, member, seat.key)


def seats_open_to(locked: LockedRoom, member: Member) -> list[Seat]:
    """Those of the running match that no person fills, and whose secrets they may learn (G5)."""
    people = [each for each in locked.members if each.seat and not each.bot]
    taken = Counter(locked.seats[each.seat].place for each in people)
    most = {place.key: most_in(place) for place in locked.room.spec.places}
    return [
        seat
        for seat in locked.seats.values()
        if taken[seat.place] < most[seat.place]
        if seat.shared or all(each.seat != seat.key for each in people)
        if not refusal_to_seat(locked, member, seat.key)
    ]


def _bots_in(locked: LockedRoom, seat: Seat) -> list[Member]:
    return [each for each in locked.members if each.bot and each.seat == seat.key]


def _vacancy(locked: LockedRoom, seat: Seat) -> Vacancy:
    if _bots_in(locked, seat):
        return Vacancy.HELD_BY_BOT
    is_held = seat.shared and seat.place in locked.lineup.values()
    return Vacancy.BESIDE_A_PERSON if is_held else Vacancy.EMPTY


def _must_wait(locked: LockedRoom, stranger: Stranger, seat: Seat) -> bool:
    """For a bot to finish the turn that it was playing as they came. One that is idle gives way."""
    match, game = locked.in_play()
    is_moving = match.bots_due_at and not (match.bots_excuse or may_either_open(match, game))
    is_its_turn = seat.key in match.waiting_for and _bots_in(locked, seat)
    return bool(is_moving and is_its_turn and match.countdown_began < stranger.arrived_at)
