"""Merging and deleting players. Higher apps do their part through accounts.hooks."""

from typing import Any

from django.apps.registry import Apps
from django.contrib import messages
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest

from accounts.hooks import ON_DELETE, ON_MERGE, ON_SIGN_OUT
from accounts.models import OutgoingMessage, PendingMerge, Player, User
from accounts.players import FORMER_GUEST_SESSION_KEY, GUEST_SESSION_KEY, player_ensure


@transaction.atomic
def guest_merge(guest_id: int, player: Player) -> list[str]:
    """Give a player all that a guest had, and delete the guest. A second call does nothing.

    Returns what the player should be told.
    """
    both = Player.objects.filter(pk__in=[guest_id, player.pk]).order_by("pk")
    locked = both.select_for_update(no_key=True).in_bulk()
    guest, player = locked.get(guest_id), locked[player.pk]
    if guest is None or guest == player:
        return []
    player.nickname = player.nickname or guest.nickname
    player.avatar = player.avatar or guest.avatar
    player.network = player.network or guest.network
    player.is_banned |= guest.is_banned
    player.created_at = min(player.created_at, guest.created_at)
    player.save()
    notices = [notice for handler in ON_MERGE if (notice := handler(guest, player))]
    guest.delete()
    return notices


def session_merge(request: HttpRequest) -> None:
    """Merge the guest that a signed-in session used to be into its account."""
    guest_id = request.session[GUEST_SESSION_KEY]
    for notice in guest_merge(guest_id, player_ensure(request)):
        messages.info(request, notice)
    request.session[FORMER_GUEST_SESSION_KEY] = guest_id
    del request.session[GUEST_SESSION_KEY]


def pending_merges_finish(apps: Apps | None = None, **signal: Any) -> None:
    """After `migrate`, provided that it has brought every table up to today's code."""
    if apps is None:  # `flush` sends the same signal.
        return
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    for merge in PendingMerge.objects.all():
        guest_merge(merge.guest_id, Player.objects.get(pk=merge.player_id))
        merge.delete()


@transaction.atomic
def player_delete(player: Player) -> None:
    """Delete a guest, or an account with its player."""
    for handler in ON_DELETE:
        handler(player)
    user = player.user
    (user or player).delete()
    for address in (user.email, user.pending_email) if user else ():
        # A pending address may be another account's, which is waiting for mail of its own.
        if address and not User.objects.filter(email__iexact=address).exists():
            OutgoingMessage.objects.filter(recipient__iexact=address).delete()


def sessions_ended(player: Player | None) -> None:
    if player:
        for handler in ON_SIGN_OUT:
            handler(player)


def other_sessions_ended(user: User, **signal: Any) -> None:
    """A new password ends every session that began under the old one."""
    sessions_ended(Player.objects.filter(user=user).first())
