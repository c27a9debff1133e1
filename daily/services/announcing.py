"""The Daily Board's alert, for those who asked for it."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Subscription
from accounts.push.alerts import Alert, alert_enqueue
from accounts.push.hours import next_time_at
from daily import days
from daily.selectors import attempt_at

# After a longer outage the chosen hour has gone, and the day is skipped.
LATEST = timedelta(hours=2)


def board_announce() -> None:
    now, number = timezone.now(), days.todays_number()

    def words() -> tuple[str, str]:
        title = gettext("Daily Board #%(number)s") % {"number": number}
        return title, gettext("Today's board is waiting for you.")

    due = Subscription.objects.filter(daily_due_at__lte=now, is_expired=False)
    for each in due.select_related("player"):
        if each.daily_due_at is None or each.daily_hour is None:
            continue
        unclaimed = Subscription.objects.filter(pk=each.pk, daily_due_at=each.daily_due_at)
        with transaction.atomic():
            is_ours = unclaimed.update(
                daily_due_at=next_time_at(each.daily_hour, now, each.time_zone)
            )
            if is_ours and attempt_at(number, each.player) is None:
                expires_at = min(each.daily_due_at + LATEST, days.opens_at(number + 1))
                alert_enqueue(each, Alert("daily", reverse("daily:today"), words, expires_at))
