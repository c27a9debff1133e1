"""From the home page to a running game against bots, in one step."""

from django.db import transaction

from accounts.models import Player
from games.bots.players import Strength
from rooms.models import Room
from rooms.services.bots import bots_fill_places
from rooms.services.locking import room_locked
from rooms.services.matches import match_start
from rooms.services.rooms import room_create
from rooms.services.seating import member_sit

# A newcomer gets the best of partners, and rivals who can be beaten.
RIVALS_STRENGTH: Strength = "medium"


@transaction.atomic
def room_create_with_bots(
    player: Player, nickname: str, game: str, *, turn_seconds: int | None = None, step: str = ""
) -> Room:
    """The `step` after the first is "lead", to give the clues, and then "hard", for such rivals."""
    room = room_create(player, nickname, game, turn_seconds=turn_seconds)
    with room_locked(room.pk) as locked:
        # A newcomer does best to start as a guesser: the kind of place that takes any number.
        places = room.spec.places
        place = min(places, key=lambda each: each.maximum is not None)
        if step in ("lead", "hard"):
            place = next((each for each in places if each.is_lead), place)
        member_sit(locked, locked.members[0], place.key)
        bots_fill_places(locked, team="" if room.spec.is_cooperative else place.team)
        bots_fill_places(locked, "hard" if step == "hard" else RIVALS_STRENGTH)
        locked.update_room(has_quick_bots=True)
        match_start(locked, after=0)
    return room
