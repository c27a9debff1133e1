"""What one device is told about itself."""

from collections.abc import Iterator

from games.rules.engine import SPECTATOR, Json
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.models.room import NOBODY
from rooms.selectors.devices import holder, owners, players_on
from rooms.selectors.rooms import (
    claim_requests_for,
)
from rooms.selectors.seats import Bench, benches, knows_too_much, who_gives_way


def you_parts(locked: LockedRoom) -> Iterator[tuple[Member, Json]]:
    """For each device, by its owner: the player whom it acts for."""
    with_room = [
        bench
        for bench in benches(locked).values()
        if not bench.is_full or who_gives_way(bench, by_host=False)
    ]
    claims = [
        {"member": member.number, "code": request["code"]}
        for member in locked.members
        for request in claim_requests_for(member, locked.now)
    ]
    shared = {
        owner: [each.number for each in players_on(locked, owner)] for owner in owners(locked)
    }
    for owner in (each for each in locked.members if not each.device_id):
        is_host = owner.pk == locked.room.host_id
        players = shared.get(owner, [owner.number])
        you = _holders_part(locked, holder(locked, owner), with_room)
        you["claims"] = [each for each in claims if is_host or each["member"] in players]
        if owner in shared:
            you["device"] = {"owner": owner.number, "players": players}
        yield owner, you


def _holders_part(locked: LockedRoom, member: Member | None, with_room: list[Bench]) -> Json:
    if member is None:
        return {"number": NOBODY, "seat": SPECTATOR, "can_sit": []}
    own = member.seat if locked.is_playing else member.place
    can_sit = [
        bench.key
        for bench in with_room
        if bench.key != own and not knows_too_much(locked, member, bench)
    ]
    return {"number": member.number, "seat": member.seat, "can_sit": can_sit}
