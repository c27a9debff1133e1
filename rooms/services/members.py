"""Joining and leaving a room, and who is its host."""

from datetime import timedelta
from itertools import count

from django.db import transaction
from django.db.models import Max

from accounts.models import MAX_NAME_LENGTH, Player
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.lineups import neediest_place
from games.words.names import look_alike
from rooms.avatars import AVATARS
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, RoomKind
from rooms.selectors.devices import owners
from rooms.selectors.filtering import clean_text
from rooms.selectors.identities import members_of
from rooms.selectors.order import needs_helper_for_host
from rooms.selectors.rooms import (
    matches_played,
    member_for,
    namesake_who_left,
    takeover_time,
    why_barred,
    why_turned_away,
)
from rooms.selectors.seats import ONLY_WATCHES
from rooms.services.locking import room_locked
from rooms.services.passing import device_pass
from rooms.services.play import game_attend
from rooms.services.seating import member_stand
from rooms.services.storage import MEMBER_BYTES

MAX_MEMBERS = 120
MAX_IN_A_HALL = 210  # Two hundred players, with a host, helpers and screens.


def member_join(
    locked: LockedRoom,
    player: Player,
    nickname: str,
    *,
    to_play: bool = True,
    past_lock: bool = False,
) -> Member:
    """At once. A visitor comes through `moderation.admission.arrive`, and may have to wait."""
    room = locked.room
    member = member_for(room.members.all(), player) or Member(player=player)
    if member in locked.members and not player.is_banned:
        member = locked.member(member.number)
        if not member.is_screen:
            return member
    if reason := why_barred(room, player) if past_lock else why_turned_away(room, player):
        raise Refusal("turned_away", reason)

    name = name_on_joining(locked, member, nickname)
    member.is_screen, member.avatar = False, member.avatar if member.is_muted else player.avatar
    member_add(locked, member, name)
    # An event's report must not fall to a pupil, even if the event has lost its host.
    if room.host_id is None and (room.kind != RoomKind.HALL or member.number == 1):
        locked.update_room(host=member)
    if to_play:
        member_place(locked, member)
        _offer_next_time(locked, member)
    return member


def name_on_joining(locked: LockedRoom, member: Member | None, nickname: str) -> str:
    if member and member.keeps_name:
        return numbered_name(locked, member.name)
    return free_name(locked, nickname, unless_it_is=member)


def member_place(locked: LockedRoom, member: Member) -> None:
    """Seat a newcomer, or queue them for the next deal."""
    if locked.room.seats_by_invitation:
        return
    place = neediest_place(locked.room.spec.places, locked.lineup)
    stand_in = next((each for each in locked.members if each.is_stand_in and each.place), None)
    if locked.is_playing or not (place or stand_in):
        locked.update_member(member, is_queued=True)
    elif stand_in:
        locked.update_member(member, place=stand_in.place)
        member_stand(locked, stand_in)
    elif place:
        locked.update_member(member, place=place.key)


def member_add(locked: LockedRoom, member: Member, name: str) -> Member:
    """Bring in a new person or bot, or someone who left before."""
    others = [each for each in locked.members if each != member]
    most = MAX_IN_A_HALL if locked.room.is_hall else MAX_MEMBERS
    if len(others) >= most:
        reason = phrase("This room is full: it holds %(limit)s.", limit=most)
        raise Refusal("room_full", reason)
    member.name, member.status, member.seen_at = name, Member.Status.PRESENT, locked.now
    if member.pk is None:
        member.room = locked.room
        member.number = next_number(locked)
        locked.bytes_stored += MEMBER_BYTES
        if member.is_person:
            _introduce(locked, member)
    else:
        locked.changed |= Part.CHAT  # Their old messages carry their new name.
    member.save()
    member_count_in(locked, member)
    return member


def member_count_in(locked: LockedRoom, member: Member) -> None:
    """List them among those present. Two who are here together are two people after all."""
    others = [each for each in locked.members if each != member]
    for twin in (each for each in others if each.person == member.person):
        locked.update_member(member if member.same_as else twin, same_as=None)
    locked.members = sorted([*others, member], key=lambda each: each.number)
    locked.changed |= Part.ROOM


def next_number(locked: LockedRoom) -> int:
    return int(locked.room.members.aggregate(last=Max("number", default=0))["last"]) + 1


def _introduce(locked: LockedRoom, member: Member) -> None:
    """A newcomer joins the line. One with the name of someone who left is that person."""
    played = matches_played(locked.room)
    most = max((each.sat_out for each in locked.members), default=0)
    member.waits_from, member.sat_out = played, min(most + 1, played)
    if earlier := namesake_who_left(locked.room, member.name):
        has_results = played or locked.room.is_hall  # A round's matches are still at its tables.
        member.same_as, member.is_muted = earlier.person if has_results else None, earlier.is_muted


def member_rename(locked: LockedRoom, member: Member, nickname: str) -> None:
    if member.has_fixed_name and member.pk != locked.room.host_id:
        raise Refusal(
            "not_allowed", phrase("Your name here was chosen for you. Ask the host to change it.")
        )
    locked.update_member(member, name=free_name(locked, nickname, unless_it_is=member))
    _offer_next_time(locked, member)
    locked.changed |= Part.CHAT


def member_dress(locked: LockedRoom, member: Member, avatar: str) -> None:
    if avatar not in AVATARS:
        raise Refusal("bad_setting", phrase("There is no such avatar."))
    locked.update_member(member, avatar=avatar)
    _offer_next_time(locked, member)


def _offer_next_time(locked: LockedRoom, member: Member) -> None:
    """Not a name that was given at an event, which must go when the event does."""
    if member.player_id is None or member.has_fixed_name or locked.room.kind == RoomKind.HALL:
        return
    # Not under the room's lock: a merge or a ban locks the player first, and would deadlock.
    player = Player.objects.filter(pk=member.player_id or 0)
    choice = {"nickname": member.name, "avatar": member.avatar}
    transaction.on_commit(lambda: player.update(**choice), robust=True)


def free_name(locked: LockedRoom, nickname: str, unless_it_is: Member | None = None) -> str:
    name = clean_text(locked.room, nickname, "A nickname", MAX_NAME_LENGTH)
    others = [each for each in locked.members if each != unless_it_is and not each.is_screen]
    if any(look_alike(other.name, name) for other in others):
        reason = phrase(
            "Someone here is already called %(name)s. Try adding an initial.", name=name
        )
        raise Refusal("name_taken", reason)
    return name


def numbered_name(locked: LockedRoom, name: str) -> str:
    """The name or, if someone here has it, the name with a number after it."""
    stem = name[: MAX_NAME_LENGTH - len(f" {MAX_MEMBERS}")]
    names = (name if lap == 1 else f"{stem} {lap}" for lap in count(1))
    taken = [each.name for each in locked.members if not each.is_screen]
    return next(each for each in names if not any(look_alike(other, each) for other in taken))


def member_remove(locked: LockedRoom, member: Member, status: Member.Status) -> None:
    member_stand(locked, member)
    companion_release(locked, member)
    if not member.bot:
        # Before the update, because `locked` may only now be reading who is present.
        locked.members.remove(member)
        locked.update_member(
            member,
            status=status,
            is_online=False,
            seen_at=locked.now,
            claim_requests=[],
            acts_for=None,
            suggestion="",
            is_helper=False,
        )
        if status == Member.Status.LEFT:
            _bind_other_devices(locked, member)
            member.claims.all().delete()
    if locked.room.host_id == member.pk:
        people = [each for each in locked.members if each.is_person and not each.device_id]
        if locked.room.kind == RoomKind.HALL:  # Its report must not fall to a pupil.
            people = [each for each in people if each.is_helper]
            locked.update_room(is_closed=locked.room.is_closed or not people)
        locked.update_room(host=min(people, key=_claim_to_host, default=None))
        if not people:  # Nobody could ever let anyone in.
            locked.update_room(is_locked=False, needs_admission=False)
    game_attend(locked)


def _claim_to_host(member: Member) -> tuple[bool, ...]:
    return not member.is_helper, member.is_muted, not member.is_online, not member.place


def _bind_other_devices(locked: LockedRoom, leaver: Member) -> None:
    """A browser that had claimed their name would come back as someone new, and unmuted."""
    # Nobody joins an event's table by themselves, and its numbers are the hall's to give.
    if locked.room.hall_id or not leaver.keeps_name:
        return
    bound = {name: getattr(leaver, name) for name in ("name", "is_muted", "has_fixed_name")}
    here = {each.player_id for each in locked.members}
    for player_id in set(leaver.claims.values_list("player", flat=True)) - here:
        if not locked.room.members.filter(player=player_id).update(**bound):
            locked.room.members.create(
                player_id=player_id,
                number=next_number(locked),
                same_as=leaver.person,
                status=Member.Status.LEFT,
                seen_at=locked.now,
                **bound,
            )
            locked.bytes_stored += MEMBER_BYTES
    locked.changed |= Part.CHAT  # Their old messages carry that name.


def companion_release(locked: LockedRoom, member: Member) -> None:
    """Before they part from a shared device. In a match, it must not open on its owner's seat."""
    for owner in owners(locked):
        if owner.acts_for == member.number:
            device_pass(locked, owner, None if locked.is_playing else owner.number)


def host_hand_over(locked: LockedRoom, heir: Member) -> None:
    if heir.bot:
        raise Refusal("not_allowed", phrase("A bot can't be the host."))
    if heir.is_screen:
        raise Refusal("not_allowed", ONLY_WATCHES)
    if heir.device_id:
        raise Refusal("not_allowed", phrase("The host needs a device of their own."))
    locked.update_room(host=heir)


def host_take_over(locked: LockedRoom, member: Member) -> None:
    if locked.room.host_id == member.pk:
        return
    if needs_helper_for_host(locked.room, locked.members) and not member.is_helper:
        raise Refusal("not_allowed", phrase("Only a helper can take the host's place here."))
    allowed_at = takeover_time(locked)
    if allowed_at is None:
        raise Refusal("not_allowed", phrase("The host is still here."))
    if allowed_at > locked.now:
        seconds = (allowed_at - locked.now) // timedelta(seconds=1) + 1
        reason = phrase("The host has only just gone. Try again in %(seconds)s s.", seconds=seconds)
        raise Refusal("not_allowed", reason)
    # A teacher whose phone slept can still keep order when it wakes.
    for host in (each for each in locked.members if each.pk == locked.room.host_id):
        if member.is_helper:
            locked.update_member(host, is_helper=True, is_muted=False)
    locked.update_room(host=member)


def access_recheck(player_id: int) -> None:
    """Make a player's open sockets prove their sessions again, as after signing out."""
    theirs = members_of(player_id) | Member.objects.filter(claims__player=player_id)
    online = theirs.filter(is_online=True).distinct().order_by("room")
    for member_id, room_id in online.values_list("pk", "room"):
        with room_locked(room_id) as locked:
            for member in (each for each in locked.members if each.pk == member_id):
                locked.recheck_access(member)
