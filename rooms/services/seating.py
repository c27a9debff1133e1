"""Putting members in seats."""

from random import SystemRandom

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from games.rules.lineups import seat_everyone
from rooms.models import Member, Participant
from rooms.seats import bench_named, knows_too_much, who_gives_way
from rooms.services.play import game_attend
from rooms.table import Table

ONLY_WATCHES = phrase("A big screen can only watch.")


def member_sit(table: Table, member: Member, key: str, *, by_host: bool = False) -> None:
    if key == SPECTATOR:
        member_stand(table, member)
    else:
        _take(table, member, key, by_host=by_host)
    game_attend(table)


def member_stand(table: Table, member: Member) -> None:
    """Give up a seat. A bot has no reason to stay and watch."""
    table.update_member(member, place=SPECTATOR, seat=SPECTATOR, is_queued=False)
    if member.bot:
        table.members.remove(member)
        table.update_member(member, status=Member.Status.LEFT)


def _take(table: Table, member: Member, key: str, *, by_host: bool) -> None:
    bench = bench_named(table, key)
    if member in bench.sitters:
        return
    if member.is_screen:
        raise Refusal("not_allowed", ONLY_WATCHES)
    if knows_too_much(table, member, bench):
        reason = phrase(
            "%(name)s has seen secrets that this seat must not know in this match.",
            name=member.name,
        )
        raise Refusal("seen_secrets", reason)
    if bench.is_full:
        leaver = who_gives_way(bench, by_host=by_host)
        if leaver is None:
            raise Refusal("seat_taken", phrase("There is no room there. %(rule)s", rule=bench.rule))
        member_stand(table, leaver)

    if not table.is_playing:
        table.update_member(member, place=key)
        return
    table.update_member(member, seat=key, place=table.seats[key].place)
    if key not in table.seats_held_by(member):
        match, _ = table.in_play()
        late = Participant.objects.create(match=match, member=member, seat=key, is_late=True)
        table.participants.append(late)


def places_shuffle(table: Table) -> None:
    if table.is_playing:
        raise Refusal("in_play", phrase("Teams can be shuffled between matches."))
    players = list(table.lineup)
    SystemRandom().shuffle(players)
    places_fill(table, dict.fromkeys(players, ""))


def places_fill(table: Table, teams: dict[int, str]) -> None:
    """Seat these members afresh, each on the team given if there is room."""
    lineup = seat_everyone(table.room.spec.places, teams)
    for number in teams:
        member = table.member(number)
        if number in lineup:
            table.update_member(member, place=lineup[number])
        else:
            member_stand(table, member)
