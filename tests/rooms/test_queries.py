"""What work costs the database, however large a room grows."""

import pytest

from rooms.commands import command_run
from rooms.commands.play import Move
from rooms.models import Member
from tests.support.classic import ClassicMatch


@pytest.mark.parametrize("watchers", [0, 12])
def test_a_move_takes_three_reads_and_four_writes_whoever_watches(
    live_site, django_assert_num_queries, watchers
):
    match = ClassicMatch(live_site.room())
    audience = [live_site.visitor(f"Fan {n}").enter(match.sockets[0].code) for n in range(watchers)]
    match.give_clue()
    guesser = Member.objects.get(number=match.guesser.number)
    pick = Move(id="a", **match.guesser.move_fields("pick", card=0))
    with django_assert_num_queries(9) as queries:
        command_run(guesser.room_id, guesser.pk, pick, "")
    verbs = [query["sql"].split()[0] for query in queries.captured_queries]
    assert verbs == ["BEGIN", *["SELECT"] * 3, "INSERT", *["UPDATE"] * 3, "COMMIT"]
    for socket in (*match.sockets, *audience):
        socket.until(lambda socket=socket: socket.view["picks"])


def test_viewers_are_told_of_a_move_without_reading_the_database(site, monkeypatch):
    match = ClassicMatch(site.room())
    loads = []
    monkeypatch.setattr("rooms.live.feed._load", loads.append)
    match.give_clue()
    for socket in match.sockets:
        socket.until(lambda socket=socket: socket.view["phase"] == "guess")
    assert loads == []
