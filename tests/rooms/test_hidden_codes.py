"""M4: a room can hide its code, and replace it."""

import json
import re

import pytest
from django.contrib import admin

from config.logs import redact
from rooms.models import Room
from tests.support.classic import ClassicMatch
from tests.support.slow import go_away, let_time_pass, paced

PAGES = ["", "screen/", "history/", "league/", "league/1/", "words/", "key/", "me/"]


def holds(text, code):
    return code in text.replace("-", "").upper()


def the_room():
    return Room.objects.get()


def television(site, code):
    tv = site.visitor()
    tv.post("/tv/", code=code)
    return tv


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "table"])
def test_a_hidden_code_is_in_no_page_address_link_or_frame(site, game):
    host, *_ = sockets = site.room(4 if game == "classic" else 1, game)
    tv, paths = television(site, host.code), [f"/r/{host.code}/{page}" for page in PAGES]
    if game == "classic":
        ClassicMatch(sockets).win("crimson")
        paths += [host.match["outcome"]["recap"], "/", "/accounts/profile/"]
    host.do("hide_code", hidden=True)

    pages = [*map(host.visitor.get, paths), tv.get(paths[0]), tv.get(paths[1])]
    for page in pages:
        assert page.status_code == 200
        assert not holds(f"{page.url} {page.text}", host.code), page.url
        assert "qr.svg" not in page.text, page.url
    assert not holds(json.dumps(host.frames), host.code)
    for address in (host.code, the_room().address):
        assert host.visitor.get(f"/r/{address}/qr.svg").status_code == 404


def test_a_player_can_fetch_a_hidden_invitation_and_it_lets_a_friend_in(site):
    host, guest = site.room(2)
    tv = television(site, host.code)
    host.do("hide_code", hidden=True)
    address = the_room().address
    link = guest.visitor.get(f"/r/{address}/invitation/").json()["link"]
    assert link == f"{site.url}/r/{host.code}/"
    assert not holds(tv.get(f"/r/{address}/invitation/").text, host.code)

    friend = site.visitor()
    assert "Your nickname" in friend.get("/join/", code=link).text
    assert address not in friend.get(f"{link}me/").text
    assert friend.join(host.code).url.path == f"/r/{address}/"
    assert friend.connect(address).room["code_hidden"]


@pytest.mark.slow
@pytest.mark.parametrize("command", [{"type": "hide_code", "hidden": True}, {"type": "new_code"}])
def test_the_address_on_a_stream_or_an_old_code_leads_a_stranger_nowhere(site, command):
    [host] = site.room(1)
    host.do(**command)
    seen = the_room().private_address or host.code
    stranger = site.visitor()
    stranger.create_room()
    code = Room.objects.earliest("pk").code
    for page in [*PAGES, "qr.svg", "key/qr.svg", "invitation/"]:
        path = f"/r/{seen}/{page}"
        for answer in (stranger.get(path), stranger.post(path, nickname="Troll")):
            assert (answer.status_code, answer.history) == (404, []), page
            assert not holds(answer.text, code)
    assert "No room has that code" in stranger.get("/join/", code=seen).text
    assert "No room has that code" in stranger.post("/tv/", code=seen).text
    assert stranger.open_socket(seen).close_code() == 4403
    assert len(host.sync().room["members"]) == 1


@pytest.mark.slow
def test_members_follow_every_change_by_any_address_that_they_were_given(site):
    host, guest = site.room(2)
    given = {host.code}
    for hidden in (True, False, True, False):
        host.do("hide_code", hidden=hidden)
        host.do("new_code")
        room = the_room()
        given |= {room.code, room.address}
        assert room.get_absolute_url() in guest.visitor.get("/").text
    assert len(given) == 6
    for address in given:
        page = guest.visitor.get(f"/r/{address}/history/", page=2)
        assert page.url == f"{site.url}/r/{room.code}/history/?page=2"
        assert guest.visitor.connect(address).number == guest.number
    guest.do("chat", text="Still here")
    assert site.visitor().enter(room.code).chat


def test_a_form_that_was_opened_under_the_old_code_is_still_heard(site):
    [host] = site.room(1)
    host.do("new_code")
    answer = host.visitor.post(f"/r/{host.code}/words/", text="zebrawood")
    assert (answer.request.method, answer.url.path) == ("POST", f"/r/{the_room().code}/words/")


@pytest.mark.slow
def test_someone_who_was_removed_is_told_so_and_never_learns_the_new_code(site):
    host, troll, *_ = sockets = site.room()
    troll.do("chat", text="Hello")
    ClassicMatch(sockets).win("crimson")
    recap = host.match["outcome"]["recap"]
    host.do("kick", member=troll.number)
    host.do("new_code")
    assert "The host removed you" in troll.visitor.get(f"/r/{troll.code}/").text
    for path in (f"/r/{troll.code}/", recap, "/", "/accounts/profile/", "/accounts/export/"):
        assert not holds(troll.visitor.get(path).text, the_room().code), path
    assert holds(troll.visitor.get("/accounts/export/").text, troll.code)


def test_an_alert_does_not_show_a_hidden_code(site, push, clock):
    match = ClassicMatch(site.room(**paced(8)))
    host, spymaster, guesser = match.sockets[0], match.spymaster, match.guesser
    host.do("hide_code", hidden=True)
    inbox = push.subscribe(guesser.visitor)
    go_away(guesser)
    spymaster.move("clue", word="zebrawood", number=1)
    let_time_pass(clock, minutes=1)
    assert the_room().private_address in str(inbox.messages)
    assert not holds(str(inbox.messages), host.code)


def test_the_big_screen_of_a_locked_room_shows_no_code_or_qr(site):
    [host] = site.room(1)

    def shown():
        page = host.visitor.get(f"/r/{host.code}/screen/").text
        return holds(re.sub(r"<[^>]*>", "", page), host.code), "qr.svg" in page

    assert shown() == (True, True)
    host.do("lock_room", locked=True)
    assert shown() == (False, False)


def test_only_the_host_changes_these(site):
    _, guest = site.room(2)
    assert guest.ask("hide_code", hidden=True)["code"] == "host_only"
    for command in ("new_code", "new_watch_link", "end_watch_link"):
        assert guest.ask(command)["code"] == "host_only"


def test_logs_leave_out_private_addresses_and_watch_links(site):
    [host] = site.room(1)
    host.do("hide_code", hidden=True)
    host.do("new_watch_link")
    room = the_room()
    assert redact(f"/r/{room.address}/ /w/{room.watch_key}/") == "/r/<code>/ /w/<code>/"


def test_an_operator_finds_a_room_by_any_link_that_was_seen_on_a_stream(site):
    [host] = site.room(1)
    site.room(1)
    host.do("hide_code", hidden=True)
    host.do("new_code")
    host.do("new_watch_link")
    room, search = Room.objects.earliest("pk"), admin.site.get_model_admin(Room).get_search_results
    for path in (f"/r/{host.code}/", room.get_absolute_url(), f"/w/{room.watch_key}/"):
        assert list(search(None, Room.objects.all(), site.url + path)[0]) == [room]
