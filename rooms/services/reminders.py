"""One e-mail to an account holder whose turn has waited ten minutes."""

import logging
from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from accounts.mail.reminders import reminder_addresses, reminder_send
from rooms.models import GROUP_KINDS, Member, Reminder, Room
from rooms.services.locking import room_locked

logger = logging.getLogger(__name__)

REMIND_AFTER = timedelta(minutes=10)
# It rides out an outage, and keeps forgotten matches out of the query.
REMIND_WITHIN = timedelta(days=1)


def reminders_send() -> None:
    for member_id, room_id, user_id in _overdue():
        try:
            room = _claim(room_id, member_id)
            if room and (address := reminder_addresses().filter(user=user_id).first()):
                context = {"room": room, "game": room.spec.title}
                reminder_send(address, "mail/your_turn", context)
        except Exception:
            logger.exception("Member %d could not be reminded", member_id)


def _overdue() -> list[tuple[int, int, int]]:
    """One query, whose rows are only the seats of those who asked for reminders."""
    latest = timezone.now() - REMIND_AFTER
    unreminded = Member.objects.filter(
        Q(reminder=None) | Q(reminder__waiting_since__lt=F("room__match__waiting_since")),
        room__match__ended_at=None,
        room__match__waiting_since__range=(latest - REMIND_WITHIN, latest),
        room__kind__in=GROUP_KINDS,
        player__user__in=reminder_addresses().values("user"),
    )
    rows = unreminded.values_list("pk", "room", "player__user", "seat", "room__match__waiting_for")
    return [(pk, room, user) for pk, room, user, seat, waiting in rows if seat in waiting]


def _claim(room_id: int, member_id: int) -> Room | None:
    """Record the reminder before it is sent, so that two workers can't both send it."""
    with room_locked(room_id) as locked:
        match = locked.room.match
        seat = Member.objects.get(pk=member_id).seat
        if not match or seat not in match.waiting_for:
            return None
        if locked.now - match.waiting_since < REMIND_AFTER:
            return None
        last = Reminder.objects.filter(member=member_id).first()
        Reminder(member_id=member_id, waiting_since=match.waiting_since, step=locked.step).save()
        # A guess changes only the step, and someone else's vote changes only who is waited for.
        if last and (last.waiting_since == match.waiting_since or last.step == locked.step):
            return None
        return locked.room
