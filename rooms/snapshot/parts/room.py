"""What everyone in a room may know of it."""

from games.bots.players import why_bots_cannot_play
from games.rules.engine import Json
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.packs import custom_pack_name, room_pack
from rooms.selectors.devices import owners, players_on
from rooms.selectors.knowledge import Knowledge
from rooms.selectors.order import helpers_among
from rooms.selectors.rooms import (
    matches_played,
    series_score,
    takeover_time,
    was_last_match_abandoned,
)
from rooms.selectors.seats import has_large_team, positions
from rooms.snapshot.parts.lobby import deals_on_offer, next_up, suggestions, why_not_ready
from rooms.snapshot.wire import for_people


def room_part(locked: LockedRoom) -> Json:
    room = locked.room
    takeover_at = takeover_time(locked)
    present = {member.pk for member in locked.members}
    departed = {each.member for each in locked.participants if each.member_id not in present}
    return {
        "kind": room.kind,
        "name": room.name,
        "locked": room.is_locked,
        "code_hidden": room.hides_code,
        "watch_link": room.watch_key is not None,
        "links_version": room.links_version,
        "slow": room.is_slow,
        "quick_bots": room.has_quick_bots,
        "host": next((each.number for each in locked.members if each.pk == room.host_id), None),
        "helpers": [each.number for each in helpers_among(room, locked.members)],
        "takeover_at": takeover_at.timestamp() if takeover_at else None,
        "settings": {
            "game": room.game,
            "pack": room.pack,
            "options": {each.key: each.default for each in room.spec.options} | room.options,
            "clue_seconds": room.clue_seconds,
            "guess_seconds": room.guess_seconds,
            "series_target": room.series_target,
            "chat": room.has_chat,
            "filter": room.has_filter,
            "admission": room.needs_admission,
            "seats_by_invitation": room.seats_by_invitation,
            "majority": room.needs_majority,
            "rotate": room.rotates,
            "show_meanings": room.shows_meanings,
            "refuse_meanings": room.refuses_meanings,
        },
        "large_team": has_large_team(locked),
        "has_meanings": room_pack(room).has_meanings,
        "custom_pack": custom_pack_name(room),
        **for_people("no_bots", why_bots_cannot_play(room.game, room_pack(room))),
        "series": series_score(room),
        "matches_played": (played := matches_played(room)),
        "playing": locked.is_playing,
        "abandoned": played > 0 and room.match is None and was_last_match_abandoned(room),
        **for_people(
            "not_ready", "" if locked.is_playing else why_not_ready(locked, locked.lineup)
        ),
        "deals": [] if locked.is_playing or room.is_hall else deals_on_offer(locked),
        "next_up": next_up(locked),
        "suggestions": suggestions(locked),
        "members": [member_entry(each) for each in (*locked.members, *sorted(departed, key=str))],
        "shared_devices": [
            [each.number for each in players_on(locked, owner)] for owner in owners(locked)
        ],
        "mixed_devices": [
            [each.number for each in players] for players in Knowledge(locked).mixed_devices()
        ],
        "seating": [
            {
                "key": position.key,
                **for_people("label", position.label),
                "team": position.team,
                "side": "" if room.spec.is_cooperative else position.team,
                "capacity": position.capacity,
                "members": [sitter.number for sitter in position.sitters],
            }
            for position in positions(locked).values()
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
