"""Alerting those who are not looking: to a turn, a new match, an ending or a nudge."""

import logging
from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Alert, Subscription
from accounts.push.alerts import Notice, alerts_store
from games.phrases import listed, phrase
from games.rules.engine import Refusal
from games.wording import worded
from rooms.devices import players_on
from rooms.models import Match, Member, Told
from rooms.models.room import SLOW_SECONDS
from rooms.news import BEGAN, News, news_for, reminder_time
from rooms.selectors import matches_played, turns_waiting
from rooms.services.locking import room_locked
from rooms.table import Part, Table

logger = logging.getLogger(__name__)

NEWS_LIFETIME = timedelta(days=2)
RETRY_AFTER = timedelta(minutes=1)


def news_tell() -> None:
    """Moves only mark their match, so that they wait for none of this."""
    now = timezone.now()
    due = Match.objects.filter(news_due_at__lte=now)
    listeners = Member.objects.filter(
        Q(player__subscriptions__isnull=False) | Q(claims__player__subscriptions__isnull=False),
        room=OuterRef("room"),
    )
    # A slow turn's reminder is booked regardless: someone may turn alerts on before it is due.
    is_slow = Q(room__clue_seconds__gte=SLOW_SECONDS) | Q(room__guess_seconds__gte=SLOW_SECONDS)
    heard = dict(due.filter(Exists(listeners) | is_slow).values_list("pk", "room"))
    with transaction.atomic():
        # Skipping rows that a room's transaction holds rules out a deadlock with it.
        unheard = due.exclude(pk__in=heard).select_for_update(no_key=True, skip_locked=True)
        Match.objects.filter(pk__in=unheard.values("pk")).update(news_due_at=None)
    for match_id, room_id in heard.items():
        try:
            with room_locked(room_id) as table:
                _tell(table, Match.objects.defer("state").get(pk=match_id))
        except Exception:
            logger.exception("Room %d could not be told its news", room_id)
            due.filter(pk=match_id).update(news_due_at=now + RETRY_AFTER)


def _tell(table: Table, match: Match) -> None:
    deadline = table.deadline if table.room.is_slow and not match.ended_at else None
    remind_at = deadline and reminder_time(match, deadline)
    is_late = remind_at is not None and remind_at <= table.now
    Match.objects.filter(pk=match.pk).update(news_due_at=None if is_late else remind_at)
    if match.number != matches_played(table.room):
        return
    for owner, players, subscriptions in _listeners(table):
        news = news_for(players, match, deadline - table.now if deadline and is_late else None)
        told, _ = Told.objects.get_or_create(member=owner)
        is_old = told.match_number == match.number and news.key in (told.news, BEGAN)
        told.match_number, told.news = match.number, news.key
        told.save()
        if not (is_old or owner.is_looking or _has_seen(owner, match, news)):
            _alert(table, owner, subscriptions, news)


def _has_seen(owner: Member, match: Match, news: News) -> bool:
    """As has whoever dealt the match, or ended it, and left at once. A turn still needs telling."""
    happened_at = match.ended_at or match.started_at
    return not news.seat and owner.looked_at is not None and owner.looked_at >= happened_at


def _listeners(table: Table) -> Iterator[tuple[Member, list[Member], list[Subscription]]]:
    """Each device with someone playing on it that takes alerts."""
    for owner in table.members:
        players = players_on(table, owner)
        if owner.is_person and not owner.device_id and any(p.seat or p.place for p in players):
            theirs = Q(player=owner.player_id) | Q(player__claims__member=owner)
            if subscriptions := list(Subscription.objects.filter(theirs).distinct()):
                yield owner, players, subscriptions


def _alert(table: Table, owner: Member, subscriptions: list[Subscription], news: News) -> None:
    room = table.room
    for subscription in subscriptions:
        notice = Notice(
            topic=f"room {room.pk}",
            path=room.get_absolute_url(),
            words=lambda: (str(room), worded(news.text)),
            expires_at=(news.seat and table.deadline) or table.now + NEWS_LIFETIME,
            about={"member": owner.pk, "seat": news.seat},
            badge=turns_waiting(subscription.player),
        )
        alerts_store([subscription], notice)


def is_still_news(alert: Alert) -> bool:
    if "member" not in alert.about:
        return True
    member = Member.objects.filter(pk=alert.about["member"]).select_related("room__match").first()
    if member is None or not member.is_present or member.is_looking:
        return False
    if member.looked_at and member.looked_at > alert.written_at:
        return False
    seat, match = alert.about["seat"], member.room.match
    return not seat or (match is not None and seat in match.waiting_for)


def nudge_send(table: Table, sender: Member) -> None:
    match, _ = table.in_play()
    if not table.room.is_slow:
        raise Refusal("not_allowed", phrase("Only a slow game has nudges."))
    if not sender.seat or sender.seat in match.waiting_for:
        raise Refusal("not_allowed", phrase("Only a player who is waiting can nudge."))
    if match.is_nudged:
        raise Refusal("not_allowed", phrase("They have been nudged once this turn."))
    text = phrase("%(name)s is waiting for your move.", name=sender.name)
    is_sent = False
    for owner, players, subscriptions in _listeners(table):
        if (seat := news_for(players, match, None).seat) and not owner.is_looking:
            _alert(table, owner, subscriptions, News("nudge", text, seat))
            is_sent = True
    if not is_sent:
        raise Refusal("unreachable", _why_no_nudge(table, match))
    match.nudged_at = table.now
    table.writes.update(match, "nudged_at")
    table.changed |= Part.MATCH


def _why_no_nudge(table: Table, match: Match) -> str:
    awaited = [each for each in table.members if each.seat in match.waiting_for and each.is_person]
    if not awaited:
        return phrase("The game is not waiting for a person.")
    if looking := next((each for each in awaited if each.is_looking), None):
        return phrase("%(name)s has the room open now.", name=looking.name)
    names = listed([each.name for each in awaited])
    return phrase("Alerts are off for %(names)s. Send them the room's link.", names=names)
