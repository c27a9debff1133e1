"""What a hall, a table and a room that could split add to their views. See docs/events.md."""

from games.phrases import phrase
from games.rules.engine import Json
from games.rules.lineups import PASS
from rooms.events.controls import PLAYING
from rooms.events.points import places_by
from rooms.events.progress import table_entry
from rooms.events.selectors import has_outgrown_its_game, plays, why_no_round
from rooms.hooks import Views
from rooms.locked_room import LockedRoom
from rooms.models import Event, Member, RoomKind, Table
from rooms.selectors.order import keeps_order, may_choose_seat
from rooms.snapshot.wire import for_people

# With more members, telling everyone of everyone's coming and going would swamp a school's network.
CROWD = 40
# Nobody's low place is shown to the others.
PLACES_SHOWN, STANDINGS_SHOWN = 3, 12


def private_room_views(locked: LockedRoom, views: Views) -> None:
    views.room["can_split"] = has_outgrown_its_game(locked)


def table_views(table: LockedRoom, views: Views) -> None:
    rows = Table.objects.select_related("event").defer("event__progress", "event__standings")
    row = rows.get(room=table.room)
    event = row.event
    deals_at = event.ends_at if event.stage == Event.Stage.GATHERING else row.deals_at
    views.room |= {
        "takeover_at": None,
        "next_up": None,
        "large_team": False,
        "event": _event_entry(event)
        | {
            "table": table_entry(row),
            "deals_at": deals_at.timestamp() if deals_at else None,
            "counts": table.room.match_id is None or table.room.match_id == row.match_id,
        },
    }
    for you in views.you.values():
        you |= {"can_sit": [], "can_wish": ""}


def hall_views(hall: LockedRoom, views: Views) -> None:
    event, room = Event.objects.get(hall=hall.room), views.room
    at_tables = {number for table in event.progress for number in table["online"]}
    for entry in room["members"]:
        entry["online"] |= entry["number"] in at_tables
    standings = _standings(hall, event)
    room |= {"seating": _seating(hall, event), "large_team": False}
    room["event"] = _event_entry(event) | {
        "tables": event.progress,
        "standings": [
            each
            for index, each in enumerate(standings)
            if each["points"] and (each["place"] <= PLACES_SHOWN or index < STANDINGS_SHOWN)
        ],
        **for_people("not_ready", "" if event.is_in_a_round else why_no_round(hall)),
    }
    if hall.room.kind == RoomKind.HALL and not room["helpers"]:
        room["takeover_at"] = None

    members = {each.number: each for each in hall.members}
    tables = {number: table for table in event.progress for number in table["members"]}
    own_standing = {each["member"]: each for each in standings}
    for owner, you in views.you.items():
        table = tables.get(owner.number)
        you["event"] = {
            "table": table and {name: table[name] for name in _TOLD_OF_OWN_TABLE},
            "standings": [own_standing[n] for n in _on_device(owner, you) if n in own_standing],
        }
        you |= _choices(hall, members.get(you["number"], owner))
        you["may_chat"] &= not event.is_in_a_round
    if len(members) > CROWD:
        _abridge(hall, views)


_TOLD_OF_OWN_TABLE = "key", "name", "name_phrase", "picture", "finished"


def _event_entry(event: Event) -> Json:
    ends_at, paused_at = event.ends_at, event.paused_at
    return {
        "stage": event.stage,
        "round": event.round,
        "rounds": max(event.rounds, event.round),  # The host may play more than were planned.
        "minutes": event.minutes,
        "ends_at": ends_at.timestamp() if ends_at and not paused_at else None,
        "paused": paused_at is not None,
        "announcement": event.announcement,
    }


def _standings(hall: LockedRoom, event: Event) -> list[Json]:
    """Of those who are still here, the best first."""
    members = {each.number: each for each in hall.members}
    counted = [each for each in event.standings if each["member"] in members]
    places = places_by({each["member"]: each["points"] for each in counted})
    return [
        each | {"name": member.name, "avatar": member.face, "place": places[member.number]}
        for each in sorted(counted, key=lambda each: (-each["points"], each["member"]))
        for member in [members[each["member"]]]
    ]


def _seating(hall: LockedRoom, event: Event) -> list[Json]:
    """In the shape of a lobby's, so that `sit` and `assign` work as they do there."""
    seated = {number for table in event.progress for number in table["members"]}
    waiting = [each.number for each in hall.members if plays(each) and each.number not in seated]
    position = {"team": "", "side": "", "capacity": None}
    return [
        {"key": PLAYING, **for_people("label", phrase("Playing")), "members": waiting, **position},
        *(
            {"key": each["key"], "label": each["name"], "label_phrase": each["name_phrase"]}
            | {"members": each["members"], **position}
            for each in event.progress
        ),
    ]


def _choices(hall: LockedRoom, member: Member) -> Json:
    may_play = member.is_person and not plays(member) and may_choose_seat(hall, member)
    has_leads = plays(member) and any(place.is_lead for place in hall.room.spec.places)
    return {"can_sit": [PLAYING] if may_play else [], "can_wish": PASS if has_leads else ""}


def _on_device(owner: Member, you: Json) -> list[int]:
    numbers: list[int] = you["device"]["players"] if "device" in you else [owner.number]
    return numbers


def _abridge(hall: LockedRoom, views: Views) -> None:
    """All but the host, helpers and screens are told only of those, and of their own device."""
    room = views.room
    entries = {each["number"]: each for each in room["members"]}
    staff = [each.number for each in hall.members if keeps_order(hall.room, each)]
    positions = {number: each for each in room["seating"] for number in each["members"]}
    for owner, you in views.you.items():
        if owner.number in staff or owner.is_screen:
            continue
        own = _on_device(owner, you)
        position = positions.get(owner.number, room["seating"][0])
        views.own_rooms[owner] = {
            "members": [entries[number] for number in (*staff, *own)],
            "seating": [position | {"members": [n for n in own if n in positions]}],
            "shared_devices": [own] if own[1:] else [],
        }
    own_fields = "members", "seating", "shared_devices"
    views.brief_room = {name: value for name, value in room.items() if name not in own_fields}
    views.brief_room["event"] = room["event"] | {"tables": []}
