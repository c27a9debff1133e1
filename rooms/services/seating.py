"""Putting members in seats."""

from random import SystemRandom

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from games.rules.lineups import seat_everyone
from rooms.locked_room import LockedRoom
from rooms.models import Member, Participant
from rooms.selectors.seats import bench_named, knows_too_much, who_gives_way, why_no_newcomer
from rooms.services.play import game_attend
from rooms.services.storage import BOTS_MOVES_BYTES, ROW_BYTES

ONLY_WATCHES = phrase("A big screen can only watch.")


def member_sit(locked: LockedRoom, member: Member, key: str, *, by_host: bool = False) -> None:
    if key == SPECTATOR:
        member_stand(locked, member)
    else:
        _take(locked, member, key, by_host=by_host)
    game_attend(locked)


def member_stand(locked: LockedRoom, member: Member) -> None:
    """Give up a seat. A bot has no reason to stay and watch."""
    locked.update_member(member, place=SPECTATOR, seat=SPECTATOR, is_queued=False)
    if member.bot:
        locked.members.remove(member)
        locked.update_member(member, status=Member.Status.LEFT)


def _take(locked: LockedRoom, member: Member, key: str, *, by_host: bool) -> None:
    bench = bench_named(locked, key)
    if member in bench.sitters:
        return
    if member.is_screen:
        raise Refusal("not_allowed", ONLY_WATCHES)
    if knows_too_much(locked, member, bench):
        reason = phrase(
            "%(name)s has seen secrets that this seat must not know in this match.",
            name=member.name,
        )
        raise Refusal("seen_secrets", reason)
    if (reason := why_no_newcomer(locked)) and not locked.seats_held_by(member):
        raise Refusal("room_full", reason)
    if bench.is_full:
        leaver = who_gives_way(bench, by_host=by_host)
        if leaver is None:
            raise Refusal("seat_taken", phrase("There is no room there. %(rule)s", rule=bench.rule))
        member_stand(locked, leaver)

    if not locked.is_playing:
        locked.update_member(member, place=key)
        return
    locked.update_member(member, seat=key, place=locked.seats[key].place)
    if key not in locked.seats_held_by(member):
        match, _ = locked.in_play()
        late = Participant.objects.create(match=match, member=member, seat=key, is_late=True)
        locked.participants.append(late)
        locked.bytes_stored += BOTS_MOVES_BYTES if member.bot else ROW_BYTES


def places_shuffle(locked: LockedRoom) -> None:
    if locked.is_playing:
        raise Refusal("in_play", phrase("Teams can be shuffled between matches."))
    players = list(locked.lineup)
    SystemRandom().shuffle(players)
    places_fill(locked, dict.fromkeys(players, ""))


def places_fill(locked: LockedRoom, teams: dict[int, str]) -> None:
    """Seat these members afresh, each on the team given if there is room."""
    lineup = seat_everyone(locked.room.spec.places, teams)
    for number in teams:
        member = locked.member(number)
        if number in lineup:
            locked.update_member(member, place=lineup[number])
        else:
            member_stand(locked, member)
