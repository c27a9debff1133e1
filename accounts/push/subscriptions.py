"""Which browsers take a player's alerts. A session remembers its own."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import Player, Subscription, User
from accounts.players import player_ensure, player_of
from accounts.push.hours import next_time_at

MAX_SUBSCRIPTIONS = 10
_SESSION_KEY = "subscription"


def subscription_of(request: HttpRequest) -> Subscription | None:
    if _SESSION_KEY not in request.session or (player := player_of(request)) is None:
        return None
    return player.subscriptions.filter(pk=request.session[_SESSION_KEY]).first()


def subscription_save(request: HttpRequest, *, endpoint: str, **fields: str) -> Subscription:
    """A browser whose address has changed keeps its hours."""
    player = player_ensure(request)
    known = subscription_of(request) or player.subscriptions.filter(endpoint=endpoint).first()
    subscription = known or Subscription(player=player)
    subscription.is_expired = False
    Subscription.objects.filter(endpoint=endpoint).exclude(pk=subscription.pk or 0).delete()
    subscription_change(subscription, endpoint=endpoint, language=get_language(), **fields)
    request.session[_SESSION_KEY] = subscription.pk
    newest = player.subscriptions.order_by("-pk").values_list("pk", flat=True)
    player.subscriptions.filter(pk__in=list(newest[MAX_SUBSCRIPTIONS:])).delete()
    return subscription


def subscription_change(subscription: Subscription, **fields: object) -> None:
    for name, value in fields.items():
        setattr(subscription, name, value)
    now, hour = timezone.now(), subscription.daily_hour
    subscription.daily_due_at = (
        None if hour is None else next_time_at(hour, now, subscription.time_zone)
    )
    subscription.save()
    # The quiet hours that they were waiting out may be over.
    subscription.alerts.filter(tries=0).update(due_at=now)


def subscription_end(request: HttpRequest, **signal: Any) -> None:
    """On request, and on signing out: the next person at this browser is someone else."""
    Subscription.objects.filter(pk=request.session.pop(_SESSION_KEY, 0)).delete()


def other_subscriptions_end(request: HttpRequest, user: User, **signal: Any) -> None:
    """A new password signs the other browsers out, so they hear no more."""
    own = request.session.get(_SESSION_KEY, 0) if request.user == user else 0
    Subscription.objects.filter(player__user=user).exclude(pk=own).delete()


def subscriptions_merge(guest: Player, player: Player) -> None:
    guest.subscriptions.update(player=player)


def subscriptions_export(player: Player) -> list[dict[str, Any]]:
    """Without the addresses and keys, with which anyone could send to those browsers."""
    fields = "language", "time_zone", "quiet_from", "quiet_until", "daily_hour"
    return [dict(each) for each in player.subscriptions.order_by("pk").values(*fields)]
