"""M1: letting newcomers in one by one, by whichever way they come."""

import pytest

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from rooms.models import JoinRequest
from rooms.tasks import clean_up
from tests.support.accounts import is_shut_out, present
from tests.support.claims import answer, ask_to_claim, leave
from tests.support.push import let_news_out
from tests.support.slow import go_away, paced

WAITING = 202


@pytest.fixture
def host(site):
    return site.room(1, admission=True)[0]


def waiting(host):
    return host.sync().you["order"]["waiting"]


def admit(host, grant=True):
    host.do("admit", code=waiting(host)[0]["code"], grant=grant)


def test_a_newcomer_sees_nothing_until_they_are_let_in_and_seated(site, host):
    host.do("chat", text="Our secret")
    zed = site.visitor()
    page = zed.join(host.code)
    assert page.status_code == WAITING
    assert waiting(host)[0]["code"] in page.text
    for path in ("", "history/", "league/", "screen/", "words/"):
        page = zed.get(f"/r/{host.code}/{path}")
        assert (page.status_code, "Asha" in page.text) == (WAITING, False)
    assert zed.open_socket(host.code).close_code() == 4403
    assert present(host) == ["Asha"]

    host.do("lock_room", locked=True)
    admit(host)

    assert zed.get(f"/r/{host.code}/").status_code == 200
    socket = zed.connect(host.code)
    assert any(socket.number in each["members"] for each in socket.room["seating"])
    assert waiting(host) == []


def test_asking_again_tells_the_host_nothing_new(site, host, clock):
    zed = site.visitor()
    for name in ("Zed", "Rude"):
        zed.join(host.code, nickname=name)
    assert [each["name"] for each in waiting(host)] == ["Zed"]
    admit(host, grant=False)
    assert "did not let you in" in zed.join(host.code).text
    assert waiting(host) == []
    clock.advance(minutes=10)
    assert zed.join(host.code).status_code == WAITING


def test_one_address_can_send_only_so_many_and_one_tap_declines_them(site, host, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"join requests": (2, 1800)}
    answers = [site.visitor(f"Troll {n}").join(host.code).status_code for n in range(3)]
    assert answers == [WAITING, WAITING, 429]
    host.do("decline_all")
    assert waiting(host) == []


def test_a_request_expires_and_is_cleared_away(site, host, clock):
    zed = site.visitor()
    zed.join(host.code)
    clock.advance(minutes=30)
    assert "Nobody let you in" in zed.get(f"/r/{host.code}/").text
    clean_up()
    assert not JoinRequest.objects.exists()


def test_turning_it_off_lets_in_those_who_wait_even_with_one_name(site, host):
    for _ in range(2):
        site.visitor().join(host.code)
    host.do("configure", admission=False)
    assert present(host) == ["Asha", "Zed", "Zed 2"]


def test_someone_who_left_waits_too_and_someone_removed_cannot_ask(site):
    host, ben, cleo = site.room(3, admission=True)
    leave(ben)
    host.do("kick", member=cleo.number)
    assert ben.visitor.join(host.code).status_code == WAITING
    assert "removed you" in cleo.visitor.join(host.code).text
    assert [each["name"] for each in waiting(host)] == ["Ben"]


def test_a_tv_waits_and_is_no_way_in_for_a_person(site, host):
    tv = site.visitor()
    assert tv.post("/tv/", code=host.code).status_code == WAITING
    assert tv.open_socket(host.code, suffix="screen/").close_code() == 4403
    admit(host)
    assert tv.connect(host.code, suffix="screen/").room
    assert tv.join(host.code).status_code == WAITING
    assert is_shut_out(tv, host.code)


@pytest.mark.parametrize("by_invitation", [False, True])
def test_a_key_phone_waits_and_then_gets_the_key_if_seats_are_free(site, by_invitation):
    table = site.visitor()
    host = table.connect(table.post("/table/").url.path.split("/")[2])
    host.do("configure", admission=True, seats_by_invitation=by_invitation)
    phone = site.visitor()
    assert phone.post(f"/r/{host.code}/key/").status_code == WAITING
    admit(host)
    assert phone.connect(host.code).seat == ("" if by_invitation else "key")


def test_a_friend_inside_can_bring_nobody_in(site):
    host, ben = site.room(2)
    ben.do("add_player", name="Gran")
    host.do("configure", admission=True)
    assert ben.ask("add_player", name="Troll")["code"] == "turned_away"
    phone = ask_to_claim(site, host.code, "Gran")
    [claim] = host.sync().you["claims"]
    assert ben.ask("answer_claim", **claim, grant=True)["code"] == "host_only"
    answer(host)
    assert phone.connect(host.code).number == claim["member"]


def test_a_room_that_everyone_has_left_lets_the_next_in(site, host):
    zed = site.visitor()
    zed.join(host.code)
    leave(host)
    socket = zed.enter(host.code)
    assert socket.room["host"] == socket.number


def test_a_request_follows_a_sign_in_and_goes_with_the_players_data(site, host):
    site.visitor().join(host.code)
    account = Player.objects.create(first_form="account")
    guest_merge(JoinRequest.objects.get().player_id, account)
    assert JoinRequest.objects.get().player == account
    player_delete(account)
    assert waiting(host) == []


@pytest.mark.parametrize("page", ["", "me/"])
def test_a_host_who_is_away_is_alerted_once_that_people_wait(site, push, clock, page):
    host, _ = site.room(2, admission=True, **paced(8))
    inbox = push.subscribe(host.visitor)
    go_away(host)
    for expected in (["Someone is waiting to be let in."], []):
        site.visitor().post(f"/r/{host.code}/{page}", nickname="Ben" if page else "Zed")
        let_news_out(clock)
        assert inbox.lines() == expected


def test_those_who_asked_by_a_code_are_forgotten_when_it_is_replaced(site, host):
    site.visitor("Zed").join(host.code)
    site.visitor().post(f"/r/{host.code}/me/", nickname="Asha")
    assert waiting(host)
    assert host.you["claims"]
    host.do("new_code")
    host.do("configure", admission=False)
    assert (present(host), host.you["claims"]) == (["Asha"], [])
