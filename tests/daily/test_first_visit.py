"""What pressing Play costs, since at midnight thousands do."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from daily.models import Attempt
from rooms.models import Room


def test_a_guest_and_their_game_are_stored_in_one_commit(client, transactional_db, static_files):
    client.get("/daily/")
    with CaptureQueriesContext(connection) as queries:
        client.post("/daily/play/")

    statements = [query["sql"] for query in queries]
    together = " ".join(statements[: statements.index("COMMIT")])
    for table in ("accounts_player", "rooms_room", "rooms_member", "rooms_match", "daily_attempt"):
        assert f'INSERT INTO "{table}"' in together
    assert len(statements) <= 36


def test_a_banned_player_is_told_so_and_nothing_is_left_behind(site):
    visitor = site.visitor()
    visitor.create_room()
    Player.objects.update(is_banned=True)

    assert "You have been banned" in visitor.post("/daily/play/").text
    assert (Attempt.objects.count(), Room.objects.count()) == (0, 1)
