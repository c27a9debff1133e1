"""What the operator can do: close a room, and ban a player."""

from django.db import transaction

from accounts.models import Player
from rooms.services.departures import player_evict
from rooms.services.locking import room_locked
from rooms.services.play import match_abandon


def room_close(room_id: int) -> None:
    with room_locked(room_id) as locked:
        if locked.is_playing:
            match_abandon(locked)
        locked.update_room(is_closed=True)


def room_reopen(room_id: int) -> None:
    with room_locked(room_id) as locked:
        locked.update_room(is_closed=False)


@transaction.atomic
def player_ban(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(is_banned=True)
    player_evict(player)
