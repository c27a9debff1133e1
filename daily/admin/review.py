"""A whole board as the operator reviews it, with how players fared on each clue."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Count

from daily.dealing import BOT, PLAYER
from daily.explaining import Answer, answers
from daily.flags.selectors import counted_flags
from daily.models import DailyBoard
from daily.selectors import counted, retired_clues, solver_counts


@dataclass(frozen=True, slots=True)
class ReviewedClue:
    answer: Answer  # Its share is of all who finished.
    returning_share: int | None  # The share that players are shown.
    flags: int
    is_retired: bool


def review_of(board: DailyBoard) -> dict[str, Any]:
    dealt, retired = board.puzzle.board, retired_clues()
    finished = counted().filter(board=board).exclude(solved=None)
    everyone = Counter(dict(finished.values_list("solved").annotate(Count("pk"))))
    flags = Counter(
        dict(counted_flags().filter(board=board).values_list("clue").annotate(Count("pk")))
    )
    returning = answers(dealt, PLAYER, (), solver_counts(board.number))
    shown = {each.clue: each.share for each in returning}

    def reviewed(hand: list[Answer]) -> list[ReviewedClue]:
        return [
            ReviewedClue(each, shown.get(each.clue), flags[each.clue], each.clue in retired)
            for each in hand
        ]

    return {
        "finished": everyone.total(),
        "cards": list(zip(dealt.words, dealt.key, strict=True)),
        "own_clues": reviewed(answers(dealt, PLAYER, (), everyone)),
        "bots_clues": reviewed(answers(dealt, BOT, (), {})),
    }
