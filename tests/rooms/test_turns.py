"""G3 and G7: turns go round, and nobody who wants to play is forgotten."""

from collections import Counter

import pytest

from tests.support.claims import leave
from tests.support.classic import ClassicMatch
from tests.support.duet import DuetMatch

CRIMSON, INDIGO = "crimson-spymaster", "indigo-spymaster"


def seated(socket, key):
    return next(each["members"] for each in socket.sync().room["seating"] if each["key"] == key)


def named(socket):
    return [each["member"] for each in socket.sync().room["next_up"]["leads"]]


def deal(socket):
    room = socket.sync().room
    return socket.ask("deal", after=room["matches_played"], without=room["deals"][0]["without"])


def lose_duet(sockets):
    match = DuetMatch(sockets)
    match.play("crimson", match.cards(crimson="black")[:1])


def test_each_teams_spymaster_goes_round_and_is_named_beforehand(site):
    host, *_ = sockets = site.room(6)
    led = []
    for _ in range(4):
        match = ClassicMatch(sockets)
        led += seated(host, CRIMSON)
        promised = named(host)
        match.win("crimson")
        assert named(host) == promised == seated(host, CRIMSON) + seated(host, INDIGO)
    assert led == [1, 2, 5, 1]


def test_the_host_can_turn_it_off_even_during_a_match(site):
    host, *_ = sockets = site.room()
    match = ClassicMatch(sockets)
    host.do("configure", rotate=False)
    match.win("crimson")
    assert (seated(host, CRIMSON), host.room["next_up"]) == ([1], None)
    assert host.ask("wish", turn="next")["code"] == "not_allowed"


def test_a_player_can_ask_to_be_next_or_pass(site):
    host, ben, _, dev, ewa, _ = sockets = site.room(6)
    match = ClassicMatch(sockets)
    assert [each.you["can_wish"] for each in (host, ben, ewa)] == ["", "pass", "next"]
    ewa.do("wish", turn="next")
    dev.do("wish", turn="pass")
    match.win("crimson")
    assert named(host) == [5, 6]


def test_in_the_lobby_a_wish_acts_at_once_but_a_chosen_seat_stands(site):
    host, ben, cleo, dev, ewa = site.room(5)
    ben.do("wish", turn="next")
    ewa.do("wish", turn="next")
    assert seated(host, CRIMSON) == [2]
    cleo.do("wish", turn="pass")
    assert seated(host, INDIGO) == [4]
    assert "Nobody else" in dev.ask("wish", turn="pass")["reason"]


def test_those_without_a_seat_come_in_for_those_who_have_played_most(site):
    host, *_ = sockets = site.room(5, "duet")
    site.visitor("Fan").enter(host.code, watch="")
    played = Counter()
    for _ in range(5):
        pair = seated(host, "crimson") + seated(host, "indigo")
        assert sorted(pair + host.room["next_up"]["resting"]) == [1, 2, 3, 4, 5]
        played.update(pair)
        lose_duet([sockets[each - 1] for each in pair])
    assert played == dict.fromkeys(range(1, 6), 2)


def test_those_whom_a_smaller_game_leaves_out_wait_their_turn(site):
    host, *_ = site.room(4)
    host.do("configure", game="duet")
    assert host.room["next_up"]["resting"] == [2, 4]


@pytest.mark.parametrize("other", ["insider", "duet", "express"])
def test_another_game_in_between_costs_nobody_their_turn_as_spymaster(site, other):
    host, *_ = sockets = site.room()
    ClassicMatch(sockets).win("crimson")
    for game in (other, "classic"):
        host.do("configure", game=game)
    assert named(host) == [2, 4]


def test_nobody_is_dealt_in_as_spymaster_until_the_lobby_shows_them_there(site):
    host, _, cleo, *_ = site.room(6)
    cleo.close()
    assert deal(host)["code"] == "not_ready"
    assert host.room["deals"][0]["stepping_up"] == [{"member": 6, "seat": INDIGO}]
    host.do("step_up", without=[3])
    assert seated(host, INDIGO) == [6]
    assert deal(host)["type"] == "ack"


def test_a_replaced_spymaster_is_told_and_is_in_the_rematch(site):
    host, _, cleo, *_ = ClassicMatch(site.room()).sockets
    cleo.close()
    host.do("add_bot", seat=INDIGO)
    back = cleo.visitor.connect(cleo.code)
    assert (back.you["lost_seat"], back.you["may_chat"]) == (INDIGO, False)
    host.do("abandon", match=1)
    assert seated(host, INDIGO) == [3]


def test_a_leavers_seat_goes_to_someone_who_is_waiting_before_a_bot(site):
    host, *_, dev = ClassicMatch(site.room()).sockets
    waiting = site.visitor("Ewa").enter(host.code)
    leave(dev)
    assert seated(host, "indigo-guesser") == [waiting.number]


def test_a_bot_keeps_a_seat_with_secrets_only_until_the_match_ends(site):
    asha, ben, cleo = site.room(3, "duet")
    asha.start()
    leave(ben)
    assert (cleo.sync().seat, cleo.you["can_sit"]) == ("", ["indigo"])
    asha.do("abandon", match=1)
    assert seated(asha, "indigo") == [3]


def test_a_bot_that_stood_in_goes_when_a_person_sits_beside_it(site):
    host, *_, dev = ClassicMatch(site.room()).sockets
    leave(dev)
    latecomer = site.visitor("Ewa").enter(host.code)
    latecomer.do("sit", seat="indigo-guesser")
    assert seated(host, "indigo-guesser") == [latecomer.number]


@pytest.mark.parametrize("is_back_in_time", [True, False])
def test_a_bot_that_stood_in_for_a_guesser_goes_once_they_are_back(site, is_back_in_time):
    host, *_, dev = sockets = site.room()
    match = ClassicMatch(sockets)
    dev.close()
    host.do("add_bot", seat="indigo-guesser")
    if is_back_in_time:
        sockets[3] = dev.visitor.connect(dev.code)
        match.win("crimson")
    else:
        host.do("abandon", match=1)
        assert seated(host, "indigo-guesser") == [4, 5]
        dev.visitor.connect(dev.code)
    assert sorted(seated(host, INDIGO) + seated(host, "indigo-guesser")) == [3, 4]


def test_anyone_suggests_a_game_and_the_deal_clears_the_count(site):
    host, ben, cleo, dev = site.room()
    for socket, game in ((ben, "insider"), (cleo, "insider"), (dev, "duet"), (dev, None)):
        socket.do("suggest", game=game)
    assert host.sync().room["suggestions"] == {"insider": [2, 3]}
    assert ben.ask("suggest", game="chess")["code"] == "bad_setting"
    host.start()
    assert host.room["suggestions"] == {}
