"""Taking a deleted player out of rooms, and leaving everyone else's history whole."""

from accounts.models import Player
from rooms.locked_room import Part
from rooms.models import GROUP_KINDS, Message, Report, ReportLine, RoomKind
from rooms.models.room import NAMELESS
from rooms.selectors.identities import members_answered_for, room_ids
from rooms.services.departures import player_evict
from rooms.services.lines import lines_erase
from rooms.services.locking import room_locked
from rooms.services.packs import pack_forget


def rooms_erase(player: Player) -> None:
    # Nobody else could ever remove the names of those who shared their device.
    members = members_answered_for(player)
    player_evict(player)
    Report.objects.filter(member__in=members).delete()
    for room_id in room_ids(members.filter(room__kind__in=GROUP_KINDS)):
        with room_locked(room_id) as locked:
            # Under the lock, so that the view sent from it has neither name nor messages.
            members.filter(room=room_id).update(name=NAMELESS)
            Message.objects.filter(member__in=members.filter(room=room_id)).delete()
            lines_erase(locked, [each.number for each in members.filter(room=room_id)])
            locked.changed = Part.ALL
    members.filter(room__kind=RoomKind.DAILY).update(name=NAMELESS)
    ReportLine.objects.filter(member__in=members).delete()
    for pack in player.packs.defer("words"):
        pack_forget(pack)
