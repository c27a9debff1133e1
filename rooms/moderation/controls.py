"""What the host and helpers can do about a member. Who may do it is the command's business."""

from django.db.models import Q, QuerySet

from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.names import look_alike
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, Message, Report
from rooms.selectors.devices import players_on
from rooms.selectors.order import device_owner, keeps_order
from rooms.services.departures import member_depart
from rooms.services.lines import lines_erase
from rooms.services.members import free_name


def member_mute(locked: LockedRoom, member: Member, muted: bool) -> None:
    """With all on their device, since any of them can type as any other."""
    _check_is_person(member)
    if muted and member.is_helper:
        locked.update_member(member, is_helper=False)
    owner = device_owner(locked, member)
    if owner == member and member.device:  # The whole device has left, and may come back.
        owner = member.device
    others = [] if keeps_order(locked.room, owner) else players_on(locked, owner)
    for each in {member, *others}:
        locked.update_member(each, is_muted=muted, suggestion="" if muted else each.suggestion)


def member_rename_for_them(
    locked: LockedRoom, member: Member, name: str, *, fixed: bool = True
) -> None:
    """In this room only. If it is `fixed`, they can't change it."""
    _check_is_person(member)
    name = free_name(locked, name, unless_it_is=member)
    for earlier in _earlier_namesakes(locked, member):
        locked.update_member(earlier, name=name)
    locked.update_member(member, name=name, has_fixed_name=fixed)
    locked.changed |= Part.CHAT
    _reports_close(locked, member.reports.filter(message=""))


def _earlier_namesakes(locked: LockedRoom, member: Member) -> list[Member]:
    """The same person in browsers that have left. History, recaps and chat still name those."""
    same = locked.room.members.filter(Q(number=member.person) | Q(same_as=member.person))
    left = same.exclude(status=Member.Status.PRESENT).exclude(pk=member.pk)
    return [each for each in left if look_alike(each.name, member.name)]


def helper_appoint(locked: LockedRoom, member: Member, is_helper: bool) -> None:
    _check_is_person(member)
    if member.device_id:
        raise Refusal("not_allowed", phrase("A helper needs a device of their own."))
    if is_helper:
        member_mute(locked, member, False)
        locked.update_member(member, has_fixed_name=False)
    locked.update_member(member, is_helper=is_helper)


def message_delete(locked: LockedRoom, message: Message) -> None:
    author = message.member
    if message.pk is None:
        lines_erase(locked, [author.number], message.sent_at.timestamp())
    else:
        message.delete()
        locked.changed |= Part.CHAT
    # Nobody gets rid of a report about themselves.
    if not keeps_order(locked.room, author):
        _reports_close(locked, author.reports.filter(sent_at=message.sent_at))


def messages_delete(locked: LockedRoom, member: Member) -> None:
    """All that was written here on their device, in any chat or match."""
    authors = [member, *member.companions.all()]
    lines_erase(locked, [each.number for each in authors])
    if Message.objects.filter(member__in=authors).delete()[0]:
        locked.changed |= Part.CHAT
    _reports_close(locked, Report.objects.filter(member__in=authors).exclude(message=""))


def member_expel(locked: LockedRoom, member: Member, *, with_messages: bool = False) -> None:
    """For good. Leaving first does not get them out of it."""
    if with_messages:
        messages_delete(locked, member)
    reports_dismiss(locked, member)
    if member.is_present:
        member_depart(locked, member, Member.Status.KICKED)
    else:
        locked.update_member(member, status=Member.Status.KICKED)


def reports_dismiss(locked: LockedRoom, member: Member) -> None:
    """Those about this member. The operator still has them."""
    _reports_close(locked, member.reports.all())


def seats_keep(locked: LockedRoom, by_invitation: bool) -> None:
    """Those who have a seat keep it. Those in line were never chosen, but a hall seats them all."""
    if by_invitation and not (locked.room.seats_by_invitation or locked.room.is_hall):
        for member in (each for each in locked.members if each.is_queued):
            locked.update_member(member, is_queued=False, wish="")
    locked.update_room(seats_by_invitation=by_invitation)


def _reports_close(locked: LockedRoom, reports: QuerySet[Report]) -> None:
    if reports.filter(awaits_host=True).update(awaits_host=False):
        locked.changed |= Part.ROOM


def _check_is_person(member: Member) -> None:
    if not member.is_person:
        raise Refusal("not_allowed", phrase("That can't be done to a bot or a big screen."))
