"""Keeping the tables' members the same as the hall's. People are managed in the hall alone."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import F, OuterRef, Subquery

from rooms.locked_room import LockedRoom, Part
from rooms.models import Claim, Member, Room
from rooms.selectors.knowledge import Knowledge, browsers_of
from rooms.selectors.order import is_muted, keeps_order
from rooms.services.claims import claims_drop
from rooms.services.departures import member_depart
from rooms.services.locking import room_locked
from rooms.services.members import companion_release
from rooms.services.play import game_attend
from rooms.services.sightings import sightings_note

SETTINGS_FOLLOWED = ("has_chat", "has_filter", "needs_majority", "is_closed", "links_version")


def member_copy(
    hall: LockedRoom, table: LockedRoom, original: Member, gone: Collection[Member] = ()
) -> Member:
    """Bring one of the hall's members to a table, after their device's owner.

    `gone` has those who have left the table, one of whom may be coming back.
    """
    others = table.members
    member = next((each for each in gone if each.number == original.number), None)
    if member is None:
        # A player has one member of their own in a room, and plays any other by a claim.
        is_taken = any(each.player_id == original.player_id for each in (*others, *gone))
        player_id = None if is_taken else original.player_id
        member = Member(room=table.room, number=original.number, player_id=player_id)
    for name, value in _traits(hall, original).items():
        setattr(member, name, value)
    owner = next((each for each in hall.members if each.pk == original.device_id), None)
    member.device = table.member(owner.number) if owner else None
    member.bot, member.is_stand_in, member.same_as = (
        original.bot,
        bool(original.bot),
        original.same_as,
    )
    member.status, member.seen_at = Member.Status.PRESENT, table.now
    member.is_online = bool(member.device and member.device.is_online)
    member.save()
    table.members = sorted([*others, member], key=lambda each: each.number)
    table.changed |= Part.ROOM
    if not (owner or original.bot):
        _browsers_follow(table, member, browsers_of(hall, original))
    return member


def tables_follow(hall: LockedRoom) -> bool:
    """Whether any differed from the hall. Only those are locked."""
    seated = Member.objects.filter(room__hall=hall.room, status=Member.Status.PRESENT, bot="")
    if not (copies := list(seated)):
        return False
    originals = {each.number: each for each in hall.members}
    claims = defaultdict(set)
    for member_id, player_id in Claim.objects.filter(member__in=seated).values_list(
        "member", "player"
    ):
        claims[member_id].add(player_id)

    def differs(copy: Member) -> bool:
        original = originals.get(copy.number)
        if original is None or bool(original.device_id) != bool(copy.device_id):
            return True
        if any(getattr(copy, name) != value for name, value in _traits(hall, original).items()):
            return True
        browsers = claims[copy.pk] | {copy.player_id} - {None}
        return not copy.device_id and browsers != browsers_of(hall, original)

    settings = {name: getattr(hall.room, name) for name in SETTINGS_FOLLOWED}
    behind = Room.objects.filter(hall=hall.room).exclude(**settings).values_list("pk", flat=True)
    renamed = _leavers_renamed(hall)
    room_ids = sorted({*behind, *renamed, *(each.room_id for each in copies if differs(each))})
    for room_id in room_ids:
        with room_locked(room_id) as table:
            table.update_room(**settings)
            for number, name in renamed.get(room_id, {}).items():
                table.room.members.filter(number=number).update(name=name)
            for member in [each for each in table.members if each.is_person]:
                _member_follow(hall, table, member, originals.get(member.number))
            table.changed |= Part.CHAT  # Messages carry names.
            game_attend(table)
    return bool(room_ids)


def _leavers_renamed(hall: LockedRoom) -> dict[int, dict[int, str]]:
    """New names, by table and number. A table's chat and log still name those who have left it."""
    in_hall = hall.room.members.filter(number=OuterRef("number")).values("name")[:1]
    left = Member.objects.filter(room__hall=hall.room, status=Member.Status.LEFT, bot="")
    stale = left.annotate(new_name=Subquery(in_hall)).exclude(name=F("new_name"))
    names: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for room_id, number, name in stale.values_list("room", "number", "new_name"):
        names[room_id][number] = name
    return names


def _member_follow(
    hall: LockedRoom, table: LockedRoom, member: Member, original: Member | None
) -> None:
    if not member.is_present:  # They went with their device's owner.
        return
    if original is None:
        member_depart(table, member, Member.Status.LEFT)
        return
    table.update_member(member, **_traits(hall, original))
    if member.device_id and not original.device_id:
        companion_release(table, member)
        table.update_member(member, device_id=None, is_online=False, seen_at=table.now)
    if not member.device_id:
        _browsers_follow(table, member, browsers_of(hall, original))


def _traits(hall: LockedRoom, original: Member) -> dict[str, object]:
    return {
        "name": original.name,
        "avatar": original.avatar,
        "is_muted": is_muted(hall.room, original),
        "is_helper": keeps_order(hall.room, original),
    }


def _browsers_follow(table: LockedRoom, member: Member, wanted: set[int]) -> None:
    """A browser that knows too much for this member's seat stays out until the match ends."""
    if wanted == {member.player_id} and not table.claims:
        return
    theirs = [each for each in table.claims if each.member_id == member.pk]
    claims_drop(table, [each for each in theirs if each.player_id not in wanted])
    for browser in wanted - browsers_of(table, member):
        if Knowledge(table).may_claim(browser, member):
            claims_drop(table, [each for each in table.claims if each.player_id == browser])
            claim, _ = Claim.objects.update_or_create(
                room=table.room, player_id=browser, defaults={"member": member}
            )
            table.claims.append(claim)
            sightings_note(table)
