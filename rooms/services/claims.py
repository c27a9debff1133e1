"""Coming back on another device: "That's me", which the host or the name's own device approves."""

import secrets

from accounts.models import MAX_NAME_LENGTH, Player
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.typed import typed_text
from games.words.names import look_alike
from rooms.models import Claim, Member
from rooms.selectors import knocks_at, why_barred
from rooms.services.companions import companion_move_out
from rooms.table import Table

MAX_KNOCKS = 3


def claim_ask(table: Table, player: Player, nickname: str) -> None:
    name = typed_text(nickname, "A nickname", MAX_NAME_LENGTH)
    people = (each for each in table.members if each.is_person)
    member = next((each for each in people if look_alike(each.name, name)), None)
    if reason := why_barred(table.room, player):
        raise Refusal("turned_away", reason)
    if member is None:
        raise Refusal("no_such_member", phrase("Nobody here is called %(name)s.", name=name))
    _check_knows_nothing(table, player.pk)
    knocks = knocks_at(member, table.now)
    if all(knock["player"] != player.pk for knock in knocks):
        # Both screens show the code, so that the approver can tell a friend from a stranger.
        code = str(1000 + secrets.randbelow(9000))
        knock = {"player": player.pk, "code": code, "at": table.now.timestamp()}
        table.update_member(member, knocks=[*knocks, knock][-MAX_KNOCKS:])


def claim_answer(table: Table, sender: Member, member: Member, code: str, *, grant: bool) -> None:
    if sender.pk not in (member.pk, member.device_id, table.room.host_id):
        raise Refusal("host_only", phrase("Only the host, or whoever has that name, can answer."))
    knocks = knocks_at(member, table.now)
    knock = next((each for each in knocks if each["code"] == code), None)
    if knock is None:
        raise Refusal("stale", phrase("That request has been answered, or has expired."))
    table.update_member(member, knocks=[each for each in knocks if each != knock])
    if grant and Player.objects.filter(pk=knock["player"]).exists():
        _check_knows_nothing(table, knock["player"])
        if member.device_id:
            companion_move_out(table, member, knock["player"])
        else:
            Claim.objects.update_or_create(
                room=table.room, player_id=knock["player"], defaults={"member": member}
            )


def _check_knows_nothing(table: Table, player_id: int) -> None:
    played = table.room.members.filter(player=player_id, participations__match=table.room.match)
    if table.is_playing and played.exists():
        reason = phrase("That device has held another seat in this match. Try when it is over.")
        raise Refusal("seen_secrets", reason)


def claims_merge(guest: Player, player: Player) -> None:
    guest.claims.exclude(room__in=player.claims.values("room")).update(player=player)
