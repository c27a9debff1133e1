"""What seating a visitor costs beside 20 open tables, and beside 2,000.

python -m tests.benchmarks.open_tables.pairing_cost [--stack]

It runs on SQLite in a throwaway folder or, with --stack, on a throwaway PostgreSQL and Redis.
"""

import os
import secrets
import statistics
import sys
import time

import django
from django.core.management import call_command

SIZES = 20, 2000
VISITORS = 60
GAME = "duet"


def add_tables(count):
    """Each with one person and a free seat, so that every one of them is a candidate."""
    from django.utils import timezone

    from accounts.models import Player
    from rooms.codes import new_code
    from rooms.models import Member, OpenTable, Room, Stranger

    now = timezone.now()
    players = Player.objects.bulk_create(
        Player(first_form=secrets.token_hex()) for _ in range(count)
    )
    rooms = Room.objects.bulk_create(
        Room(kind="open", code=new_code(), game=GAME, used_at=now) for _ in players
    )
    tables = OpenTable.objects.bulk_create(
        OpenTable(room=room, pool=f"{GAME} en live", free_seats=1, rank=1, people_online=1)
        for room in rooms
    )
    seated = {"number": 1, "name": "Cat 008", "place": "crimson", "is_online": True}
    members = Member.objects.bulk_create(
        Member(room=room, player=player, seen_at=now, **seated)
        for room, player in zip(rooms, players, strict=True)
    )
    Stranger.objects.bulk_create(
        Stranger(member=member, table=table, network=secrets.token_hex(16), arrived_at=now)
        for member, table in zip(members, tables, strict=True)
    )


def newcomer():
    """Returns the act of seating them, as the home page's main button does."""
    from accounts.models import Player
    from rooms.open_tables.joining import table_join
    from rooms.open_tables.selectors import best_pool

    player = Player.objects.create(first_form=secrets.token_hex())
    return lambda: table_join(player, best_pool(player, "en"), secrets.token_hex(16))


def measure():
    from django.db import connection

    from rooms.models import OpenTable

    for size in SIZES:
        add_tables(size - OpenTable.objects.filter(free_seats__gt=0).count())
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
        times = []
        for _ in range(VISITORS):
            add_tables(1)
            seat = newcomer()
            began = time.perf_counter(), time.process_time()
            seat()
            times.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        wall, cpu = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(f"{connection.vendor}, {size} tables: {wall:.1f} ms, and {cpu:.1f} ms of CPU here")


def main():
    if "--stack" in sys.argv:
        from tests.stack.harness import ROOT, Stack

        with Stack(daphnes=1) as stack:
            for process in stack.site_processes:
                process.stop()
            script = f"from {__spec__.name} import measure; measure()"
            stack.environment["PYTHONPATH"] = str(ROOT)
            print(stack.manage("shell", "--no-imports", "--command", script), end="")
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    measure()


if __name__ == "__main__":
    main()
