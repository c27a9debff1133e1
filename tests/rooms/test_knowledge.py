"""G5: what a browser has been shown in a match, it knows until the match ends."""

import pytest

from tests.support.accounts import sign_in, sign_up
from tests.support.claims import answer, ask_to_claim, claimed, leave
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound
from tests.support.sharing import shared_room, take


def add_and_hold(device, name="Gran"):
    device.do("add_player", name=name)
    device.do("pass_device", member=device.you["device"]["players"][-1])


def beside_a_bot_spymaster(site):
    (host,) = site.room(1)
    host.do("sit", seat="crimson-guesser")
    host.do("fill_with_bots")
    host.start()
    return host


def test_a_guessers_added_player_is_not_shown_the_key(site):
    host = beside_a_bot_spymaster(site)
    add_and_hold(host)
    assert host.you["can_sit"] == ["crimson-guesser", "indigo-guesser"]
    assert host.ask("sit", seat="crimson-spymaster")["code"] == "seen_secrets"
    assert host.ask("assign", member=host.number, seat="indigo-spymaster")["code"] == "seen_secrets"


def test_standing_up_while_an_added_player_reads_the_key_ends_the_guessing(site):
    host = beside_a_bot_spymaster(site)
    host.do("sit", seat="")
    add_and_hold(host)
    host.do("sit", seat="crimson-spymaster")
    host.do("drop_player", member=host.number)
    host.do("pass_device", member=1)
    assert host.ask("sit", seat="crimson-guesser")["code"] == "seen_secrets"


def test_a_spymasters_added_player_can_neither_guess_nor_chat(site):
    spymaster = ClassicMatch(site.room()).at("indigo-spymaster")
    add_and_hold(spymaster)
    assert spymaster.ask("sit", seat="indigo-guesser")["code"] == "seen_secrets"
    assert spymaster.ask("chat", text="Top left")["code"] == "muted"
    assert not spymaster.you["may_chat"]


def test_a_browser_that_claimed_the_spymaster_cannot_guess_under_another_name(site):
    match = ClassicMatch(site.room())
    phone = claimed(site, match.at("indigo-spymaster"))
    leave(phone)
    back = phone.visitor.enter(phone.code)
    assert back.ask("sit", seat="indigo-guesser")["code"] == "seen_secrets"

    match.sockets[0].do("abandon", match=1)
    back.do("sit", seat="indigo-guesser")


@pytest.mark.slow
def test_nor_by_claiming_a_guesser_or_signing_in_as_one(site):
    match = ClassicMatch(site.room())
    guesser = match.at("indigo-guesser")
    guesser = sign_up(guesser.visitor).connect(guesser.code)
    phone = claimed(site, match.at("indigo-spymaster"))
    leave(phone)
    assert "held another seat" in phone.visitor.post(f"/r/{phone.code}/me/", nickname="Dev").text

    sign_in(phone.visitor, guesser.visitor)
    assert (guesser.sync().seat, guesser.you["lost_seat"]) == ("", "indigo-guesser")


def test_a_spymaster_who_joins_again_on_a_new_device_cannot_guess(site):
    spymaster = ClassicMatch(site.room()).at("indigo-spymaster")
    leave(spymaster)
    back = site.visitor("Cleo").enter(spymaster.code)
    assert back.ask("sit", seat="indigo-guesser")["code"] == "seen_secrets"


def test_a_browser_asks_for_one_name_at_a_time(site):
    host, *_ = ClassicMatch(site.room()).sockets
    phone = ask_to_claim(site, host.code, "Cleo")
    [first] = host.sync().you["claims"]
    ask_to_claim(site, host.code, "Dev", phone)
    assert host.ask("answer_claim", **first, grant=True)["code"] == "stale"
    answer(host)
    assert phone.connect(host.code).seat == "indigo-guesser"


def test_everyone_is_told_when_the_deal_puts_rival_secrets_on_one_device(site):
    asha, ben, cleo = site.room(3)
    asha.do("add_player", name="Gran")
    ben.do("add_player", name="Pop")
    asha.start()
    assert cleo.sync().room["shared_devices"] == [[1, 4], [2, 5]]
    assert cleo.room["mixed_devices"] == [[1, 4]]


def test_those_whom_the_deal_put_on_one_device_may_sit_down_again_and_chat(site):
    device = shared_room(site, 4)
    device.start()
    take(device, "crimson-guesser").do("sit", seat="")
    device.do("sit", seat="crimson-guesser")
    device.do("chat", text="Sorry")
    assert claimed(site, device).you["device"]["players"] == [1, 2, 3, 4]


def test_a_master_who_stood_up_may_chat_again_once_the_word_is_out(site):
    game = InsiderRound(site.room(4, "insider"))
    master, solver, seat = game.master, game.insider, game.master.seat
    game.everyone("ready")
    word = game.word
    master.do("sit", seat="")
    assert (master.you["may_chat"], master.you["can_sit"]) == (False, [seat])
    solver.move("propose", text=word)
    assert master.sync().you["may_chat"]
