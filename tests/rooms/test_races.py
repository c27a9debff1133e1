"""Commands that arrive together, on SQLite. tests/stack has the same on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

from rooms.models import Match, Move
from tests.support.classic import ClassicMatch


def race(sockets, type, **fields):  # noqa: A002
    for socket in sockets:
        socket.send(type, **fields)
    return [socket.answer()["type"] for socket in sockets]


def two_tabs(socket):
    return [socket, socket.visitor.connect(socket.code)]


def test_of_two_who_claim_the_spymasters_seat_only_one_is_sent_the_key(live_site):
    match = ClassicMatch(live_site.room())
    match.at("indigo-spymaster").do("sit", seat="")
    claimants = [live_site.visitor(name).enter(match.sockets[0].code) for name in ("Yan", "Zoe")]
    answers = race(claimants, "sit", seat="indigo-spymaster")
    assert sorted(answers) == ["ack", "refusal"]
    saw_key = ["'black'" in str(claimant.sync().frames) for claimant in claimants]
    assert saw_key == [answer == "ack" for answer in answers]


def test_start_sent_twice_while_someone_joins_deals_once(live_site):
    host, guest, *_ = live_site.room()
    with ThreadPoolExecutor() as pool:
        joining = pool.submit(live_site.visitor().join, host.code)
        assert sorted(race([host, guest], "start", after=0)) == ["ack", "refusal"]
    assert joining.result().status_code == 200
    assert Match.objects.count() == 1


def test_a_doubled_lock_end_turn_or_rematch_has_one_effect(live_site):
    match = ClassicMatch(live_site.room())
    match.give_clue()
    card, tabs = match.cards(match.team)[0], two_tabs(match.guesser)
    tabs[0].move("pick", card=card)
    for action, fields in [("lock", {"card": card}), ("end_turn", {})]:
        race(tabs, "move", **tabs[0].move_fields(action, **fields))
    assert list(map(str, Move.objects.order_by("pk"))) == ["clue", "pick", "lock", "end_turn"]

    match.win("crimson")
    assert sorted(race(tabs, "start", after=1)) == ["ack", "refusal"]


def test_a_lock_that_races_the_deadline_ends_the_turn_once(live_site, clock):
    match = ClassicMatch(live_site.room(guess_seconds=15))
    match.give_clue()
    guesser, card = match.guesser, match.cards("bystander")[0]
    guesser.move("pick", card=card)
    guesser.send("move", **guesser.move_fields("lock", card=card))
    clock.advance(seconds=15)
    was_in_time = guesser.answer()["type"] == "ack"
    assert str(Move.objects.order_by("pk")[2:].get()) == ("lock" if was_in_time else "timeout")
    assert len(guesser.sync().view["turns"]) == 2
