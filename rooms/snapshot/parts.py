"""The four parts of a view. Each lists what its audience may know."""

from collections.abc import Iterator, Mapping

from django.db.models import prefetch_related_objects

from games.bots.players import why_bots_cannot_play
from games.rules.engine import SPECTATOR, Json, Refusal
from rooms.bots.timing import may_either_open
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member, Message
from rooms.models.chat import ROOM_CHANNEL
from rooms.models.room import NOBODY
from rooms.packs import custom_pack_name, room_pack
from rooms.selectors.devices import holder, owners, players_on
from rooms.selectors.rooms import (
    chat_channels,
    check_ready,
    claim_requests_for,
    lineup_gathered,
    matches_played,
    series_score,
    takeover_time,
    was_last_match_abandoned,
)
from rooms.selectors.seats import Bench, benches, knows_too_much, who_gives_way
from rooms.snapshot.wire import for_people

MESSAGES_SHOWN = 60


def room_part(locked: LockedRoom) -> Json:
    room = locked.room
    takeover_at = takeover_time(locked)
    present = {member.pk for member in locked.members}
    left = [each for each in locked.participants if each.member_id not in present]
    prefetch_related_objects(left, "member")
    departed = {each.member for each in left}
    return {
        "name": room.name,
        "locked": room.is_locked,
        "slow": room.is_slow,
        "quick_bots": room.has_quick_bots,
        "host": next((each.number for each in locked.members if each.pk == room.host_id), None),
        "takeover_at": takeover_at.timestamp() if takeover_at else None,
        "settings": {
            "game": room.game,
            "pack": room.pack,
            "options": {each.key: each.default for each in room.spec.options} | room.options,
            "clue_seconds": room.clue_seconds,
            "guess_seconds": room.guess_seconds,
            "series_target": room.series_target,
            "show_meanings": room.shows_meanings,
            "refuse_meanings": room.refuses_meanings,
        },
        "has_meanings": room_pack(room).has_meanings,
        "custom_pack": custom_pack_name(room),
        **for_people("no_bots", why_bots_cannot_play(room.game, room_pack(room))),
        "series": series_score(room),
        "matches_played": matches_played(room),
        "playing": locked.is_playing,
        "abandoned": room.match is None and was_last_match_abandoned(room),
        **for_people(
            "not_ready", "" if locked.is_playing else _why_not_ready(locked, locked.lineup)
        ),
        "deals": [] if locked.is_playing else _deals_on_offer(locked),
        "members": [member_entry(each) for each in (*locked.members, *sorted(departed, key=str))],
        "shared_devices": [
            [each.number for each in players_on(locked, owner)] for owner in owners(locked)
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
            for bench in benches(locked).values()
        ],
        "roster": roster(locked),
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


def roster(locked: LockedRoom) -> dict[str, list[int]]:
    """Who has held each seat of the current match, with those who hold it now last."""
    seats_now = {member.pk: member.seat for member in locked.members}
    held: dict[str, list[int]] = {seat: [] for seat in locked.seats}
    for each in sorted(locked.participants, key=lambda p: seats_now.get(p.member_id) == p.seat):
        held[each.seat].append(each.member.number)
    return held


def _deals_on_offer(locked: LockedRoom) -> list[Json]:
    """First to those who are there. If that leaves anyone out, then to them as well."""
    away = [each.number for each in locked.members if each.place and locked.is_missing(each)]
    return [_deal_entry(locked, without) for without in ([away, []] if away else [[]])]


def _deal_entry(locked: LockedRoom, without: list[int]) -> Json:
    lineup = lineup_gathered(locked, without)
    return {
        "without": without,
        "joining": sorted(lineup.keys() - locked.lineup.keys()),
        **for_people("not_ready", _why_not_ready(locked, lineup)),
    }


def _why_not_ready(locked: LockedRoom, lineup: Mapping[int, str]) -> str:
    try:
        check_ready(locked, lineup)
    except Refusal as refusal:
        return refusal.reason
    return ""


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


def match_parts(locked: LockedRoom) -> dict[str, Json | None]:
    """By seat."""
    match, game = locked.room.match, locked.game
    if match is None or game is None:
        return {SPECTATOR: None}
    public = {
        "number": match.number,
        "game": match.game,
        "board_shape": game.board_shape and game.board_shape.view(),
        "language": game.word_language,
        "step": locked.step,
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
            "channels": chat_channels(locked, seat),
            "view": game.view(seat),
            **_bots_picks(locked, match, seat),
        }
        for seat in (SPECTATOR, *locked.seats)
    }


def _bots_picks(locked: LockedRoom, match: Match, seat: str) -> Json:
    """Only for their own team: an Operator is surer of what its hand tells it."""
    if not (match.bots_picks and seat):
        return {}
    team = locked.seats[seat].team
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


def chat_parts(locked: LockedRoom) -> dict[str, list[Json]]:
    """The room's chat, alone under "" and merged with each private channel under its name."""
    latest = Message.objects.select_related("member").order_by("-pk")
    public = list(latest.filter(room=locked.room, channel=ROOM_CHANNEL)[:MESSAGES_SHOWN])
    chats = {"": public}
    for channel in {seat.private_chat for seat in locked.seats.values()} - {""}:
        private = latest.filter(match=locked.room.match, channel=channel)[:MESSAGES_SHOWN]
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
