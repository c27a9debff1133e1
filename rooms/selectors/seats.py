"""Where members can sit just now: the lobby's places between matches, and seats during one."""

from dataclasses import dataclass

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member

# Every view of a match lists all who have held a seat in it.
MAX_LEFT_A_MATCH = 40


@dataclass(frozen=True)
class Bench:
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


def benches(locked: LockedRoom) -> dict[str, Bench]:
    if locked.is_playing:
        return {
            key: Bench(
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
        place.key: Bench(
            place.key,
            place.label,
            place.team,
            capacity=place.maximum,
            rule=place.rule,
            sitters=[member for member in locked.members if member.place == place.key],
        )
        for place in locked.room.spec.places
    }


def bench_named(locked: LockedRoom, key: str) -> Bench:
    try:
        return benches(locked)[key]
    except KeyError:
        raise Refusal("no_such_seat", phrase("This game has no such seat.")) from None


def knows_too_much(locked: LockedRoom, member: Member, bench: Bench) -> bool:
    """Whether an earlier seat in this match showed them something that this one must not know."""
    if not locked.is_playing:
        return False
    seats = locked.seats
    allowed = seats[bench.key].secrets
    return any(not seats[held].secrets <= allowed for held in locked.seats_held_by(member))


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


def who_gives_way(bench: Bench, *, by_host: bool) -> Member | None:
    """Who leaves a full bench to make room: a bot, or for the host, the one person in a seat."""
    bot = next((sitter for sitter in bench.sitters if sitter.bot), None)
    return bot or (bench.sitters[0] if by_host and bench.capacity == 1 else None)
