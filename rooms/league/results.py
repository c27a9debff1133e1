"""How a finished match went for each of those whom it counts for."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.phrases import as_phrase
from rooms.models import Match, Participant

Result = Participant.Result


@dataclass(frozen=True)
class PlayerResult:
    member: int  # Their number.
    is_bot: bool
    side: str  # The same for teammates.
    role: str  # A message id.
    result: str
    feats: Mapping[str, int]


def player_results(match: Match, clue_givers: Sequence[int | None]) -> list[PlayerResult]:
    """`clue_givers` has a member's number for each clue, in order."""
    counted = [each for each in match.participants.all() if each.result]
    if not counted:
        return []
    game = match.engine.load(match.state)
    teams = {seat.key: seat.team for seat in game.seats}
    clues: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for giver, cards in zip(clue_givers, game.cards_by_clue(), strict=False):
        clues[giver].update(clues=1, cards=cards)
    return [
        PlayerResult(
            each.member.number,
            bool(each.member.bot),
            side="" if match.spec.is_cooperative else teams[each.seat] or each.result,
            role=as_phrase(game.role(each.seat)).id,
            result=each.result,
            feats={**game.feats(each.seat), **clues[each.member.number]},
        )
        for each in counted
    ]
