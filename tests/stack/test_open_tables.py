"""Pairing through two Daphnes, so that only PostgreSQL keeps it in order."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from secrets import token_hex

import httpx
import psycopg

from tests.support.waiting import PATIENCE, wait_until

VISITORS = 200
CAPACITIES = {"classic": 6, "duet": 2, "express": 4}
# Someone whose table has merged into another has left one seat for the next.
SEATS = """
    SELECT m.player_id, r.code, r.game FROM rooms_stranger s
    JOIN rooms_member m ON m.id = s.member_id JOIN rooms_room r ON r.id = m.room_id
    WHERE s.moved_to_id IS NULL AND r.id > %s
"""


def test_two_hundred_who_ask_at_once_get_one_seat_each_though_a_server_dies(stack, site):
    [(before,)] = stack.query("SELECT coalesce(max(id), 0) FROM rooms_room")
    http = site.http_client(limits=httpx.Limits(max_keepalive_connections=0))
    games = list(CAPACITIES)

    def ask(number):
        """With no cookie but the first, as a browser whose answer was lost would ask again."""
        token, daphnes = tokens[number], stack.daphnes if number % 2 else stack.daphnes[::-1]
        for daphne in daphnes:
            with suppress(httpx.TransportError):
                return http.post(
                    f"{daphne.url}/open/",
                    data={"csrfmiddlewaretoken": token, "game": games[number % len(games)]},
                    headers={"Cookie": f"csrftoken={token}"},
                    timeout=4 * PATIENCE,
                )
        return None

    tokens = [token_hex(16) for _ in range(VISITORS)]
    with ThreadPoolExecutor(VISITORS) as threads:
        asking = [threads.submit(ask, number) for number in range(VISITORS)]
        wait_until(lambda: len(stack.query(SEATS, before)) >= VISITORS // 10)
        stack.daphnes[0].kill()
    assert {each.result().status_code for each in asking} == {302}
    stack.start()

    seats = stack.query(SEATS, before)
    assert len(seats) == len({player for player, *_ in seats}) == VISITORS
    tables = Counter((code, game) for _, code, game in seats)
    assert all(people <= CAPACITIES[game] for (_, game), people in tables.items())
    # Nobody started a table while another had room.
    with_room = Counter(game for (_, game), people in tables.items() if people < CAPACITIES[game])
    assert max(with_room.values()) == 1
    for process in stack.postgres, *stack.site_processes:
        assert "deadlock" not in process.log_file.read_text()


def test_a_table_that_merges_never_waits_for_the_other_tables_lock(stack, site):
    """If it did, two that chose each other would deadlock."""

    def lone_table():
        """It is hidden from pairing, and does nothing until it is woken."""
        page = site.visitor().post("/open/", game="classic", language="de")
        [(key,)] = stack.query("SELECT id FROM rooms_room WHERE code = %s", page.url.path[3:-1])
        stack.query("UPDATE rooms_room SET due_at = NULL, wakes_at = NULL WHERE id = %s", key)
        stack.query("UPDATE rooms_opentable SET free_seats = 0 WHERE room_id = %s", key)
        return key

    def wake(key):
        stack.query("UPDATE rooms_opentable SET deals_at = now() WHERE room_id = %s", key)
        stack.query("UPDATE rooms_room SET due_at = now(), wakes_at = now() WHERE id = %s", key)

    def people_at(key):
        return len(stack.query("SELECT 1 FROM rooms_stranger WHERE table_id = %s", key))

    target, thin = lone_table(), lone_table()
    has_put_off = "SELECT 1 FROM rooms_opentable WHERE room_id = %s AND deals_at > now()"
    with psycopg.connect(stack.database_url) as database:
        database.execute("SELECT 1 FROM rooms_room WHERE id = %s FOR UPDATE", [target])
        stack.query("UPDATE rooms_opentable SET free_seats = 5 WHERE room_id = %s", target)
        wake(thin)
        wait_until(lambda: stack.query(has_put_off, thin))
        assert people_at(thin) == 1
    wake(thin)
    wait_until(lambda: people_at(target) == 2)
    assert people_at(thin) == 0
