"""Bringing a season's tally up to date. Nothing here writes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import cast

import msgspec

from rooms.league.results import player_results
from rooms.league.tally import Tally
from rooms.models import Alias, Match, Move, Room, Season

BATCH = 200


def tally_of(season: Season) -> Tally:
    """The stored one, with every match that has ended since. A merge starts it again."""
    tally = msgspec.convert(season.tally, Tally, str_keys=True)
    # An alias goes with a deleted player, who is still one person.
    merged = _lowest([*tally.merged.items(), *_aliases(season.room)])
    same_as = _lowest([*merged.items(), *_linked(season.room)])
    if same_as != tally.same_as:
        tally = Tally(same_as=same_as)
    tally.merged = merged
    ended = season.room.matches.exclude(ended_at=None).order_by("number")
    if season.through is not None:
        ended = ended.filter(number__lte=season.through)
    ended = ended.prefetch_related("participants__member")
    while batch := list(ended.filter(number__gt=max(tally.through, season.after))[:BATCH]):
        matches_count(tally, batch)
    return tally


def same_people(room: Room) -> dict[int, int]:
    """For each of a person's other numbers, their lowest."""
    return _lowest([*_aliases(room), *_linked(room)])


def _linked(room: Room) -> Iterable[tuple[int, int]]:
    linked = room.members.filter(same_as__isnull=False).values_list("number", "same_as")
    return cast("Iterable[tuple[int, int]]", linked)


def matches_count(tally: Tally, matches: list[Match]) -> None:
    clues = clues_given(matches)
    for match in matches:
        givers = [number for number, _ in clues[match.pk]]
        tally.add(match.game, match.slug, player_results(match, givers))
        tally.through = match.number


def _aliases(room: Room) -> list[tuple[int, int]]:
    """Pairs of numbers that belong to one player."""
    numbers = defaultdict(list)
    aliases = Alias.objects.filter(member__room=room).values_list("player", "member__number")
    for player, number in aliases:
        numbers[player].append(number)
    for player, number in room.members.filter(player__in=numbers).values_list("player", "number"):
        numbers[player].append(number)
    return [pair for group in numbers.values() for pair in pairwise(group)]


def _lowest(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """For each of a person's other numbers, their lowest."""
    groups: dict[int, set[int]] = {}
    for one, other in pairs:
        group = groups.get(one, {one}) | groups.get(other, {other})
        groups |= dict.fromkeys(group, group)
    return {number: min(group) for number, group in groups.items() if number != min(group)}


def clues_given(matches: list[Match]) -> defaultdict[int, list[tuple[int | None, str]]]:
    """By match, in order: the giver's number, and the clue as it was typed."""
    given = defaultdict(list)
    clues = Move.objects.filter(match__in=matches, action__type="clue").order_by("pk")
    for match_id, number, action in clues.values_list("match", "member_number", "action"):
        given[match_id].append((number, action.get("word", "")))
    return given
