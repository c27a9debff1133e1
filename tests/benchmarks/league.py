"""What a league's page costs at 100 matches and at 1,000, on an embedded server."""

import os
import statistics
import time
from random import Random

import django

SIZES = 100, 1000
PEOPLE = 8
VIEWS = 200


def play(room_id, rng):
    """One match of Classic between shuffled teams, through the site's own services."""
    from rooms.selectors.rooms import matches_played
    from rooms.services.locking import room_locked
    from rooms.services.matches import match_start
    from rooms.services.play import game_move
    from rooms.services.seating import places_shuffle

    with room_locked(room_id) as locked:
        places_shuffle(locked)
        match_start(locked, after=matches_played(locked.room))
    with room_locked(room_id) as locked:
        while locked.is_playing:
            game = locked.game
            mover = next(each for each in locked.members if game.waits_for(each.seat))
            card = rng.choice(game.unrevealed)
            clue = [{"type": "clue", "word": "zebrawood", "number": 2}]
            guess = [{"type": name, "card": card} for name in ("pick", "lock")]
            for action in clue if game.phase == "clue" else guess:
                game_move(locked, mover, step=locked.step, action=action)


def milliseconds(client, path):
    began = time.process_time()
    assert client.get(path).status_code == 200
    return 1000 * (time.process_time() - began)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from rooms.models import Room

    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    print("| matches | first view | median view |\n| --- | --- | --- |")
    for size in SIZES:
        host, rng = Client(), Random(size)
        path = host.post("/new/", {"nickname": "Host"}).url
        for number in range(1, PEOPLE):
            Client().post(path, {"nickname": f"Friend {number}"})
        room = Room.objects.latest("pk")
        Room.objects.filter(pk=room.pk).update(series_target=3)
        for _ in range(size):
            play(room.pk, rng)
        first, *rest = (milliseconds(host, f"{path}league/") for _ in range(1 + VIEWS))
        print(f"| {size:,} | {first:,.0f} ms | {statistics.median(rest):.0f} ms |")


if __name__ == "__main__":
    main()
