"""Alerting those who are not looking: to a turn, a new match, a pause, an ending or a nudge."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import OutgoingMessage, Subscription
from accounts.push.alerts import Alert, alert_enqueue
from games.phrases import Phrase, listed, phrase
from games.rules.engine import Json, Refusal
from games.wording import worded
from rooms.locked_room import LockedRoom, Part
from rooms.models import LastNotification, Match, Member
from rooms.models.room import SLOW_SECONDS
from rooms.selectors.devices import players_on
from rooms.selectors.news import (
    BEGAN,
    News,
    alert_text,
    as_reminder,
    interruption_text,
    news_for,
    reminder_text,
    reminder_time,
)
from rooms.selectors.quiet_hours import subscriptions_of
from rooms.selectors.rooms import matches_played
from rooms.selectors.your_games import turns_waiting
from rooms.services.clocks import turn_allow_for_sleep
from rooms.services.locking import room_locked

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
            with room_locked(room_id) as locked:
                turn_allow_for_sleep(locked)
                _tell(locked, Match.objects.defer("state").get(pk=match_id))
        except Exception:
            logger.exception("Room %d could not be told its news", room_id)
            due.filter(pk=match_id).update(news_due_at=now + RETRY_AFTER)


def _tell(locked: LockedRoom, match: Match) -> None:
    deadline = locked.deadline if locked.room.is_slow and not match.ended_at else None
    remind_at = deadline and reminder_time(match, deadline)
    is_late = remind_at is not None and remind_at <= locked.now
    Match.objects.filter(pk=match.pk).update(news_due_at=None if is_late else remind_at)
    if match.number != matches_played(locked.room):
        return
    for owner, players, subscriptions in _listeners(locked):
        news = news_for(players, match)
        if news.seat and deadline and is_late:
            news = as_reminder(news, deadline, locked.now)
        last, _ = LastNotification.objects.get_or_create(member=owner)
        untold = _untold(news, last, owner, players, match)
        last.match_number, last.news = match.number, news.key
        last.interrupted_at = match.interrupted_at
        last.save()
        if untold and not owner.is_looking:
            _alert(locked, owner, subscriptions, untold)


def _untold(
    news: News, last: LastNotification, owner: Member, players: list[Member], match: Match
) -> News | None:
    """All that the device has yet to hear or see, if there is anything."""
    is_old = last.match_number == match.number and news.key in (last.news, BEGAN)
    moment = None if match.ended_at else match.interrupted_at
    is_unseen = moment and not (owner.looked_at and owner.looked_at >= moment)
    # An alert that told of it may still be waiting for the morning, and would be replaced.
    if is_unseen and (
        moment != last.interrupted_at or (news.key != last.news and _is_unsent(owner))
    ):
        return replace(news, interruption=interruption_text(players, match))
    return None if is_old or _has_seen(owner, match, news) else news


def _is_unsent(owner: Member) -> bool:
    """Whether an alert of an interruption is still on its way to this device."""
    waiting = OutgoingMessage.objects.filter(subscription__in=subscriptions_of(owner))
    return waiting.filter(about__member=owner.pk, about__has_key="interruption").exists()


def _has_seen(owner: Member, match: Match, news: News) -> bool:
    """As has whoever dealt the match, or ended it, and left at once. A turn still needs telling."""
    happened_at = match.ended_at or match.started_at
    return not news.seat and owner.looked_at is not None and owner.looked_at >= happened_at


def _listeners(locked: LockedRoom) -> Iterator[tuple[Member, list[Member], list[Subscription]]]:
    """Each device with someone playing on it that takes alerts."""
    for owner in locked.members:
        players = players_on(locked, owner)
        is_device = owner.is_person and not owner.device_id
        if not (is_device and any(each.seat or each.place for each in players)):
            continue
        if subscriptions := list(subscriptions_of(owner).filter(is_expired=False)):
            yield owner, players, subscriptions


def _alert(
    locked: LockedRoom, owner: Member, subscriptions: list[Subscription], news: News
) -> None:
    room = locked.room
    about: Json = {"member": owner.pk, "seat": news.seat, "is_reminder": news.is_reminder}
    if news.interruption:
        about["interruption"] = news.interruption.dump()
    for subscription in subscriptions:
        alert = Alert(
            topic=f"room {room.pk}",
            path=room.get_absolute_url(),
            words=lambda: (str(room), worded(alert_text(news))),
            expires_at=(news.seat and locked.deadline) or locked.now + NEWS_LIFETIME,
            about=about,
            badge=turns_waiting(subscription.player),
        )
        alert_enqueue(subscription, alert)


def is_still_news(alert: OutgoingMessage) -> bool:
    if "member" not in alert.about:
        return True
    member = Member.objects.filter(pk=alert.about["member"]).select_related("room__match").first()
    if member is None or not member.is_present or member.is_looking:
        return False
    if member.looked_at and member.looked_at > alert.created_at:
        return False
    seat, match = alert.about["seat"], member.room.match
    if not seat:
        return True
    is_on_turn = match is not None and seat in match.waiting_for
    return is_on_turn and (member.seat == seat or member.companions.filter(seat=seat).exists())


def reminder_reworded(alert: OutgoingMessage) -> str:
    """A reminder expires with its turn, and may have waited for hours since it was written."""
    about = alert.about
    if not about.get("is_reminder"):
        return ""
    interruption = Phrase.load(about["interruption"]) if "interruption" in about else None
    news = News("", reminder_text(alert.expires_at - timezone.now()), about["seat"])
    return worded(alert_text(replace(news, interruption=interruption)))


def nudge_send(locked: LockedRoom, sender: Member) -> None:
    match, _ = locked.in_play()
    if not locked.room.is_slow:
        raise Refusal("not_allowed", phrase("You can nudge only in a slow match."))
    if not sender.seat or sender.seat in match.waiting_for:
        raise Refusal("not_allowed", phrase("Only a player who is waiting can nudge."))
    if match.is_nudged:
        raise Refusal("not_allowed", phrase("They have been nudged once this turn."))
    text = phrase("%(name)s is waiting for your move.", name=sender.name)
    is_sent = False
    for owner, players, subscriptions in _listeners(locked):
        if (seat := news_for(players, match).seat) and not owner.is_looking:
            _alert(locked, owner, subscriptions, News("nudge", text, seat))
            is_sent = True
    if not is_sent:
        raise Refusal("unreachable", _why_no_nudge(locked, match))
    match.nudged_at = locked.now
    locked.writes.update(match, "nudged_at")
    locked.changed |= Part.MATCH


def _why_no_nudge(locked: LockedRoom, match: Match) -> str:
    awaited = [each for each in locked.members if each.seat in match.waiting_for and each.is_person]
    if not awaited:
        return phrase("The match is not waiting for a person.")
    if looking := next((each for each in awaited if each.is_looking), None):
        return phrase("%(name)s has the room open now.", name=looking.name)
    names = listed([each.name for each in awaited])
    return phrase("Alerts are off for %(names)s. Send them the room's link.", names=names)
