"""What it costs to choose a player's next challenge, among a thousand clues and a million.

python -m tests.benchmarks.challenge_choice [--clues 1000000] [--postgres URL]

The clues are copies of one row, made by SQL, and spread over the ladder's levels.
"""

import argparse
import os
from datetime import timedelta
from statistics import median
from time import perf_counter, process_time

import django

REPEATS = 200


def fill_to(total):
    """A player in the middle of the ladder finds a fifth of them in their own queue."""
    from django.db import connection
    from django.utils import timezone

    from daily.challenges.models import Challenge
    from tests.challenges.people import clue_by, guest

    first = Challenge.objects.order_by("pk").first() or clue_by(guest())
    start = timezone.now() - timedelta(days=30)
    later = {
        "sqlite": "datetime(%s, n || ' seconds')",
        "postgresql": "%s + n * interval '1 second'",
    }
    differing = {
        "slug": "'slug' || n",
        "deal": "'deal' || n",
        "level": "n %% 5",
        "listed_at": later[connection.vendor],
        # Those still on trial lie behind all the rest, where a scan would be slowest to find them.
        "counted_goes": "CASE WHEN n < 100 THEN 0 ELSE 10 END",
        "awaits_bot": "false",
    }
    columns = [each.column for each in Challenge._meta.concrete_fields if not each.primary_key]
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE numbers(n) AS"
            " (SELECT %s + 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < %s)"
            f" INSERT INTO challenges_challenge ({', '.join(columns)})"
            f" SELECT {', '.join(differing.get(each, each) for each in columns)}"
            " FROM numbers, challenges_challenge WHERE id = %s",
            [Challenge.objects.count() + 1, total, start, first.pk],
        )


def player_who_has_seen(count):
    """The worst case: all that they have seen lies at the head of their own queue."""
    from daily.challenges.ladder import next_offer
    from daily.challenges.models import Challenge, Go, LadderRecord
    from tests.challenges.people import FRUIT, guest

    record = LadderRecord.objects.create(player=guest())
    queue = Challenge.objects.filter(level=record.as_solver.level).order_by("listed_at")
    same = {"player": record.player, "picks": FRUIT, "score": 3, "is_on_ladder": True}
    Go.objects.bulk_create(
        Go(challenge_id=pk, made_at=listed_at, **same)
        for pk, listed_at in queue.values_list("pk", "listed_at")[:count]
    )
    # As their last go would have left them.
    record.add_bookmarks(next_offer(record, "en").bookmarks)
    return record


def report(clues, seen):
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from daily.challenges.ladder import next_offer

    record = player_who_has_seen(seen)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")
    figures = []
    for record.goes in (0, 1):
        took, cpu_before = [], process_time()
        for _ in range(REPEATS):
            began = perf_counter()
            next_offer(record, "en")
            took.append(perf_counter() - began)
        cpu = 1000 * (process_time() - cpu_before) / REPEATS
        with CaptureQueriesContext(connection) as queries:
            next_offer(record, "en")
        figures.append(f"{1000 * median(took):.2f} ms (CPU {cpu:.2f}, {len(queries)} queries)")
    print(f"{clues:>9,} clues, {seen:>6,} seen: from a queue {figures[0]}; a new one {figures[1]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clues", type=int, default=1_000_000)
    parser.add_argument("--postgres", metavar="URL", help="an empty database to fill")
    options = parser.parse_args()
    start_django(options.postgres)
    for clues in (1000, options.clues):
        fill_to(clues)
        for seen in (0, min(clues // 10, 20_000)):
            report(clues, seen)


def start_django(postgres=None):
    """On a throwaway SQLite database, unless given another."""
    import environ
    from django.conf import settings
    from django.core.management import call_command

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    if postgres:
        settings.DATABASES["default"] = environ.Env.db_url_config(postgres)
    django.setup()
    call_command("migrate", verbosity=0)


if __name__ == "__main__":
    main()
