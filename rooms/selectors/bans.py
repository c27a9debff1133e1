"""Slowing down a banned player who comes back as someone new.

A whole school may share their network, so nobody is shut out, and most notice nothing.
"""

from datetime import timedelta
from math import ceil

from django.utils import timezone

from accounts.models import Player
from accounts.players import NETWORK_KEPT_FOR
from games.phrases import plural_phrase
from rooms.models import BannedNetwork, Room, RoomKind

WAIT_A_BAN = timedelta(minutes=5)
LONGEST_WAIT = timedelta(minutes=20)


def why_wait(room: Room, player: Player) -> str:
    age = timezone.now() - player.created_at
    if not player.network or age >= LONGEST_WAIT:
        return ""
    bans = BannedNetwork.objects.filter(
        network=player.network,
        banned_at__range=(player.created_at - NETWORK_KEPT_FOR, player.created_at),
    )
    if room.kind != RoomKind.OPEN:
        bans = bans.filter(rooms=room)
    left = min(bans.count() * WAIT_A_BAN, LONGEST_WAIT) - max(age, timedelta())
    if left <= timedelta():
        return ""
    return plural_phrase(
        "Someone on your network was banned, so new players must wait before they join here."
        " Try again in %(count)s minute.",
        "Someone on your network was banned, so new players must wait before they join here."
        " Try again in %(count)s minutes.",
        ceil(left / timedelta(minutes=1)),
    )
