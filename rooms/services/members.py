"""Joining and leaving a room, and who is its host."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F

from accounts.lookups import KEY, OTHER_KEY, Lookup
from accounts.models import MAX_NAME_LENGTH, Player
from accounts.writes import row_insert, row_update
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.lineups import neediest_place
from games.rules.typed import typed_text
from games.words.names import look_alike
from rooms.avatars import AVATARS
from rooms.devices import owners
from rooms.identities import members_of
from rooms.models import Member
from rooms.models.room import SCREEN_NAME
from rooms.selectors import takeover_time, why_turned_away
from rooms.services.locking import room_locked
from rooms.services.passing import device_pass
from rooms.services.play import game_attend
from rooms.services.seating import ONLY_WATCHES, member_stand
from rooms.table import Part, Table

MAX_MEMBERS = 120

_OWN_ROW = Lookup(Member.objects.filter(room=KEY, player=OTHER_KEY))
_LAST_NUMBER = Lookup(Member.objects.filter(room=KEY).order_by("-number").values_list("number")[:1])


def member_join(table: Table, player: Player, nickname: str, *, to_play: bool = True) -> Member:
    room = table.room
    member = member_admit(table, player)
    if member in table.members and not member.is_screen:
        return member

    member.is_screen, member.avatar = False, player.avatar
    member_add(table, member, free_name(table, nickname, unless_it_is=member))
    if room.host_id is None:
        table.update_room(host=member)
    if to_play:
        member_place(table, member)
        _offer_next_time(member)
    return member


def member_place(table: Table, member: Member) -> None:
    """Seat a newcomer, or queue them for the next deal."""
    place = neediest_place(table.room.spec.places, table.lineup)
    if place and not table.is_playing:
        table.update_member(member, place=place.key)
    table.update_member(member, is_queued=not member.place)


def screen_join(table: Table, player: Player) -> None:
    """A TV is a member, so that the lock keeps it out and the host can remove it."""
    screen = member_admit(table, player)
    if screen not in table.members:
        screen.is_screen = True
        member_add(table, screen, SCREEN_NAME)


def member_admit(table: Table, player: Player) -> Member:
    """The player's row in this room, unsaved if they are new, unless they are turned away."""
    member = _OWN_ROW.first(table.room.pk, player.pk) or Member(player=player)
    if member in table.members and not player.is_banned:
        member = table.member(member.number)
        if not member.is_screen:
            return member
    if reason := why_turned_away(table.room, player):
        raise Refusal("turned_away", reason)
    return member


def member_add(table: Table, member: Member, name: str) -> Member:
    """Bring in a new person or bot, or someone who left before."""
    others = [each for each in table.members if each != member]
    if len(others) >= MAX_MEMBERS:
        reason = phrase("This room is full: it holds %(limit)s.", limit=MAX_MEMBERS)
        raise Refusal("room_full", reason)
    member.name, member.status, member.seen_at = name, Member.Status.PRESENT, table.now
    if member.pk is None:
        member.room = table.room
        member.number = (_LAST_NUMBER.first(table.room.pk) or (0,))[0] + 1
        row_insert(member)
    else:
        table.changed |= Part.CHAT  # Their old messages carry their new name.
        member.save()
    table.members = sorted([*others, member], key=lambda each: each.number)
    table.changed |= Part.ROOM
    return member


def member_rename(table: Table, member: Member, nickname: str) -> None:
    table.update_member(member, name=free_name(table, nickname, unless_it_is=member))
    _offer_next_time(member)
    table.changed |= Part.CHAT


def member_dress(table: Table, member: Member, avatar: str) -> None:
    if avatar not in AVATARS:
        raise Refusal("bad_setting", phrase("There is no such avatar."))
    table.update_member(member, avatar=avatar)
    _offer_next_time(member)


def _offer_next_time(member: Member) -> None:
    # Not under the room's lock: a merge or a ban locks the player first, and would deadlock.
    player = Player(pk=member.player_id or 0, nickname=member.name, avatar=member.avatar)
    transaction.on_commit(lambda: row_update(player, "nickname", "avatar"), robust=True)


def free_name(table: Table, nickname: str, unless_it_is: Member | None = None) -> str:
    name = typed_text(nickname, "A nickname", MAX_NAME_LENGTH)
    others = [each for each in table.members if each != unless_it_is and not each.is_screen]
    if any(look_alike(other.name, name) for other in others):
        reason = phrase(
            "Someone here is already called %(name)s. Try adding an initial.", name=name
        )
        raise Refusal("name_taken", reason)
    return name


def member_remove(table: Table, member: Member, status: Member.Status) -> None:
    member_stand(table, member)
    companion_release(table, member)
    if not member.bot:
        # Before the update, because the table may only now be reading who is present.
        table.members.remove(member)
        table.update_member(member, status=status, is_online=False, knocks=[], acts_for=None)
        if status == Member.Status.LEFT:
            member.claims.all().delete()
    if table.room.host_id == member.pk:
        people = [each for each in table.members if each.is_person and not each.device_id]
        heir = min(people, key=lambda each: (not each.is_online, not each.place), default=None)
        # Nobody could ever unlock a room that its last member left locked.
        table.update_room(host=heir, is_locked=table.room.is_locked and heir is not None)
    game_attend(table)


def companion_release(table: Table, member: Member) -> None:
    """Before they part from a shared device. In a match, it must not open on its owner's seat."""
    for owner in owners(table):
        if owner.acts_for == member.number:
            device_pass(table, owner, None if table.is_playing else owner.number)


def host_hand_over(table: Table, heir: Member) -> None:
    if heir.bot:
        raise Refusal("not_allowed", phrase("A bot can't be the host."))
    if heir.is_screen:
        raise Refusal("not_allowed", ONLY_WATCHES)
    if heir.device_id:
        raise Refusal("not_allowed", phrase("The host needs a device of their own."))
    table.update_room(host=heir)


def host_take_over(table: Table, member: Member) -> None:
    if table.room.host_id == member.pk:
        return
    allowed_at = takeover_time(table)
    if allowed_at is None:
        raise Refusal("not_allowed", phrase("The host is still here."))
    if allowed_at > table.now:
        seconds = (allowed_at - table.now) // timedelta(seconds=1) + 1
        reason = phrase("The host has only just gone. Try again in %(seconds)s s.", seconds=seconds)
        raise Refusal("not_allowed", reason)
    table.update_room(host=member)


def access_recheck(player_id: int) -> None:
    """Make a player's open sockets prove their sessions again, as after signing out."""
    theirs = members_of(player_id) | Member.objects.filter(claims__player=player_id)
    online = theirs.filter(is_online=True).distinct().order_by("room")
    for member_id, room_id in online.values_list("pk", "room"):
        with room_locked(room_id) as table:
            Member.objects.filter(pk=member_id).update(access_version=F("access_version") + 1)
            table.changed |= Part.ROOM
