"""Which browsers take a device's alerts, and so when its players are known to be asleep."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from accounts.models import Subscription
from accounts.push.hours import after_waking_time
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.devices import players_on

WAKING_TIME = timedelta(hours=2)
# A deadline is stored as a float, which does not hold every microsecond.
_ROUNDING = timedelta(seconds=1)


def subscriptions_of(owner: Member) -> QuerySet[Subscription]:
    theirs = Q(player=owner.player_id) | Q(player__claims__member=owner)
    return Subscription.objects.filter(theirs).distinct()


def fair_deadline(locked: LockedRoom, deadline: datetime) -> datetime:
    """This one or, if it is later, when all on turn will have had their waking time."""
    match, _ = locked.in_play()
    began = match.countdown_began
    owners = (
        owner
        for owner in locked.members
        if owner.is_person and not owner.device_id
        if any(each.seat in match.waiting_for for each in players_on(locked, owner))
    )
    # A turn that is shorter than the waking time stands, unless quiet hours cut into it.
    owed = min(WAKING_TIME, deadline - began)
    return max(
        (
            after_waking_time(each, began, WAKING_TIME)
            for owner in owners
            for each in subscriptions_of(owner)
            if after_waking_time(each, began, owed) > deadline + _ROUNDING
        ),
        default=deadline,
    )
