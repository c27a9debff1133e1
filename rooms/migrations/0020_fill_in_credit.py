"""Bring stored matches under today's rules of credit, and note what running ones have shown.

It reads no engine, since the engines may have changed since.
"""

from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q


def is_shared(seat: str) -> bool:
    return seat.endswith("-guesser") or seat == "key"


def marked_late(match: Any) -> list[Any]:
    """Version 1.0 did not say who came late, but a seat for one is dealt to one."""
    participants, taken = list(match.participants.order_by("pk")), set()
    for each in participants:
        if each.seat in taken and not is_shared(each.seat) and not each.is_late:
            each.is_late = True
            each.save(update_fields=["is_late"])
        taken.add(each.seat)
    return participants


def judge_again(match: Any) -> None:
    """It counts once for all who were dealt in, and for each latecomer who made a move."""
    moved, counted = set(match.moves.values_list("member_number", flat=True)), set()
    for each in marked_late(match):
        each.result = ""
        if each.member_id not in counted and (not each.is_late or each.member.number in moved):
            counted.add(each.member_id)
            has_won = each.seat in match.winning_seats
            each.result = "drawn" if match.is_draw else "won" if has_won else "lost"
        each.save(update_fields=["result"])


def sightings_in(match: Any) -> Iterator[dict[str, Any]]:
    for each in marked_late(match):
        owner = each.member.device or each.member
        guest = getattr(getattr(owner, "alias", None), "guest_id", None)
        for browser in {owner.player_id, guest, *owner.claims.values_list("player", flat=True)}:
            if browser:
                dealt_to = None if each.is_late else owner.number
                yield {"browser": browser, "seat": each.seat, "dealt_to": dealt_to}


def fill_in(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("rooms", model).objects.using(schema_editor.connection.alias)

    rows("Participant").exclude(result="").update(is_final=True)
    rows("Member").filter(place__endswith="-spymaster").update(waits_from=1)

    finished = rows("Match").filter(ended_at__isnull=False, is_abandoned=False)
    changed_hands = Q(participants__result="") | Q(participants__is_late=True)
    keys = set(finished.exclude(game="table").filter(changed_hands).values_list("pk", flat=True))
    rooms = set()
    for key in keys:
        match = finished.defer("state").get(pk=key)
        judge_again(match)
        rooms.add(match.room_id)

    for key in list(rows("Season").values_list("pk", flat=True)):
        season = rows("Season").get(pk=key)
        people = season.tally.get("same_as", {})
        # A closed season keeps its table. An open one is counted again, so that History agrees.
        kept = {} if season.through is None and season.room_id in rooms else season.tally
        season.tally = {**kept, "same_as": people, "merged": people}
        season.save(update_fields=["tally"])

    running = rows("Match").filter(ended_at=None).exclude(room__members__bot="daily").defer("state")
    for key in list(running.values_list("pk", flat=True)):
        match = running.get(pk=key)
        for sighting in sightings_in(match):
            match.sightings.create(**sighting)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0019_turns_and_sightings")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
