"""A guest's attempts, when the guest becomes part of another player."""

from datetime import datetime

from django.utils.translation import ngettext

from accounts.models import Player
from daily.models import Attempt
from daily.selectors import first_move_at
from daily.services.attempts import attempt_stop, attempts_note_returning


def attempts_merge(guest: Player, player: Player) -> str | None:
    """Where both have played a board, the attempt whose first move came first counts."""
    own = {
        (each.board_id, each.is_practice): each
        for each in player.attempts.filter(is_displaced=False)
    }
    displaced = []
    for theirs in guest.attempts.filter(is_displaced=False).order_by("board"):
        ours = own.get((theirs.board_id, theirs.is_practice))
        if ours and ours.is_practice:
            _drop_practice(min(ours, theirs, key=lambda each: each.started_at))
        elif ours:
            first, second = sorted([ours, theirs], key=_precedence)
            _displace(second, by=first)
            displaced.append(second.board_id)
    guest.attempts.update(player=player)
    attempts_note_returning(player.pk)
    return _notice(displaced) if displaced else None


def _precedence(attempt: Attempt) -> tuple[bool, datetime]:
    moved_at = first_move_at(attempt)
    return moved_at is None, moved_at or attempt.started_at


def _displace(attempt: Attempt, *, by: Attempt) -> None:
    # Practice would give away a board that is still to be played.
    if by.is_open or first_move_at(attempt) is None:
        attempt_stop(attempt)
    attempt.is_practice = attempt.is_displaced = True
    attempt.save(update_fields=["is_practice", "is_displaced"])


def _drop_practice(attempt: Attempt) -> None:
    """Only the latest practice game on a board is ever kept."""
    attempt_stop(attempt)
    attempt.delete()


def _notice(boards: list[int]) -> str:
    return ngettext(
        "You played Daily Board %(boards)s on two devices. The try that you moved in first"
        " counts, and the other is kept as practice.",
        "You played Daily Boards %(boards)s on two devices. For each, the try that you moved in "
        "first counts, and the other is kept as practice.",
        len(boards),
    ) % {"boards": ", ".join(f"#{number}" for number in boards)}
