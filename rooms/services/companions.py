"""Players with no device of their own."""

from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.names import look_alike
from rooms.locked_room import LockedRoom
from rooms.models import Alias, Member
from rooms.selectors.devices import companions
from rooms.selectors.order import keeps_order
from rooms.selectors.rooms import NAMES_REMEMBERED, why_turned_away
from rooms.services.members import companion_release, free_name, member_add, member_place
from rooms.services.play import game_attend

MAX_ON_A_DEVICE = 12


def companion_add(locked: LockedRoom, owner: Member, nickname: str) -> None:
    if owner.pk != locked.room.host_id and (reason := why_turned_away(locked.room, None)):
        raise Refusal("turned_away", reason)
    if locked.room.needs_admission and not keeps_order(locked.room, owner):
        reason = phrase("Newcomers must be let in one by one, so you can't add a player just now.")
        raise Refusal("turned_away", reason)
    if 1 + len(companions(locked, owner)) >= MAX_ON_A_DEVICE:
        reason = phrase("A device can hold %(limit)s players.", limit=MAX_ON_A_DEVICE)
        raise Refusal("room_full", reason)
    name = free_name(locked, nickname)
    # Someone who comes back keeps their results, and whatever secrets they saw.
    member = _earlier_companion(owner, name) or Member(device=owner)
    if member.status == Member.Status.KICKED and owner.pk != locked.room.host_id:
        reason = phrase("The host removed %(name)s from this room.", name=name)
        raise Refusal("turned_away", reason)
    member.is_online = owner.is_online
    member_add(locked, member, name)
    member_place(locked, member)
    game_attend(locked)


def _earlier_companion(owner: Member, name: str) -> Member | None:
    latest = owner.companions.order_by("-seen_at").values_list("pk", "name")[:NAMES_REMEMBERED]
    key = next((key for key, earlier in latest if look_alike(earlier, name)), None)
    return owner.companions.get(pk=key) if key else None


def companion_move_out(locked: LockedRoom, member: Member, player_id: int) -> None:
    """To this player's device, with their name, seat and results."""
    companion_release(locked, member)
    locked.update_member(member, device_id=None, is_online=False)
    if locked.room.members.filter(player=player_id).exists():
        # A player has one Member of their own in a room, and plays any other by a claim.
        Alias.objects.create(member=member, player_id=player_id, is_waiting=False)
    else:
        locked.update_member(member, player_id=player_id)
    game_attend(locked)
