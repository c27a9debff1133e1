"""Calling people back: someone has sat down, or nobody has and a bot could play."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player, Subscription
from accounts.push.alerts import Alert, alert_enqueue
from accounts.push.hours import earliest_alert
from rooms.locked_room import LockedRoom
from rooms.models import Room, SeatAlert, Stranger
from rooms.open_tables.people import avoided_by, strangers_at
from rooms.selectors.quiet_hours import subscriptions_of
from rooms.services.alerts import NEWS_LIFETIME

REQUEST_LIFETIME = timedelta(days=7)
# Whoever sat down will not wait for longer.
ALERT_LIFETIME = timedelta(minutes=5)
MOST_CONSIDERED = 50


def seat_alerts() -> QuerySet[SeatAlert]:
    return SeatAlert.objects.filter(asked_at__gt=timezone.now() - REQUEST_LIFETIME)


def seat_alert_ask(player: Player, language: str) -> None:
    request = {"language": language, "asked_at": timezone.now()}
    SeatAlert.objects.update_or_create(player=player, defaults=request)


def seat_alert_cancel(player: Player) -> None:
    SeatAlert.objects.filter(player=player).delete()


@transaction.atomic
def seat_alerts_send(room: Room, newcomer: Player) -> None:
    """To as many as the table has seats for, the longest waiting first. Each is told once."""
    table, now = room.open_table, timezone.now()
    if room.is_slow or table.reserved_for or not table.free_seats:
        return
    playing = Stranger.objects.filter(table__isnull=False, member__is_online=True)
    reachable = Subscription.objects.filter(is_expired=False)
    requests = seat_alerts().filter(language=room.pack, player__in=reachable.values("player"))
    requests = requests.exclude(player=newcomer).order_by("asked_at")
    waiting = list(requests.select_for_update(skip_locked=True)[:MOST_CONSIDERED])
    if not waiting:
        return
    busy = playing.filter(member__player__in=[each.pk for each in waiting])
    left_out = {
        *busy.values_list("member__player", flat=True),
        *avoided_by(frozenset([newcomer.pk])),
    }
    alert = Alert(
        topic="open table",
        path=f"/open/?language={room.pack}",
        words=lambda: (str(room), gettext("Someone has just sat down. Come and play!")),
        expires_at=now + ALERT_LIFETIME,
    )
    awake: dict[int, list[Subscription]] = {
        each.pk: [] for each in waiting if each.pk not in left_out
    }
    for subscription in reachable.filter(player__in=awake):
        if earliest_alert(subscription, now) <= now:
            awake[subscription.player_id].append(subscription)
    told = [player for player in awake if awake[player]][: table.free_seats]
    for subscription in (each for player in told for each in awake[player]):
        alert_enqueue(subscription, alert)
    SeatAlert.objects.filter(player__in=told).delete()


def bot_offer_send(locked: LockedRoom) -> None:
    room = locked.room
    alert = Alert(
        topic=f"room {room.pk}",
        path=room.get_absolute_url(),
        words=lambda: (str(room), gettext("Nobody has come yet. A bot can be your partner.")),
        expires_at=locked.now + NEWS_LIFETIME,
    )
    for stranger in strangers_at(locked):
        for subscription in subscriptions_of(stranger.member).filter(is_expired=False):
            alert_enqueue(subscription, alert)
