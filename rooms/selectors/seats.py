"""Where members can sit just now: the lobby's places between matches, and seats during one."""

from collections import Counter
from dataclasses import dataclass

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.knowledge import Knowledge

# Every view of a match lists all who have held a seat in it.
MAX_LEFT_A_MATCH = 40
# With more guessers than this, a team's host is offered locking by majority.
SMALL_TEAM = 4
ONLY_WATCHES = phrase("A big screen can only watch.")


@dataclass(frozen=True)
class Position:
    """A place or a seat, with those who are in it."""

    key: str
    label: str
    team: str
    capacity: int | None
    rule: str
    sitters: list[Member]

    @property
    def is_full(self) -> bool:
        return len(self.sitters) == self.capacity


def positions(locked: LockedRoom) -> dict[str, Position]:
    if locked.is_playing:
        return {
            key: Position(
                key,
                seat.label,
                seat.team,
                capacity=None if seat.shared else 1,
                rule=phrase("The host can refill it."),
                sitters=[member for member in locked.members if member.seat == key],
            )
            for key, seat in locked.seats.items()
        }
    return {
        place.key: Position(
            place.key,
            place.label,
            place.team,
            capacity=place.maximum,
            rule=place.rule,
            sitters=[member for member in locked.members if member.place == place.key],
        )
        for place in locked.room.spec.places
    }


def has_large_team(locked: LockedRoom) -> bool:
    people = Counter(each.place for each in locked.members if each.place and each.is_person)
    return locked.room.spec.has_team_votes and max(people.values(), default=0) > SMALL_TEAM


def position_named(locked: LockedRoom, key: str) -> Position:
    try:
        return positions(locked)[key]
    except KeyError:
        raise Refusal("no_such_seat", phrase("This game has no such seat.")) from None


def refusal_to_seat(locked: LockedRoom, member: Member, key: str) -> Refusal | None:
    """Why a member can't have this place or seat, even if it has room."""
    if member.is_screen:
        return Refusal("not_allowed", ONLY_WATCHES)
    knowledge = Knowledge(locked)
    if knowledge.knows_too_much(member, key):
        reason = phrase(
            "%(name)s has seen secrets that this seat must not know in this match.",
            name=member.name,
        )
        return Refusal("seen_secrets", reason)
    if knowledge.would_show_too_much(member, key):
        reason = phrase(
            "That seat has secrets that another player on %(name)s's device must not know.",
            name=member.name,
        )
        return Refusal("seen_secrets", reason)
    if (why := why_no_newcomer(locked)) and not locked.seats_held_by(member):
        return Refusal("room_full", why)
    return None


def why_no_newcomer(locked: LockedRoom) -> str:
    """Why nobody who has yet to play in the running match can take a seat in it."""
    if not locked.is_playing:
        return ""
    left = {each.member_id for each in locked.participants} - {each.pk for each in locked.members}
    if len(left) < MAX_LEFT_A_MATCH:
        return ""
    return phrase(
        "%(limit)s players have left this match, so it seats nobody new. Start another.",
        limit=MAX_LEFT_A_MATCH,
    )


def who_gives_way(position: Position, *, by_host: bool) -> Member | None:
    """Who leaves a full position to make room: a bot, or for the host, the one person in a seat."""
    bot = next((sitter for sitter in position.sitters if sitter.bot), None)
    return bot or (position.sitters[0] if by_host and position.capacity == 1 else None)
