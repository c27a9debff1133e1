"""G8 in a room: who counts as a guesser who is there."""

import pytest

from rooms.bots.timing import TEAMMATE_GRACE
from rooms.services.schedule import rooms_due
from tests.support.classic import ClassicMatch
from tests.support.slow import go_away, let_time_pass, paced


def guessing(site, **settings):
    """A match in which three guessers have their clue, and a card of theirs."""
    match = ClassicMatch(site.room(8, **settings))
    match.give_clue()
    team = [each for each in match.sockets if each.seat == f"{match.team}-guesser"]
    return match, team, match.cards(match.team)[0]


def test_the_host_can_ask_for_a_majority_in_the_middle_of_a_turn_and_stop_asking(site):
    match, (one, *_), card = guessing(site)
    one.move("pick", card=card)
    match.sockets[0].do("configure", majority=True)
    assert one.try_move("lock", card=card)["code"] == "no_majority"
    match.sockets[0].do("configure", majority=False)
    one.move("lock", card=card)


def test_a_teammate_who_reloads_still_counts_for_a_while(site, clock):
    _, (one, two, three), card = guessing(site, majority=True)
    three.do("sit", seat="")
    one.move("pick", card=card)
    go_away(two)
    assert one.try_move("lock", card=card)["code"] == "no_majority"
    let_time_pass(clock, seconds=TEAMMATE_GRACE.seconds)
    assert one.sync().view["actions"]["lock"] == {"card": [card]}
    assert rooms_due() == []


def test_the_majority_is_of_those_who_are_there(site, clock):
    _, (one, two, three), card = guessing(site, majority=True)
    one.move("pick", card=card)
    go_away(two)
    let_time_pass(clock, seconds=TEAMMATE_GRACE.seconds)
    assert one.sync().view["majority"]["needed"] == 2
    three.do("sit", seat="")
    assert one.sync().view["actions"]["lock"] == {"card": [card]}
    two.visitor.connect(two.code)
    assert "lock" not in one.sync().view["actions"]


def test_in_a_slow_game_those_who_are_offline_still_count(site):
    _, (one, two, three), _ = guessing(site, majority=True, **paced(8))
    go_away(two)
    go_away(three)
    assert one.sync().view["majority"]["needed"] == 2


def test_the_clock_locks_the_card_with_most_picks_and_that_can_end_the_match(site, clock):
    match, (one, *_), _ = guessing(site, majority=True, guess_seconds=30)
    one.move("pick", card=match.cards("black")[0])
    clock.advance(seconds=30)
    one.until(lambda: one.match["outcome"])
    assert not one.sync().room["playing"]


@pytest.fixture
def three_on_one_device(site):
    match, (one, two, _), card = guessing(site, majority=True)
    for name in ("Yan", "Zoe"):
        one.do("add_player", name=name)
        match.sockets[0].do("assign", member=one.room["members"][-1]["number"], seat=two.seat)
    one.do("pass_device", member=one.you["device"]["owner"])
    return one, card


def test_a_shared_device_can_pick_for_all_its_guessers_at_once(three_on_one_device):
    device, card = three_on_one_device
    device.move("pick", card=card)
    assert "lock" not in device.view["actions"]
    device.do("move", **device.move_fields("pick", card=card), together=True)
    device.move("lock", card=card)
    device.do("move", **device.move_fields("end_turn"), together=True)
    assert device.view["turns"][0]["ending"] == "stopped"


@pytest.mark.parametrize(("game", "is_offered"), [("express", True), ("insider", False)])
def test_a_team_is_large_from_its_fifth_guesser(site, game, is_offered):
    host, *_ = site.room(8, game)
    assert not host.room["large_team"]
    host.do("add_player", name="Zoe")
    assert host.room["large_team"] == is_offered
