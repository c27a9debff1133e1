from dataclasses import replace
from random import Random

import pytest

from games.rules.duet import Duet
from tests.support.audience import Audience, who_can_tell
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.express import ExpressMatch


def key(seed):
    """Card 0 is always an agent, and card 1 a bystander."""
    rest = ["green"] * 8 + ["bystander"] * 12 + ["black"] * 3
    return ("green", "bystander", *Random(seed).sample(rest, len(rest)))


def played_with(site, monkeypatch, crimson=1, indigo=2, meant=(0,)):
    """All that each seat receives in a turn each way. Only cards 0 and 1 are tapped."""
    audience = Audience(site, site.room(2, "duet"))
    keys = {"crimson": key(crimson), "indigo": key(indigo)}
    audience.deal(monkeypatch, Duet, lambda game: replace(game, keys=keys))
    audience.move("crimson", "clue", word=CLUE, number=1, meant=meant)
    for card in range(25):
        for seat in ("crimson", "indigo", ""):
            assert audience.at(seat).try_move("lock", card=card)["type"] == "refusal"
    audience.guess("indigo", 0)
    audience.guess("indigo", 1)
    audience.move("indigo", "clue", word=CLUE, number=1)
    audience.guess("crimson", 1)
    return audience.received()


@pytest.mark.parametrize(
    ("difference", "seat"),
    [({"crimson": 3}, "crimson"), ({"indigo": 3}, "indigo"), ({"meant": (5,)}, "crimson")],
    ids=["crimson-key", "indigo-key", "cards-meant"],
)
def test_a_secret_reaches_only_its_own_player(site, monkeypatch, difference, seat):
    one, other = played_with(site, monkeypatch), played_with(site, monkeypatch, **difference)
    assert who_can_tell(one, other) == {seat}


def test_whoever_has_seen_one_key_cannot_take_the_other_seat(site):
    match = DuetMatch(site.room(2, "duet"))
    for socket in match.sockets:
        socket.do("sit", seat="")
    assert match.crimson.ask("sit", seat="indigo")["code"] == "seen_secrets"


def test_the_chat_stays_open(site):
    match = DuetMatch(site.room(2, "duet"))
    match.crimson.do("chat", text="Back in a minute")
    assert [message["text"] for message in match.indigo.sync().chat] == ["Back in a minute"]


def test_a_clue_and_a_miss_cost_one_turn_even_if_the_lock_is_sent_twice(site):
    match = DuetMatch(site.room(2, "duet"))
    miss = match.cards(crimson="bystander")[0]
    match.crimson.move("clue", word=CLUE, number=1)
    match.indigo.move("pick", card=miss)
    lock = match.indigo.move_fields("lock", card=miss)
    assert [match.indigo.ask("move", **lock)["type"] for _ in range(2)] == ["ack", "refusal"]
    assert match.crimson.sync().view["turns_left"] == 8


def test_each_timeout_costs_a_turn_and_sudden_death_gets_one_countdown(site, clock):
    match = DuetMatch(site.room(2, "duet", clue_seconds=30, guess_seconds=60))
    player = match.crimson
    for left in reversed(range(9)):
        clock.advance(seconds=30)
        player.until(lambda left=left: player.view["turns_left"] == left)
    deadline = clock.now().timestamp() + 60
    clock.advance(seconds=10)
    player.guess(match.cards(indigo="green")[0])
    assert (player.sync().view["phase"], player.match["deadline"]) == ("sudden_death", deadline)

    clock.advance(seconds=50)
    player.until(lambda: player.match["outcome"])
    assert "time ran out" in player.match["outcome"]["summary"]


def test_a_room_switches_game_between_matches_and_nobody_rejoins(site):
    host, _ = pair = site.room(2, "duet", series_target=3)
    duet = DuetMatch(pair)
    duet.play("crimson", duet.cards(crimson="black")[:1])
    assert host.sync().room["series"]["wins"] == {"crimson": 0, "indigo": 0}

    host.do("configure", game="express")
    express = ExpressMatch(pair)
    express.lose()

    host.do("configure", game="classic")
    four = [*pair, *(site.visitor(name).enter(host.code) for name in ("Cleo", "Dev"))]
    ClassicMatch(four).win(express.second)
    assert host.sync().room["series"]["wins"] == {express.first: 0, express.second: 2}

    host.do("configure", game="duet")
    assert DuetMatch(four).crimson.view["turns_left"] == 9
    assert sorted(socket.seat for socket in four) == ["", "", "crimson", "indigo"]
