"""Who is waited for, and whose deeds are whose, while people come and go."""

import socket as tcp

from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound
from tests.support.waiting import wait_until


def take_over_seat(site, leaver):
    seat = leaver.seat
    leaver.send("leave")
    leaver.close_code()
    latecomer = site.visitor("Late").enter(leaver.code)
    latecomer.do("sit", seat=seat)
    return latecomer


def test_a_latecomer_is_not_credited_with_the_leavers_question_solve_or_vote(site):
    game = InsiderRound(site.room(4, "insider"))
    master, insider, (leaver, other) = game.master, game.insider, game.commoners
    game.everyone("ready")
    leaver.move("ask", text="Is it red?")
    master.move("name_solver", seat=leaver.seat)
    game.everyone("call_vote")
    leaver.move("vote", seat=insider.seat)
    latecomer = take_over_seat(site, leaver)
    assert latecomer.view["you"]["vote"] is None

    for voter, suspect in ((master, insider), (other, insider), (insider, other)):
        voter.move("vote", seat=suspect.seat)
    view = latecomer.sync().view
    credited = view["log"][0]["player"], view["solve"]["player"], view["reveal"]["voters"]
    assert credited[:2] == (leaver.number, leaver.number)
    assert credited[2][latecomer.seat] == leaver.number


def test_a_leavers_unsealed_vote_goes_with_them(site, clock):
    game = InsiderRound(site.room(4, "insider"))
    insider, (leaver, _) = game.insider, game.commoners
    game.open_ballot()
    leaver.move("vote", seat=insider.seat, draft=True)
    latecomer = take_over_seat(site, leaver)
    clock.advance(seconds=30)
    latecomer.until(lambda: latecomer.view["reveal"])
    assert set(latecomer.view["reveal"]["votes"].values()) == {None}


def test_insider_awaits_only_the_master_and_the_final_guesser(site):
    game = InsiderRound(site.room(5, "insider", options={"final_guesser": True}))
    master = game.master
    assert master.match["awaits"] == [[master.seat]]
    game.everyone("ready")
    assert master.sync().match["awaits"] == [[master.seat], [master.view["guesser"]]]
    master.move("name_solver", seat=master.view["guesser"])
    assert master.match["awaits"] == []


def test_a_phone_that_vanishes_without_closing_its_socket_goes_offline(live_site, monkeypatch):
    monkeypatch.setattr("config.server.transport.SILENCE_CHECK_SECONDS", 0.5)
    [host] = live_site.room(1)
    ben = live_site.visitor("Ben")
    ben.join(host.code)
    address = live_site.url.removeprefix("http://")
    handshake = [
        f"GET /ws/v1/r/{host.code}/ HTTP/1.1",
        f"Host: {address}\r\nOrigin: {live_site.url}\r\nUpgrade: websocket\r\nConnection: Upgrade",
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13",
        f"Cookie: sessionid={ben.http.cookies['sessionid']}\r\n\r\n",
    ]
    with tcp.create_connection(address.split(":")) as silent:
        silent.sendall("\r\n".join(handshake).encode())
        host.until(lambda: [each["online"] for each in host.room["members"]] == [True, True])
        host.until(lambda: [each["online"] for each in host.room["members"]] == [True, False])


def test_a_won_series_gives_way_to_a_new_target(site):
    match = ClassicMatch(site.room(series_target=1))
    match.win("crimson")
    match.sockets[0].do("configure", series_target=3)
    assert wait_until(lambda: match.sockets[0].room["series"]["target"] == 3)


def test_a_recap_names_its_players_and_leads_only_members_back_to_the_room(site):
    match = ClassicMatch(site.room())
    match.win("crimson")
    host = match.sockets[0]
    own, public = (
        each.get(host.match["outcome"]["recap"]).text for each in (host.visitor, site.visitor())
    )
    assert "<bdi>Cleo</bdi></dd>" in public
    assert (host.code in own, host.code in public) == (True, False)
