"""Flagging a board's clues as unfair."""

from collections.abc import Set

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts.models import Player
from daily.dealing import PLAYER
from daily.models import ClueFlag, DailyBoard
from games.phrases import phrase
from games.rules.engine import Refusal


@transaction.atomic
def flags_set(player: Player, board: DailyBoard, clues: Set[str]) -> None:
    """These become the player's only flags on the board. Call it only once they have finished."""
    if not clues <= {card.clue for card in board.puzzle.board.hands[PLAYER]}:
        raise Refusal("bad_clue", phrase("You can flag only the clues that you had."))
    board.flags.filter(player=player).exclude(clue__in=clues).delete()
    flags = [ClueFlag(player=player, board=board, clue=clue) for clue in clues]
    ClueFlag.objects.bulk_create(flags, ignore_conflicts=True)


def flags_merge(guest: Player, player: Player) -> None:
    has_it_too = Exists(player.clue_flags.filter(board=OuterRef("board"), clue=OuterRef("clue")))
    guest.clue_flags.exclude(has_it_too).update(player=player)
