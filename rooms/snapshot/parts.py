"""The four parts of a view. Each lists what its audience may know."""

from collections.abc import Iterator, Mapping

from django.db.models import prefetch_related_objects

from accounts.lookups import KEY, TEXT, Lookup
from games.bots.players import why_bots_cannot_play
from games.rules.engine import SPECTATOR, Json, Refusal
from rooms.bot_pace import may_either_open
from rooms.devices import holder, owners, players_on
from rooms.models import Match, Member, Message
from rooms.models.chat import ROOM_CHANNEL
from rooms.models.room import NOBODY
from rooms.packs import custom_pack_name, room_pack
from rooms.seats import Bench, benches, knows_too_much, who_gives_way
from rooms.selectors import (
    chat_channels,
    check_ready,
    knocks_at,
    lineup_gathered,
    matches_played,
    series_score,
    takeover_time,
    was_last_match_abandoned,
)
from rooms.snapshot.wire import for_people
from rooms.table import Table

MESSAGES_SHOWN = 60

_LATEST = Message.objects.select_related("member").order_by("-pk")
_ROOM_CHAT = Lookup(_LATEST.filter(room=KEY, channel=ROOM_CHANNEL)[:MESSAGES_SHOWN])
_PRIVATE_CHAT = Lookup(_LATEST.filter(match=KEY, channel=TEXT)[:MESSAGES_SHOWN])


def room_part(table: Table) -> Json:
    room = table.room
    takeover_at = takeover_time(table)
    present = {member.pk for member in table.members}
    left = [each for each in table.participants if each.member_id not in present]
    prefetch_related_objects(left, "member")
    departed = {each.member for each in left}
    return {
        "name": room.name,
        "locked": room.is_locked,
        "slow": room.is_slow,
        "quick_bots": room.has_quick_bots,
        "host": next((each.number for each in table.members if each.pk == room.host_id), None),
        "takeover_at": takeover_at.timestamp() if takeover_at else None,
        "settings": {
            "game": room.game,
            "pack": room.pack,
            "options": {each.key: each.default for each in room.spec.options} | room.options,
            "clue_seconds": room.clue_seconds,
            "guess_seconds": room.guess_seconds,
            "series_target": room.series_target,
        },
        "custom_pack": custom_pack_name(room),
        **for_people("no_bots", why_bots_cannot_play(room.game, room_pack(room))),
        "series": series_score(room),
        "matches_played": matches_played(room),
        "playing": table.is_playing,
        "abandoned": room.match is None and was_last_match_abandoned(room),
        **for_people("not_ready", "" if table.is_playing else _why_not_ready(table, table.lineup)),
        "deals": [] if table.is_playing else _deals_on_offer(table),
        "members": [member_entry(each) for each in (*table.members, *sorted(departed, key=str))],
        "shared_devices": [
            [each.number for each in players_on(table, owner)] for owner in owners(table)
        ],
        "seating": [
            {
                "key": bench.key,
                **for_people("label", bench.label),
                "team": bench.team,
                "side": "" if room.spec.is_cooperative else bench.team,
                "capacity": bench.capacity,
                "members": [sitter.number for sitter in bench.sitters],
            }
            for bench in benches(table).values()
        ],
        "roster": roster(table),
    }


def member_entry(member: Member) -> Json:
    return {
        "number": member.number,
        "name": member.name,
        **({"name_phrase": member.given_name.dump()} if member.given_name else {}),
        "avatar": member.face,
        "bot": member.bot,
        "screen": member.is_screen,
        "present": member.is_present,
        "online": member.is_online,
    }


def roster(table: Table) -> dict[str, list[int]]:
    """Who has held each seat of the match on the table, with those who hold it now last."""
    seats_now = {member.pk: member.seat for member in table.members}
    held: dict[str, list[int]] = {seat: [] for seat in table.seats}
    for each in sorted(table.participants, key=lambda p: seats_now.get(p.member_id) == p.seat):
        held[each.seat].append(each.member.number)
    return held


def _deals_on_offer(table: Table) -> list[Json]:
    """First to those who are there. If that leaves anyone out, then to them as well."""
    away = [each.number for each in table.members if each.place and table.is_missing(each)]
    return [_deal_entry(table, without) for without in ([away, []] if away else [[]])]


def _deal_entry(table: Table, without: list[int]) -> Json:
    lineup = lineup_gathered(table, without)
    return {
        "without": without,
        "joining": sorted(lineup.keys() - table.lineup.keys()),
        **for_people("not_ready", _why_not_ready(table, lineup)),
    }


def _why_not_ready(table: Table, lineup: Mapping[int, str]) -> str:
    try:
        check_ready(table, lineup)
    except Refusal as refusal:
        return refusal.reason
    return ""


def you_parts(table: Table) -> Iterator[tuple[Member, Json]]:
    """For each device, by its owner: the player whom it acts for."""
    with_room = [
        bench
        for bench in benches(table).values()
        if not bench.is_full or who_gives_way(bench, by_host=False)
    ]
    claims = [
        {"member": member.number, "code": knock["code"]}
        for member in table.members
        for knock in knocks_at(member, table.now)
    ]
    shared = {owner: [each.number for each in players_on(table, owner)] for owner in owners(table)}
    for owner in (each for each in table.members if not each.device_id):
        is_host = owner.pk == table.room.host_id
        players = shared.get(owner, [owner.number])
        you = _holders_part(table, holder(table, owner), with_room)
        you["claims"] = [each for each in claims if is_host or each["member"] in players]
        if owner in shared:
            you["device"] = {"owner": owner.number, "players": players}
        yield owner, you


def _holders_part(table: Table, member: Member | None, with_room: list[Bench]) -> Json:
    if member is None:
        return {"number": NOBODY, "seat": SPECTATOR, "can_sit": []}
    own = member.seat if table.is_playing else member.place
    can_sit = [
        bench.key
        for bench in with_room
        if bench.key != own and not knows_too_much(table, member, bench)
    ]
    return {"number": member.number, "seat": member.seat, "can_sit": can_sit}


def match_parts(table: Table) -> dict[str, Json | None]:
    """By seat."""
    match, game = table.room.match, table.game
    if match is None or game is None:
        return {SPECTATOR: None}
    public = {
        "number": match.number,
        "game": match.game,
        "board_shape": game.board_shape and game.board_shape.view(),
        "language": game.word_language,
        "step": table.step,
        "deadline": None if match.is_deserted or match.ended_at else game.deadline,
        "deserted": match.is_deserted,
        "nudged": match.is_nudged,
        "bot_may_open": may_either_open(match, game),
        "awaits": game.awaited,
        **for_people("bots_excuse", match.bots_excuse_phrase or match.bots_excuse),
        "outcome": outcome_entry(match),
        **({"passing_order": game.passing_order} if match.shares_devices else {}),
    }
    return {
        seat: {
            **public,
            "your_turn": seat in match.waiting_for,
            "channels": chat_channels(table, seat),
            "view": game.view(seat),
            **_bots_picks(table, match, seat),
        }
        for seat in (SPECTATOR, *table.seats)
    }


def _bots_picks(table: Table, match: Match, seat: str) -> Json:
    """Only for their own team: an Operator is surer of what its hand tells it."""
    if not (match.bots_picks and seat):
        return {}
    team = table.seats[seat].team
    return {"bots_picks": [each for each in match.bots_picks if each["team"] == team]}


def outcome_entry(match: Match) -> Json | None:
    if (outcome := match.outcome) is None:
        return None
    return {
        **for_people("summary", outcome.summary),
        "team": outcome.team,
        "draw": outcome.is_draw,
        "winners": sorted(outcome.winners),
        "recap": match.get_absolute_url(),
    }


def chat_parts(table: Table) -> dict[str, list[Json]]:
    """The room's chat, alone under "" and merged with each private channel under its name."""
    public = _ROOM_CHAT.rows(table.room.pk)
    chats = {"": public}
    for channel in {seat.private_chat for seat in table.seats.values()} - {""}:
        private = _PRIVATE_CHAT.rows(table.room.match_id or 0, text=channel)
        chats[channel] = [*public, *private]
    # A message's id stays on the server: a gap in the ids would betray a private message.
    return {
        channel: [
            {
                "member": message.member.number,
                "name": message.member.name,
                "channel": message.channel,
                "text": message.text,
                "at": message.sent_at.timestamp(),
            }
            for message in sorted(messages, key=lambda message: message.pk)
        ]
        for channel, messages in chats.items()
    }
