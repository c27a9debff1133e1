"""Whom a finished match counts for, and how it went for each of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from games.phrases import as_phrase
from games.rules.engine import Engine
from rooms.models import Match, Participant

Result = Participant.Result


@dataclass(frozen=True)
class Showing:
    member: int  # Their number.
    is_bot: bool
    side: str  # The same for teammates.
    role: str  # A message id.
    result: str
    feats: Mapping[str, int]


def showings(
    match: Match, participants: Sequence[Participant], moves: Counter[int]
) -> list[Showing]:
    """`moves` is by member number. A match that says nothing of who won has none."""
    if (outcome := match.outcome) is None or not outcome.judges_seats:
        return []
    game = match.engine.load(match.state)
    teams = {seat.key: seat.team for seat in game.seats}
    shown = []
    for each in _answerable(game, participants, moves):
        result = Result.of(outcome, each.seat).value
        shown.append(
            Showing(
                each.member.number,
                bool(each.member.bot),
                side="" if match.spec.is_cooperative else teams[each.seat] or result,
                role=as_phrase(game.role(each.seat)).id,
                result=result,
                feats=game.feats(each.seat),
            )
        )
    return shown


def _answerable(
    game: Engine, participants: Sequence[Participant], moves: Counter[int]
) -> Iterator[Participant]:
    """Those who held a seat at the deal, or made most of its moves. Each counts once."""
    shared = {seat.key for seat in game.seats if seat.shared}
    counted: set[int] = set()
    for each in participants:
        holders = [other for other in participants if other.seat == each.seat]
        was_dealt = not each.is_late and (each.seat in shared or each == holders[0])
        made = moves[each.member.number]
        made_most = 2 * made > sum(moves[other.member.number] for other in holders)
        if (was_dealt or made_most) and each.member_id not in counted:
            counted.add(each.member_id)
            yield each
