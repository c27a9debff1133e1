import contextlib
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed

from accounts.limits import Allowance
from rooms.live.protocol import Close
from tests.support.accounts import sign_in, sign_up
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def limit(settings):
    def lower(name, most, seconds=60):
        settings.RATE_LIMITS = settings.RATE_LIMITS | {name: (most, seconds)}

    return lower


@pytest.mark.slow
def test_a_class_behind_one_address_meets_no_limit(site):
    code = site.visitor().create_room()
    for number in range(30):
        pupil = site.visitor(f"Pupil {number}")
        for typo in range(3):
            assert pupil.get("/join/", code=f"TYPO{typo}").status_code == 200
        pupil.create_room()
        socket = pupil.enter(code)
        socket.do("chat", text="Here!")
    assert len(socket.room["members"]) == 31


@pytest.mark.slow
def test_a_class_behind_one_address_signs_up_and_in(site):
    for number in range(30):
        pupil = sign_up(site.visitor(f"Pupil{number}"))
        tablet = site.visitor(pupil.name)
        assert "not correct" in sign_in(tablet, password="a slip").text
        assert "Sign out" in sign_in(tablet).text


def test_chat_is_limited_until_the_window_passes(site, clock):
    host, guest = site.room(2)
    answers = [host.ask("chat", text="Spam") for _ in range(21)]
    assert [answer.get("code") for answer in answers] == [*[None] * 20, "too_fast"]
    guest.do("chat", text="Others can still talk")
    clock.advance(seconds=10)
    host.do("chat", text="Sorry")


def test_a_socket_that_sends_too_fast_is_told_to_slow_down(site, limit):
    limit("frames", 5, seconds=3600)
    (host,) = site.room(1)
    codes = [host.ask("shuffle").get("code") for _ in range(5)]
    assert (codes[0], codes[-1]) == (None, "too_fast")


def test_a_player_has_only_so_many_sockets(site, settings):
    settings.SOCKETS_A_PLAYER = 2
    (first,) = site.room(1)
    first.visitor.connect(first.code)
    third = first.visitor.open_socket(first.code)
    assert third.close_code() == Close.TOO_MANY
    assert "too many tabs" in third.frames[0]["reason"]

    first.close()
    wait_until(lambda: first.visitor.open_socket(first.code).receive()["type"] == "view")


def test_a_full_room_says_so(site, monkeypatch):
    monkeypatch.setattr("rooms.services.members.MAX_MEMBERS", 2)
    host, _ = site.room(2)
    assert "This room is full" in site.visitor().join(host.code).text


@pytest.mark.parametrize("name", ["new rooms", "new guests"])
def test_an_address_can_make_only_so_much(site, limit, name):
    limit(name, 2)
    responses = [site.visitor().post("/new/", nickname="Bot") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert f"too many {name}" in responses[-1].text
    assert int(responses[-1].headers["Retry-After"]) <= 60


def test_a_socket_stores_against_its_address(site, limit, monkeypatch):
    monkeypatch.setattr("accounts.limits.BATCH", 1, raising=False)
    (host,) = site.room(1)
    limit("storage", 1000)
    Allowance("storage", "127.0.0.1").spend(1000)
    assert "Your network has stored too much" in host.ask("chat", text="Hello")["reason"]


def test_guessing_codes_shuts_out_the_guesser_but_not_members(site, limit):
    limit("wrong room codes", 2)
    (host,) = site.room(1)
    guesser = site.visitor()
    assert [guesser.get(f"/r/{n}/").status_code for n in "BCD"] == [404, 404, 429]
    assert guesser.get(f"/r/{host.code}/").status_code == 429
    assert host.visitor.get(f"/r/{host.code}/").status_code == 200


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 404)])
def test_only_a_trusted_proxy_can_say_who_a_visitor_is(site, limit, settings, proxies, second):
    settings.TRUSTED_PROXY_COUNT = proxies
    limit("wrong room codes", 1)
    http = site.visitor().http
    forwarded = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2"]
    responses = [http.get("/r/B/", headers={"X-Forwarded-For": each}) for each in forwarded]
    assert [response.status_code for response in responses] == [404, second, 429]


def test_a_huge_body_is_refused_before_it_is_sent(live_site, server_address):
    host, port = server_address.split(":")
    with sockets.create_connection((host, port), PATIENCE) as raw:
        raw.sendall(b"POST /new/ HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000000\r\n\r\n")
        assert raw.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_body_of_unstated_size_is_refused_once_it_is_too_large(live_site):
    response = live_site.visitor().http.post("/new/", content=(bytes(2**20) for _ in range(12)))
    assert (response.status_code, "at most 1 MB" in response.text) == (413, True)


@pytest.mark.parametrize("length", [20_000, 60_000])
def test_a_long_address_is_told_so(live_site, length):
    response = live_site.visitor().get("/r/" + "B" * length)
    assert (response.status_code, "at most 16 KB" in response.text) == (414, True)


@pytest.mark.parametrize("count", [1, 20])
def test_long_headers_are_told_so(live_site, count):
    headers = {f"X-{number}": "x" * (20_000 // count) for number in range(count)}
    response = live_site.visitor().http.get("/", headers=headers)
    assert (response.status_code, "at most 16 KB" in response.text) == (431, True)


def test_a_huge_frame_closes_the_socket_with_a_code_and_a_reason(live_site):
    (host,) = live_site.room(1)
    host.send("chat", text="x" * 100_000)
    assert host.close_code() == 1009
    assert "at most 4096 bytes" in host.connection.protocol.close_rcvd.reason


def test_a_view_may_be_larger_than_any_frame_that_a_client_may_send(live_site, clock):
    (host,) = live_site.room(1)
    for _ in range(60):
        host.do("chat", text="🎉" * 300)
        clock.advance(seconds=1)
    assert len(host.visitor.connect(host.code).chat) == 60


def test_a_client_that_never_reads_is_dropped(live_site):
    host, _ = live_site.room(2)
    for _ in range(20):
        host.do("chat", text="x" * 500)
    deaf = live_site.visitor("Deaf").enter(host.code)
    # Its library stops reading from the network once this many frames wait.
    deaf.connection.recv_messages.high, deaf.connection.recv_messages.low = 1, 0

    def is_online():
        return host.sync().room["members"][-1]["online"]

    with contextlib.suppress(ConnectionClosed):
        for _ in range(100):
            for _ in range(50):
                deaf.connection.send('{"type": "sync"}')
            if not is_online():
                break
    wait_until(lambda: not is_online(), patience=5)
    deaf.connection.close_timeout = 0
