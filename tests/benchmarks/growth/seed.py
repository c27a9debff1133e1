"""Bulk data, made inside an installation."""

from statistics import median
from time import perf_counter

from django.db import connection
from django.utils import timezone

from daily import days
from daily.models import Attempt
from daily.services.boards import board_ensure
from rooms.models import Match, Message, Participant, Room, Series
from rooms.services.schedule import rooms_due

DAYS = 10


def finish_todays_board(code):
    """For the room's host, whose daily page then shows the histogram."""
    host = Room.objects.get(code=code).host.player
    result = {"result": "won", "score": 150, "bot_score": 90, "started_at": timezone.now()}
    Attempt.objects.create(player=host, board=board_ensure(days.todays_number()), **result)


def add_history(code, matches, messages):
    """Earlier matches, three to a series, and chat."""
    room = Room.objects.get(code=code)
    members, now, current = list(room.members.all()), timezone.now(), room.match
    Match.objects.filter(pk=current.pk).update(number=current.number + matches)
    series = Series.objects.bulk_create(
        Series(room=room, number=n, target=2, winner="indigo", ended_at=now)
        for n in range(matches // 3 + 1)
    )
    same = {"room": room, "game": room.game, "state": current.state, "winner": "indigo"}
    times = {"waiting_since": now, "started_at": now, "ended_at": now}
    earlier = Match.objects.bulk_create(
        Match(number=current.number + n, series=series[n // 3], **same, **times)
        for n in range(matches)
    )
    Participant.objects.bulk_create(
        Participant(match=match, member=member, seat=member.seat, result="won")
        for match in earlier
        for member in members
    )
    Message.objects.bulk_create(
        Message(room=room, member=members[n % len(members)], text=f"Message {n}", sent_at=now)
        for n in range(messages)
    )
    Room.objects.filter(pk=room.pk).update(revision=room.revision + 1_000)


def add_attempts(count):
    """Spread evenly over the last ten boards, by players who each played them all."""
    today = days.todays_number()
    for back in range(DAYS):
        board_ensure(today - back)
    with connection.cursor() as cursor:
        cursor.execute(
            """WITH players AS (
                INSERT INTO accounts_player
                    (nickname, avatar, first_form, is_banned, app_keys_spent, created_at)
                SELECT '', '', 'bulk' || n, false, 0, now() FROM generate_series(1, %s) n
                RETURNING id)
            INSERT INTO daily_attempt (player_id, board_id, is_practice, started_at, result,
                score, bot_score, marks, solved, slug, shown_name, is_returning, is_displaced)
            SELECT id, %s - back, false, now(), 'won', (id * 7 + back) %% 40 * 5, 90, '', id %% 16,
                id || '-' || back, '', true, false
            FROM players, generate_series(0, %s) back""",
            [count // DAYS, today, DAYS - 1],
        )
        cursor.execute("VACUUM ANALYZE")


def sweep_ms():
    def once():
        start = perf_counter()
        rooms_due()
        return 1000 * (perf_counter() - start)

    return median(once() for _ in range(50))
