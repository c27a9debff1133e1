"""Carrying a guest's rooms and packs over to the player that it is merged into."""

from accounts.models import Player
from rooms.locked_room import LockedRoom, Part
from rooms.models import GROUP_KINDS, Alias, Match, Member, Room, Sighting
from rooms.selectors.devices import companions, players_on
from rooms.selectors.identities import members_of, room_ids
from rooms.selectors.knowledge import Knowledge
from rooms.selectors.order import keeps_order
from rooms.services.claims import claims_drop, claims_merge
from rooms.services.departures import member_depart, player_evict, seat_refill_if_empty
from rooms.services.locking import room_locked
from rooms.services.members import access_recheck, member_count_in
from rooms.services.packs import packs_merge
from rooms.services.play import game_attend
from rooms.services.seating import member_unseat
from rooms.services.sightings import sightings_merge, sightings_note


def rooms_merge(guest: Player, player: Player) -> None:
    shown = Sighting.objects.filter(browser=guest.pk).values_list("match__room", flat=True)
    been_in = {*room_ids(members_of(guest)), *guest.claims.values_list("room", flat=True), *shown}
    rooms = Room.objects.filter(pk__in=been_in).order_by("pk")
    held = dict(rooms.select_for_update(no_key=True).values_list("pk", "kind"))
    access_recheck(guest.pk)  # It takes effect on commit, when the guest is gone.
    packs_merge(guest, player)
    guest.aliases.update(player=player)
    claims_merge(guest, player)

    shared = room_ids(player.memberships.filter(room__in=held))
    guest.memberships.exclude(room__in=shared).update(player=player)
    for member in guest.memberships.all():
        Alias.objects.create(member=member, player=player, guest_id=guest.pk)
    guest.memberships.update(player=None)
    for room_id in (each for each in held if each in shared or held[each] in GROUP_KINDS):
        with room_locked(room_id) as locked:
            if room_id in shared:
                _settle(locked, player.pk)
            _unite_browsers(locked, guest.pk, player.pk)
            if room_id in shared or _view_depends_on_browsers(locked):
                locked.changed |= Part.ROOM  # Even if it waits: nobody sees reports on themselves.
    if player.is_banned:
        player_evict(player)


def merges_finish(locked: LockedRoom, match: Match) -> None:
    waiting = Alias.objects.filter(member__room=locked.room, is_waiting=True)
    for player_id in set(waiting.values_list("player", flat=True)):
        _settle(locked, player_id)
        _drop_spare_claim(locked, player_id)


def _view_depends_on_browsers(locked: LockedRoom) -> bool:
    """Which seats are on offer, and who may answer a claim, depend on whose browser is whose."""
    return locked.is_playing or any(each.claim_requests for each in locked.members)


def _unite_browsers(locked: LockedRoom, guest_id: int, player_id: int) -> None:
    """Unless the merge waits, each now knows what the other did, and that may cost a seat."""
    if not Alias.objects.filter(member__room=locked.room, guest_id=guest_id).exists():
        sightings_merge(locked, guest_id, player_id)
    for member in locked.members:
        if member.vouched and guest_id in (told := member.vouched["told"]):
            locked.update_member(member, vouched={**member.vouched, "told": [*told, player_id]})
    _drop_spare_claim(locked, player_id)
    if not locked.is_playing:
        return
    knowledge = Knowledge(locked)
    seated = [(each, each.seat) for each in locked.members if each.seat]
    for member, seat in [each for each in seated if knowledge.knows_too_much(*each)]:
        member_unseat(locked, member)
        seat_refill_if_empty(locked, seat)
    sightings_note(locked)
    game_attend(locked)


def _drop_spare_claim(locked: LockedRoom, player_id: int) -> None:
    """A browser plays as one member, and its own comes first."""
    if any(each.player_id == player_id for each in locked.members):
        claims_drop(locked, [each for each in locked.claims if each.player_id == player_id])


def _settle(locked: LockedRoom, player_id: int) -> None:
    """Leave a player with one Member here, but for those with a part in the running match.

    Each of those plays on from its own device, so that neither sees the other's secrets.
    """
    rows = _rows(locked, player_id)
    own = rows[0]
    # A host who removes their own second device has not shut themselves out.
    is_host = any(row.pk == locked.room.host_id for row in rows)
    is_kicked = not is_host and any(row.status == Member.Status.KICKED for row in rows)
    may_wait = locked.is_playing and not is_kicked
    knowledge = Knowledge(locked)
    seated = [row for row in rows if may_wait and knowledge.has_part_in_match(row)]

    keeper = seated[0] if seated else max(rows, key=lambda row: (row.is_present, row.is_person))
    if keeper != own:
        locked.update_member(own, player_id=None)
        Alias.objects.filter(member=keeper).delete()
        Alias.objects.create(member=own, player_id=player_id)
        locked.update_member(keeper, player_id=player_id)
    for row in rows:
        if row != keeper and row not in seated:
            _retire(locked, row, keeper)
    if is_kicked and keeper.is_present:
        member_depart(locked, keeper, Member.Status.KICKED)
    elif is_kicked:
        locked.update_member(keeper, status=Member.Status.KICKED)


def _rows(locked: LockedRoom, player_id: int) -> list[Member]:
    """The player's own Member, then its waiting aliases, as the objects that `locked` holds."""
    everyone = locked.room.members
    waiting = everyone.filter(alias__player=player_id, alias__is_waiting=True).order_by("number")
    rows = [everyone.get(player=player_id), *waiting]
    return [locked.member(row.number) if row.is_present else row for row in rows]


def _retire(locked: LockedRoom, row: Member, keeper: Member) -> None:
    Alias.objects.filter(member=row).update(is_waiting=False, guest_id=None)
    for companion in companions(locked, row):
        locked.update_member(companion, device_id=keeper.pk)
    row.companions.update(device=keeper)
    _carry_rulings(locked, row, keeper)
    if not row.is_present:
        return
    if not keeper.is_present:  # It has left, but carries what the player has seen in this match.
        locked.update_member(
            keeper, status=Member.Status.PRESENT, name=row.name, is_screen=row.is_screen
        )
        member_count_in(locked, keeper)
        locked.changed |= Part.CHAT
    if keeper.is_screen and not row.is_screen:
        locked.update_member(keeper, is_screen=False, name=row.name)
    if locked.room.host_id == row.pk:
        locked.update_room(host=keeper)
    place = keeper.place or row.place
    is_queued = not place and (keeper.is_queued or row.is_queued)
    locked.update_member(keeper, place=place, is_queued=is_queued)
    member_depart(locked, row, Member.Status.LEFT)


def _carry_rulings(locked: LockedRoom, row: Member, keeper: Member) -> None:
    """Signing in ends neither a helper's powers nor a mute."""
    if keeps_order(locked.room, row) or keeps_order(locked.room, keeper):
        is_helper = row.is_helper or keeper.is_helper
        locked.update_member(keeper, is_helper=is_helper, is_muted=False, has_fixed_name=False)
        return
    if row.has_fixed_name:
        locked.update_member(keeper, has_fixed_name=True)
    if row.is_muted or keeper.is_muted:
        for each in players_on(locked, keeper):
            locked.update_member(each, is_muted=True)
