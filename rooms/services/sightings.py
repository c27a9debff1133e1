"""Recording what each browser has been shown. rooms.selectors.knowledge reads it."""

from rooms.locked_room import LockedRoom, Part
from rooms.models import Sighting
from rooms.selectors.knowledge import browsers_of
from rooms.services.storage import ROW_BYTES


def sightings_note(locked: LockedRoom, *, by_deal: bool = False) -> None:
    """After a seat is taken, or a browser comes to a device.

    A device counts as shown the seats of all its players, since it can be passed to any of them.
    """
    if not locked.is_playing:
        return
    match, _ = locked.in_play()
    seats, members = locked.seats, {each.pk: each for each in locked.members}
    noted = {(each.browser, each.seat) for each in locked.sightings}
    for member in (each for each in locked.members if each.seat and seats[each.seat].secrets):
        owner = members[member.device_id or member.pk]
        for browser in browsers_of(locked, owner):
            if (browser, member.seat) in noted:
                continue
            noted.add((browser, member.seat))
            dealt_to = owner.number if by_deal else None
            sighting = Sighting(match=match, browser=browser, seat=member.seat, dealt_to=dealt_to)
            locked.sightings.append(sighting)
            locked.writes.insert(sighting)
            locked.bytes_stored += ROW_BYTES
            locked.changed |= Part.ROOM


def sightings_merge(locked: LockedRoom, guest_id: int, player_id: int) -> None:
    for sighting in locked.sightings:
        if sighting.browser == guest_id:
            sighting.browser = player_id
    Sighting.objects.filter(match=locked.room.match, browser=guest_id).update(browser=player_id)


def sightings_forget(locked: LockedRoom) -> None:
    """When a match ends, its secrets are no longer secret."""
    if not locked.room.is_daily_board:
        Sighting.objects.filter(match=locked.room.match).delete()
    locked.sightings = []
