"""One alert, at most once a day, that tells a giver how their clues are doing."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Count, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from accounts.models import Player
from accounts.push.alerts import Alert, alert_enqueue
from daily.challenges.models import Go, LadderRecord

BETWEEN_ALERTS = timedelta(days=1)
# Friends who got one link solve it at about one time.
GATHERING = timedelta(minutes=15)


def alert_schedule(giver: LadderRecord, now: datetime) -> None:
    if giver.alert_due_at is None:
        rested_at = giver.alerted_at + BETWEEN_ALERTS if giver.alerted_at else now
        giver.alert_due_at = max(now + GATHERING, rested_at)


def givers_alert() -> None:
    due = LadderRecord.objects.filter(alert_due_at__lte=timezone.now())
    for player_id in list(due.values_list("pk", flat=True)):
        with transaction.atomic():
            player = Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()
            # Asked again under the lock, in case another worker has just told them.
            if player and (record := due.filter(pk=player_id).first()):
                if _tell(player, since=record.alerted_at):
                    record.alerted_at = timezone.now()
                record.alert_due_at = None
                record.save(update_fields=["alerted_at", "alert_due_at"])


def _tell(player: Player, since: datetime | None) -> bool:
    """Returns whether there was anything to say, and anywhere to send it."""
    subscriptions = list(player.subscriptions.filter(is_expired=False))
    if not subscriptions or player.is_banned:
        return False
    goes = Go.objects.filter(challenge__giver=player)
    goes = goes.filter(made_at__gte=since) if since else goes
    news = goes.aggregate(
        people=Count("player", distinct=True), praises=Count("pk", filter=Q(vote=Go.Vote.PRAISE))
    )
    scores = [(score, len(picks)) for score, picks in goes.values_list("score", "picks")]
    if not scores:
        return False
    found, asked = map(sum, zip(*scores, strict=True))

    def words() -> tuple[str, str]:
        tried = ngettext(
            "%(people)s person tried your clues, and found %(share)s%% of the cards.",
            "%(people)s people tried your clues, and found %(share)s%% of the cards.",
            news["people"],
        ) % {"people": news["people"], "share": round(100 * found / asked)}
        praised = gettext("Praise: %(praises)s.") % news if news["praises"] else ""
        return gettext("Your clues"), f"{tried} {praised}".strip()

    alert = Alert("challenges", reverse("challenges:mine"), words, timezone.now() + BETWEEN_ALERTS)
    for subscription in subscriptions:
        alert_enqueue(subscription, alert)
    return True
