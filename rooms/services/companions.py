"""Players with no device of their own."""

from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.names import look_alike
from rooms.devices import companions
from rooms.models import Alias, Claim, Member
from rooms.selectors import why_turned_away
from rooms.services.members import companion_release, free_name, member_add, member_place
from rooms.services.play import game_attend
from rooms.table import Table

MAX_ON_A_DEVICE = 12


def companion_add(table: Table, owner: Member, nickname: str) -> None:
    if owner.pk != table.room.host_id and (reason := why_turned_away(table.room, None)):
        raise Refusal("turned_away", reason)
    if 1 + len(companions(table, owner)) >= MAX_ON_A_DEVICE:
        reason = phrase("A device can hold %(limit)s players.", limit=MAX_ON_A_DEVICE)
        raise Refusal("room_full", reason)
    name = free_name(table, nickname)
    # Someone who comes back keeps their results, and whatever secrets they saw.
    earlier = (each for each in owner.companions.all() if look_alike(each.name, name))
    member = next(earlier, None) or Member(device=owner)
    if member.status == Member.Status.KICKED and owner.pk != table.room.host_id:
        reason = phrase("The host removed %(name)s from this room.", name=name)
        raise Refusal("turned_away", reason)
    member.is_online = owner.is_online
    member_add(table, member, name)
    member_place(table, member)
    game_attend(table)


def companion_move_out(table: Table, member: Member, player_id: int) -> None:
    """To this player's device, with their name, seat and results."""
    companion_release(table, member)
    table.update_member(member, device_id=None, is_online=False)
    if table.room.members.filter(player=player_id).exists():
        # A player has one Member of their own in a room.
        Alias.objects.create(member=member, player_id=player_id, is_waiting=False)
        Claim.objects.update_or_create(
            room=table.room, player_id=player_id, defaults={"member": member}
        )
    else:
        table.update_member(member, player_id=player_id)
    game_attend(table)
