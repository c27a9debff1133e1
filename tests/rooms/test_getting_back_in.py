"""G4: a host who has lost their phone, and people who come back another way."""

import pytest

from tests.support.claims import answer, ask_to_claim, claimed, leave
from tests.support.classic import ClassicMatch
from tests.support.league import standings


@pytest.fixture
def slow_room(site):
    """Its host is offline."""
    sockets = site.room(clue_seconds=86400, guess_seconds=86400)
    ClassicMatch(sockets)
    sockets[0].close()
    return sockets


@pytest.mark.slow
def test_two_who_have_played_let_an_offline_host_in(site, slow_room, clock):
    host, ben, cleo, _ = slow_room
    stranger = site.visitor("Zed").enter(host.code)
    phone = ask_to_claim(site, host.code, "Asha")
    assert "two people who have played here" in phone.get(f"/r/{host.code}/me/").text
    [claim] = ben.sync().you["claims"]
    assert stranger.ask("answer_claim", **claim, grant=True)["code"] == "host_only"

    answer(ben)
    assert ben.ask("answer_claim", **claim, grant=True)["code"] == "host_only"
    assert phone.open_socket(host.code).close_code() == 4403
    clock.advance(hours=20)
    answer(cleo)
    back = phone.connect(host.code)
    assert (back.number, back.room["host"], back.seat) == (1, 1, "crimson-spymaster")


@pytest.mark.slow
def test_one_is_enough_if_there_is_only_one(site):
    host, ben = site.room(2, "duet")
    host.start()
    host.close()
    phone = ask_to_claim(site, host.code, "Asha")
    answer(ben)
    assert phone.connect(host.code).number == 1


def test_nobody_else_is_asked_while_the_host_is_online(site):
    host, ben, *_ = ClassicMatch(site.room()).sockets
    ask_to_claim(site, host.code, "Asha")
    assert ben.sync().you["claims"] == []


@pytest.mark.slow
@pytest.mark.parametrize("keep", [False, True])
def test_the_hosts_old_device_is_told_and_can_undo_it(site, slow_room, keep):
    host, ben, cleo, _ = slow_room
    phone = ask_to_claim(site, host.code, "Asha")
    answer(ben)
    answer(cleo)
    new = phone.connect(host.code)
    assert "vouched_by" not in new.you
    assert new.ask("review_claim", keep=True)["code"] == "not_allowed"
    new.do("hand_over", member=ben.number)

    old = host.visitor.connect(host.code)
    assert old.you["vouched_by"] == [2, 3]
    old.do("review_claim", keep=keep)
    assert ("vouched_by" in old.you, old.room["host"]) == (False, 2 if keep else 1)
    if keep:
        new.do("dress", avatar=new.room["members"][1]["avatar"])
    else:
        assert new.close_code() == 4503
        assert phone.open_socket(host.code).close_code() == 4403


@pytest.mark.slow
def test_an_approved_claim_replaces_the_name_that_the_asker_took_meanwhile(site):
    host, ben = site.room(2)
    phone = ask_to_claim(site, host.code)
    meanwhile = phone.enter(host.code, nickname="Ben 2")
    answer(host)
    assert phone.connect(host.code).number == ben.number
    assert meanwhile.close_code() == 4403
    assert [each["name"] for each in host.sync().room["members"]] == ["Asha", "Ben"]


@pytest.mark.slow
def test_a_name_has_at_most_so_many_other_devices(site, monkeypatch):
    monkeypatch.setattr("rooms.services.claims.MAX_CLAIMS", 2, raising=False)
    (host,) = site.room(1)
    first, second, _ = (claimed(site, host) for _ in range(3))
    assert first.visitor.open_socket(host.code).close_code() == 4403
    second.do("name_room", name="Still here")


def left_and_came_back_on_a_new_device(site):
    host, *_, dev = sockets = site.room()
    ClassicMatch(sockets).win("indigo")
    standings(host)
    leave(dev)
    sockets[3] = site.visitor("dev").enter(host.code)
    ClassicMatch(sockets).win("indigo")
    return host, dev


@pytest.mark.slow
def test_someone_who_leaves_and_joins_on_a_new_device_is_one_person_in_the_league(site):
    host, _ = left_and_came_back_on_a_new_device(site)
    assert (len(standings(host)), standings(host)["dev"][1:3]) == (4, (2, 2))


@pytest.mark.slow
def test_a_namesake_is_someone_else_if_the_first_comes_back_beside_them(site):
    host, dev = left_and_came_back_on_a_new_device(site)
    standings(host)
    dev.visitor.join(host.code, nickname="Dev P")
    assert [standings(host)[name][1] for name in ("dev", "Dev P")] == [1, 1]
