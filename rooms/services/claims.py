"""Coming back on another device: "That's me", and its approval."""

import secrets
from collections.abc import Collection
from operator import attrgetter

from accounts.models import MAX_NAME_LENGTH, Player
from games.phrases import phrase
from games.rules.engine import Json, Refusal
from games.rules.typed import typed_text
from games.words.names import look_alike
from rooms.locked_room import LockedRoom
from rooms.models import Claim, Member
from rooms.selectors.claims import (
    claim_lifetime,
    claim_requests_for,
    deciders_for,
    requests_to_answer,
    vouchers_for,
)
from rooms.selectors.knowledge import Knowledge, browsers_of
from rooms.selectors.order import check_not_muted
from rooms.selectors.rooms import alias_in_play, member_for, namesake_who_left, why_barred
from rooms.services.companions import companion_move_out
from rooms.services.departures import member_depart
from rooms.services.request_alerts import request_tell
from rooms.services.sightings import sightings_note
from rooms.services.storage import ROW_BYTES

MAX_CLAIM_REQUESTS = 3
# For one member. One more takes the place of the oldest.
MAX_CLAIMS = 8
# Every change of seats reads them all.
MAX_SIGHTINGS = 300
_HELD_ANOTHER = phrase("That device has held another seat in this match. Try when it is over.")


def claim_ask(locked: LockedRoom, player: Player, nickname: str) -> None:
    room, name = locked.room, typed_text(nickname, "A nickname", MAX_NAME_LENGTH)
    member = _member_called(locked, name)
    _check_escapes_nothing(locked, player, member)
    _check_may_claim(locked, player, member)
    requests = claim_requests_for(room, member, locked.now)
    if all(request["player"] != player.pk for request in requests):
        _requests_withdraw(locked, player.pk)
        # Both screens show the code, so that the approver can tell a friend from a stranger.
        code = str(1000 + secrets.randbelow(9000))
        request = {"player": player.pk, "code": code, "at": locked.now.timestamp()}
        locked.update_member(member, claim_requests=[*requests, request][-MAX_CLAIM_REQUESTS:])
        if not requests:
            asked = deciders_for(locked, member)
            asked |= vouchers_for(room, locked.members, member, request).numbers
            request_tell(locked, map(locked.member, asked), locked.now + claim_lifetime(room))


def _member_called(locked: LockedRoom, name: str) -> Member:
    for member in locked.members:
        if member.is_person and look_alike(member.name, name):
            return member
    if namesake_who_left(locked.room, name):
        reason = phrase(
            "%(name)s has left this room. Join under that name to keep your results.", name=name
        )
        raise Refusal("no_such_member", reason)
    raise Refusal("no_such_member", phrase("Nobody here is called %(name)s.", name=name))


def _check_escapes_nothing(locked: LockedRoom, player: Player, member: Member) -> None:
    """Another name is no way out of a removal or a mute. The refusals speak to the asker."""
    if reason := why_barred(locked.room, player):
        raise Refusal("turned_away", reason)
    earlier = member_for(locked.room.members.all(), player)
    if earlier and not member.is_muted:
        check_not_muted(locked.room, earlier)


def _check_may_claim(locked: LockedRoom, player: Player, member: Member) -> None:
    is_alias = alias_in_play(locked.room.members.all(), player)
    if is_alias or not Knowledge(locked).may_claim(player.pk, member):
        raise Refusal("seen_secrets", _HELD_ANOTHER)
    if len(locked.sightings) >= MAX_SIGHTINGS:
        reason = phrase("Too many devices have joined this match. Try when it is over.")
        raise Refusal("room_full", reason)


def _requests_withdraw(locked: LockedRoom, player_id: int) -> None:
    """A browser asks for one name at a time."""
    for member in locked.members:
        kept = [each for each in member.claim_requests if each["player"] != player_id]
        if kept != member.claim_requests:
            locked.update_member(member, claim_requests=kept)


def claim_answer(
    locked: LockedRoom, sender: Member, member: Member, code: str, *, grant: bool
) -> None:
    open_to = (each for each in requests_to_answer(locked) if each[0] == member)
    request, asked = next((each[1:] for each in open_to if each[1]["code"] == code), (None, set()))
    if request is None:
        raise Refusal("stale", phrase("That request has been answered, or has expired."))
    if sender.number not in asked:
        raise Refusal("host_only", phrase("Only the host, or whoever has that name, can answer."))
    player = Player.objects.filter(pk=request["player"]).first()
    if not (grant and player):
        _requests_withdraw(locked, request["player"])
        return
    try:
        _check_escapes_nothing(locked, player, member)
    except Refusal:
        reason = phrase("That device has been muted or shut out here, so it can't take this name.")
        raise Refusal("turned_away", reason) from None
    _check_may_claim(locked, player, member)
    if sender.number in deciders_for(locked, member) or _vouch(locked, sender, member, request):
        _grant(locked, member, player.pk)


def _vouch(locked: LockedRoom, voucher: Member, host: Member, request: Json) -> bool:
    """Whether enough now have. If so, the devices that the host already has will be told."""
    needed = vouchers_for(locked.room, locked.members, host, request).needed
    request["approved_by"] = sorted({*request.get("approved_by", ()), voucher.number})
    locked.update_member(host, claim_requests=host.claim_requests)
    if len(request["approved_by"]) < needed:
        return False
    told = sorted(browsers_of(locked, host))
    locked.update_member(host, vouched={"by": request["approved_by"], "told": told})
    return True


def _grant(locked: LockedRoom, member: Member, player_id: int) -> None:
    _requests_withdraw(locked, player_id)
    meanwhile = next((each for each in locked.members if each.player_id == player_id), None)
    if meanwhile == member:
        return
    claims_drop(locked, [each for each in locked.claims if each.player_id == player_id])
    if member.device_id:
        companion_move_out(locked, member, player_id)
    if member.player_id != player_id:
        _claim_add(locked, member, player_id)
    if meanwhile:
        _give_up_other_name(locked, meanwhile, member)
    sightings_note(locked)


def _claim_add(locked: LockedRoom, member: Member, player_id: int) -> None:
    earlier = sorted(
        (each for each in locked.claims if each.member_id == member.pk), key=attrgetter("pk")
    )
    claims_drop(locked, earlier[: 1 - MAX_CLAIMS])
    locked.claims.append(Claim.objects.create(room=locked.room, member=member, player_id=player_id))
    locked.bytes_stored += ROW_BYTES


def _give_up_other_name(locked: LockedRoom, other: Member, member: Member) -> None:
    """The asker joined under another name while they waited. What they did under it is theirs."""
    if locked.room.host_id == other.pk:
        locked.update_room(host=member)
    if other.is_person:
        locked.room.members.filter(same_as=other.number).update(same_as=member.person)
        locked.update_member(other, same_as=member.person)
    member_depart(locked, other, Member.Status.LEFT)


def claim_review(locked: LockedRoom, member: Member, *, keep: bool) -> None:
    """The answer of a host's old device to the news that others have let a new one in."""
    if not member.vouched or locked.browser not in member.vouched["told"]:
        raise Refusal("not_allowed", phrase("This device has no such request to answer."))
    locked.update_member(member, vouched=None)
    if not keep:
        theirs = (each for each in locked.claims if each.member_id == member.pk)
        claims_drop(locked, [each for each in theirs if each.player_id != locked.browser])
        locked.update_room(host=member)


def claims_drop(locked: LockedRoom, claims: Collection[Claim]) -> None:
    """The sockets that they opened are closed."""
    if not claims:
        return
    Claim.objects.filter(pk__in=[each.pk for each in claims]).delete()
    locked.claims = [each for each in locked.claims if each not in claims]
    for member in locked.members:
        if any(each.member_id == member.pk for each in claims):
            locked.recheck_access(member)


def claims_revoke(player: Player) -> None:
    """No other browser plays as this player any more."""
    Claim.objects.filter(member__player=player).delete()


def claims_merge(guest: Player, player: Player) -> None:
    guest.claims.exclude(room__in=player.claims.values("room")).update(player=player)
