"""A player's clues, goes and ratings go with them, by cascade."""

from accounts.models import Player
from daily.challenges.models import Challenge


def challenges_lock(player: Player) -> None:
    """In the order that a go takes them. The cascade's own order would deadlock with one."""
    list(Player.objects.filter(pk=player.pk).select_for_update(no_key=True).values_list("pk"))
    list(
        Challenge.objects.filter(giver=player).select_for_update().order_by("pk").values_list("pk")
    )
