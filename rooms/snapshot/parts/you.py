"""What one device is told about itself."""

from collections.abc import Iterator

from games.rules.engine import SPECTATOR, Json
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.models.room import NOBODY
from rooms.selectors.claims import requests_to_answer
from rooms.selectors.devices import holder, owners, players_on
from rooms.selectors.knowledge import Knowledge
from rooms.selectors.order import is_muted, keeps_order, may_choose_seat
from rooms.selectors.seats import Position, positions, who_gives_way
from rooms.selectors.turns import wishes_on_offer
from rooms.snapshot.parts.order import OrderPart

_NOBODYS_PART: Json = {
    "number": NOBODY,
    "seat": SPECTATOR,
    "can_sit": [],
    "may_chat": False,
    "muted": False,
    "lost_seat": SPECTATOR,
    "wish": "",
    "can_wish": "",
}


def you_parts(locked: LockedRoom) -> Iterator[tuple[Member, Json]]:
    """For each device, by its owner: the player whom it acts for."""
    with_room = [
        position
        for position in positions(locked).values()
        if not position.is_full or who_gives_way(position, by_host=False)
    ]
    knowledge, wishes = Knowledge(locked), wishes_on_offer(locked)
    requests, order = requests_to_answer(locked), OrderPart(locked)
    shared = {
        owner: [each.number for each in players_on(locked, owner)] for owner in owners(locked)
    }
    for owner in (each for each in locked.members if not each.device_id):
        you = dict(_NOBODYS_PART)
        if member := holder(locked, owner):
            you = _holders_part(locked, member, with_room, knowledge)
            you["can_wish"] = wishes.get(member.number, "")
        you["claims"] = [
            {"member": claimed.number, "code": request["code"]}
            for claimed, request, asked in requests
            if owner.number in asked
        ]
        if owner in shared:
            you["device"] = {"owner": owner.number, "players": shared[owner]}
        if keeps_order(locked.room, owner):
            you["order"] = order.shown_to(owner, you["seat"])
        yield owner, you


def _holders_part(
    locked: LockedRoom, member: Member, with_room: list[Position], knowledge: Knowledge
) -> Json:
    own = member.seat if locked.is_playing else member.place
    was_unseated = locked.is_playing and member.is_queued and not member.seat
    held = locked.seats_held_by(member) if was_unseated else []
    muted = is_muted(locked.room, member)
    return {
        "number": member.number,
        "seat": member.seat,
        "can_sit": [
            position.key
            for position in (with_room if may_choose_seat(locked, member) else [])
            if position.key != own and knowledge.may_sit(member, position.key)
        ],
        "may_chat": locked.room.has_chat and not muted and knowledge.may_chat(member),
        "muted": muted,
        "lost_seat": held[-1] if held else SPECTATOR,
        "wish": member.wish,
    }


def news_by_browser(owner: Member) -> dict[int, Json]:
    """A host's old devices hear that others have let a new one in. The new one does not."""
    if not owner.vouched:
        return {}
    return {browser: {"vouched_by": owner.vouched["by"]} for browser in owner.vouched["told"]}
