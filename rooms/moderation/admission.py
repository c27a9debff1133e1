"""The ways into a room, and letting newcomers in one by one."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from accounts.limits import Allowance
from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import JoinRequest
from rooms.models.room import SCREEN_NAME
from rooms.selectors.claims import SLOW_REQUEST_LIFETIME
from rooms.selectors.order import keeps_order, requests_waiting
from rooms.selectors.rooms import member_for, why_barred, why_turned_away
from rooms.services.locking import room_locked
from rooms.services.members import member_join, name_on_joining, numbered_name
from rooms.services.request_alerts import request_tell
from rooms.services.screens import is_screen_invited, screen_invite, screen_join
from rooms.services.storage import ROW_BYTES
from rooms.services.table_mode import key_take

Purpose = JoinRequest.Purpose

REQUEST_LIFETIME = timedelta(minutes=30)
WAIT_AFTER_DECLINE = timedelta(minutes=10)
# Over twice what one address may send in a request's lifetime, so one can't shut others out.
MAX_WAITING = 300
CODES = range(1000, 10_000)


def arrive(
    locked: LockedRoom, player: Player, purpose: Purpose, name: str = "", *, address: str = ""
) -> None:
    """Every page that lets a visitor in calls this. They join at once, or wait to be let in."""
    if _must_wait(locked, player, purpose):
        _ask(locked, player, purpose, name, address)
    else:
        _enter(locked, player, purpose, name)


def _must_wait(locked: LockedRoom, player: Player, purpose: Purpose) -> bool:
    room, is_tv = locked.room, purpose == Purpose.SCREEN
    if not room.needs_admission or (is_tv and is_screen_invited(room, locked.now)):
        return False
    member = member_for(room.members.all(), player)
    # A TV that was let in is no way in for a person.
    return not (member and member.is_present and (is_tv or not member.is_screen))


def _ask(locked: LockedRoom, player: Player, purpose: Purpose, name: str, address: str) -> None:
    room = locked.room
    if reason := why_turned_away(room, player):
        raise Refusal("turned_away", reason)
    room.join_requests.filter(expires_at__lte=locked.now).delete()
    # Asking again changes nothing, or the name would be a way to write to the host.
    if room.join_requests.filter(player=player).exists():
        return
    taken = set(room.join_requests.values_list("code", flat=True))
    free = [code for code in map(str, CODES) if code not in taken]
    ahead = requests_waiting(room, locked.now).count()
    if not free or ahead >= MAX_WAITING:
        raise Refusal("room_full", phrase("Too many people are waiting to join. Try again soon."))
    if purpose in (Purpose.PLAY, Purpose.WATCH):
        name = name_on_joining(locked, member_for(room.members.all(), player), name)
    Allowance("join requests", f"{room.pk}:{address}").spend()
    request = room.join_requests.create(
        player=player,
        name=name or SCREEN_NAME,
        purpose=purpose,
        code=secrets.choice(free),
        expires_at=locked.now + (SLOW_REQUEST_LIFETIME if room.is_slow else REQUEST_LIFETIME),
    )
    locked.bytes_stored += ROW_BYTES
    locked.changed |= Part.ROOM
    if not ahead:
        deciders = (each for each in locked.members if keeps_order(room, each))
        request_tell(locked, deciders, request.expires_at)


def _enter(
    locked: LockedRoom, player: Player, purpose: str, name: str, *, past_lock: bool = False
) -> None:
    if purpose == Purpose.SCREEN:
        if past_lock:
            screen_invite(locked)
        screen_join(locked, player)
    elif purpose == Purpose.KEY:
        key_take(locked, player, name, past_lock=past_lock)
    else:
        member_join(locked, player, name, to_play=purpose == Purpose.PLAY, past_lock=past_lock)


def request_answer(locked: LockedRoom, code: str, *, admit: bool) -> None:
    """One that has just expired is still on the host's screen, so it can still be answered."""
    unanswered = locked.room.join_requests.filter(is_declined=False).select_related("player")
    request = next((each for each in unanswered if each.code == code), None)
    if request is None:
        raise Refusal("stale", phrase("That request has been answered, or has expired."))
    if admit and not why_barred(locked.room, request.player):
        _let_in(locked, request, past_lock=True)
    else:
        request.is_declined, request.expires_at = True, locked.now + WAIT_AFTER_DECLINE
        request.save(update_fields=["is_declined", "expires_at"])
    locked.changed |= Part.ROOM


def requests_decline_all(locked: LockedRoom) -> None:
    waiting = requests_waiting(locked.room, locked.now)
    waiting.update(is_declined=True, expires_at=locked.now + WAIT_AFTER_DECLINE)
    locked.changed |= Part.ROOM


def admission_require(locked: LockedRoom, is_required: bool) -> None:
    """Once it is not, those who were waiting come in as anyone now could."""
    locked.update_room(needs_admission=is_required)
    if not is_required:
        for request in requests_waiting(locked.room, locked.now).select_related("player"):
            with suppress(Refusal):  # Their page will say why.
                _let_in(locked, request, past_lock=False)
        locked.room.join_requests.all().delete()


def _let_in(locked: LockedRoom, request: JoinRequest, *, past_lock: bool) -> None:
    name = numbered_name(locked, request.name)  # Someone may have taken it while they waited.
    _enter(locked, request.player, request.purpose, name, past_lock=past_lock)
    request.delete()


def requests_merge(guest: Player, player: Player) -> None:
    guest.join_requests.exclude(room__in=player.join_requests.values("room")).update(player=player)
    requests_erase(guest)


def requests_erase(player: Player) -> None:
    for room_id in sorted(player.join_requests.values_list("room", flat=True)):
        with room_locked(room_id) as locked:
            locked.room.join_requests.filter(player=player).delete()
            locked.changed |= Part.ROOM


def requests_prune() -> int:
    return JoinRequest.objects.filter(expires_at__lte=timezone.now()).delete()[0]
