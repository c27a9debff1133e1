"""A challenge's board once its key may be shown: what was meant, and what people picked."""

from collections.abc import Collection
from dataclasses import dataclass

from daily.challenges.models import Challenge
from games.challenges.bots import bots_reasons
from games.challenges.rules import Face, Kind


@dataclass(frozen=True, slots=True)
class AnswerCard:
    face: Face
    kind: Kind
    is_meant: bool
    is_picked: bool
    share: int  # The percentage of solvers who picked it.
    reason: str  # Why it fits a bot's clue, if that is not plain.


def answer_cards(challenge: Challenge, picks: Collection[int]) -> list[AnswerCard]:
    board = challenge.board
    reasons = bots_reasons(challenge.clue, board.words) if challenge.is_bots else {}
    return [
        AnswerCard(
            face,
            board.key[place],
            is_meant=place in challenge.meant,
            is_picked=place in picks,
            share=round(100 * challenge.times_picked[place] / max(challenge.solvers, 1)),
            reason=reasons.get(face.word, ""),
        )
        for place, face in enumerate(board.faces)
    ]
