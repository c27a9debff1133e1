"""Bringing a season's tally up to date. Nothing here writes."""

from collections import Counter, defaultdict

import msgspec
from django.db.models import Count

from rooms.league.results import showings
from rooms.league.tally import Tally
from rooms.models import Alias, Match, Move, Room, Season

BATCH = 200


def tally_of(season: Season) -> Tally:
    """The stored one, with every match that has ended since. After a merge it starts again."""
    tally = msgspec.convert(season.tally, Tally, str_keys=True)
    # An alias goes with a deleted player, who is still one person.
    merged = _same_people(season.room)
    if any(lowest < tally.same_as.get(number, number) for number, lowest in merged.items()):
        tally = Tally(same_as=tally.same_as | merged)
    ended = season.room.matches.exclude(ended_at=None).order_by("number")
    if season.through is not None:
        ended = ended.filter(number__lte=season.through)
    ended = ended.prefetch_related("participants__member")
    while batch := list(ended.filter(number__gt=max(tally.through, season.after))[:BATCH]):
        moves = _moves_made(batch)
        for match in batch:
            shown = showings(match, list(match.participants.all()), moves[match.pk])
            tally.add(match.game, match.slug, shown)
        tally.through = batch[-1].number
    return tally


def _same_people(room: Room) -> dict[int, int]:
    numbers = defaultdict(list)
    aliases = Alias.objects.filter(member__room=room).values_list("player", "member__number")
    for player, number in aliases:
        numbers[player].append(number)
    for player, number in room.members.filter(player__in=numbers).values_list("player", "number"):
        numbers[player].append(number)
    return {each: min(group) for group in numbers.values() for each in group if each != min(group)}


def _moves_made(matches: list[Match]) -> defaultdict[int, Counter[int]]:
    """By match, then member number. A pick decides nothing."""
    made: defaultdict[int, Counter[int]] = defaultdict(Counter)
    moves = Move.objects.filter(match__in=matches).exclude(action__type="pick")
    for match_id, number, count in moves.values_list("match", "member_number").annotate(
        Count("pk")
    ):
        made[match_id][number or 0] = count
    return made
