"""Coming back on another device: "That's me", which the host or the name's own device approves."""

import secrets

from accounts.models import MAX_NAME_LENGTH, Player
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.typed import typed_text
from games.words.names import look_alike
from rooms.locked_room import LockedRoom
from rooms.models import Claim, Member
from rooms.selectors.rooms import claim_requests_for, why_barred
from rooms.services.companions import companion_move_out

MAX_CLAIM_REQUESTS = 3


def claim_ask(locked: LockedRoom, player: Player, nickname: str) -> None:
    name = typed_text(nickname, "A nickname", MAX_NAME_LENGTH)
    people = (each for each in locked.members if each.is_person)
    member = next((each for each in people if look_alike(each.name, name)), None)
    if reason := why_barred(locked.room, player):
        raise Refusal("turned_away", reason)
    if member is None:
        raise Refusal("no_such_member", phrase("Nobody here is called %(name)s.", name=name))
    _check_knows_nothing(locked, player.pk)
    requests = claim_requests_for(member, locked.now)
    if all(request["player"] != player.pk for request in requests):
        # Both screens show the code, so that the approver can tell a friend from a stranger.
        code = str(1000 + secrets.randbelow(9000))
        request = {"player": player.pk, "code": code, "at": locked.now.timestamp()}
        locked.update_member(member, claim_requests=[*requests, request][-MAX_CLAIM_REQUESTS:])


def claim_answer(
    locked: LockedRoom, sender: Member, member: Member, code: str, *, grant: bool
) -> None:
    if sender.pk not in (member.pk, member.device_id, locked.room.host_id):
        raise Refusal("host_only", phrase("Only the host, or whoever has that name, can answer."))
    requests = claim_requests_for(member, locked.now)
    request = next((each for each in requests if each["code"] == code), None)
    if request is None:
        raise Refusal("stale", phrase("That request has been answered, or has expired."))
    locked.update_member(member, claim_requests=[each for each in requests if each != request])
    if grant and Player.objects.filter(pk=request["player"]).exists():
        _check_knows_nothing(locked, request["player"])
        if member.device_id:
            companion_move_out(locked, member, request["player"])
        else:
            Claim.objects.update_or_create(
                room=locked.room, player_id=request["player"], defaults={"member": member}
            )


def _check_knows_nothing(locked: LockedRoom, player_id: int) -> None:
    played = locked.room.members.filter(player=player_id, participations__match=locked.room.match)
    if locked.is_playing and played.exists():
        reason = phrase("That device has held another seat in this match. Try when it is over.")
        raise Refusal("seen_secrets", reason)


def claims_revoke(player: Player) -> None:
    """No other browser plays as this player any more."""
    Claim.objects.filter(member__player=player).delete()


def claims_merge(guest: Player, player: Player) -> None:
    guest.claims.exclude(room__in=player.claims.values("room")).update(player=player)
