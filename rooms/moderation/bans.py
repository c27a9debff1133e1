"""What the operator can do: close a room, and ban a player."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.players import NETWORK_KEPT_FOR
from rooms.models import GROUP_KINDS, BannedNetwork
from rooms.moderation.controls import messages_delete
from rooms.moderation.reports import waiting_reports
from rooms.selectors.identities import members_answered_for, room_ids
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
    """It takes their messages from every room that they have been in, and settles their reports."""
    is_new = Player.objects.filter(pk=player.pk, is_banned=False).update(is_banned=True)
    members = members_answered_for(player).filter(room__kind__in=GROUP_KINDS)
    rooms = room_ids(members)
    for room_id in rooms:
        with room_locked(room_id) as locked:
            for member in members.filter(room=room_id, device=None):
                messages_delete(locked, member)
    player_evict(player)
    waiting_reports().filter(member__in=members).update(is_settled=True)
    if is_new and player.network:
        ban = BannedNetwork(network=player.network, player=player, banned_at=timezone.now())
        ban.save()
        ban.rooms.set(rooms)


@transaction.atomic
def player_unban(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(is_banned=False)
    BannedNetwork.objects.filter(player=player).delete()


def bans_merge(guest: Player, player: Player) -> None:
    BannedNetwork.objects.filter(player=guest).update(player=player)


def banned_networks_prune() -> None:
    BannedNetwork.objects.filter(banned_at__lt=timezone.now() - NETWORK_KEPT_FOR).delete()
