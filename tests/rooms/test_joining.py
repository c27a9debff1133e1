from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import Player
from rooms.live.protocol import Close
from rooms.models import Room


def names(socket):
    return [member["name"] for member in socket.sync().room["members"]]


def test_a_nickname_is_all_it_takes_to_make_a_room(site):
    (host,) = site.room(1)
    assert names(host) == ["Asha"]
    assert host.room["host"] == host.number


def test_looking_around_makes_no_guest(site):
    code = site.visitor().create_room()
    stranger = site.visitor()
    for path in ("/", "/new/", f"/r/{code}/", "/rules/classic/"):
        assert stranger.get(path).status_code == 200
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    "as_typed",
    [str.lower, " {} ".format, lambda code: f"{code[:5]}-{code[5:]}", "https://a.b/r/{}/?x".format],
)
def test_a_code_works_however_it_is_typed(site, as_typed):
    code = site.visitor().create_room()
    assert site.visitor().get("/join/", code=as_typed(code)).url.path == f"/r/{code}/"


def test_a_link_in_lower_case_leads_to_the_room(site):
    code = site.visitor().create_room()
    assert site.visitor().get(f"/r/{code.lower()}/").url.path == f"/r/{code}/"


def test_an_unknown_code_is_named_as_the_problem(site):
    visitor = site.visitor()
    assert visitor.get("/r/BBBBBBBBBB/").status_code == 404
    assert "No room has that code" in visitor.get("/join/", code="BBBBB").text


def test_a_code_collision_leaves_the_old_room_alone(site, monkeypatch):
    (host,) = site.room(1)
    monkeypatch.setattr("rooms.services.rooms.new_code", iter([host.code, "B" * 10]).__next__)
    assert site.visitor().create_room() == "B" * 10
    assert names(host) == ["Asha"]


@pytest.mark.parametrize("nickname", ["", "   ", "\u200b", "\u3164", "\u202e\u2800"])
def test_a_blank_name_is_refused(site, nickname):
    response = site.visitor().post("/new/", nickname=nickname)
    assert "can&#x27;t be blank" in response.text
    assert not Room.objects.exists()


def test_join_sent_twice_gives_one_seat_and_no_error(live_site):
    (host,) = live_site.room(1)
    guest = live_site.visitor("Ben")
    token = guest.form_token()
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda _: guest.join(host.code, csrfmiddlewaretoken=token), "12"))
    assert all('data-part="lobby"' in page.text for page in pages)
    assert names(host) == ["Asha", "Ben"]


def test_a_name_that_looks_the_same_is_taken_and_a_real_joiner_is_kept(site):
    (host,) = site.room(1)
    for twin in (*(f"Asha{unseen}" for unseen in "\u200d\u200c\u3164\ufe0f\u2800"), "\u0410sha"):
        assert "already called" in site.visitor(twin).join(host.code).text, ascii(twin)
    joined = ["علی\u200cرضا", "👩\u200d🚀"]
    for name in joined:
        site.visitor(name).join(host.code)
    assert names(host) == ["Asha", *joined]


def test_another_players_name_does_not_give_their_seat(site):
    (host,) = site.room(1)
    impostor = site.visitor("ASHA")
    assert "already called ASHA" in impostor.join(host.code).text
    assert impostor.open_socket(host.code).close_code() == Close.NOT_A_MEMBER


def test_newcomers_are_seated_where_they_are_needed(site):
    host, *_ = site.room(5)
    assert [len(position["members"]) for position in host.room["seating"]] == [1, 2, 1, 1]
    assert host.room["not_ready"] == ""


def test_someone_who_only_watches_takes_no_seat(site):
    (host,) = site.room(1)
    watcher = site.visitor().enter(host.code, watch="")
    assert all(watcher.number not in position["members"] for position in watcher.room["seating"])


def test_a_late_joiner_watches_until_they_sit(site):
    host, *_ = site.room()
    host.start()
    late = site.visitor().enter(host.code)
    assert late.seat == ""
    assert late.you["can_sit"] == ["crimson-guesser", "indigo-guesser"]
    late.do("sit", seat="indigo-guesser")
    assert late.seat == "indigo-guesser"


def test_the_room_shows_who_is_online(site):
    host, guest = site.room(2)
    second_tab = guest.visitor.connect(host.code)
    guest.close()
    assert [member["online"] for member in host.sync().room["members"]] == [True, True]
    second_tab.close()
    host.until(lambda: not host.room["members"][1]["online"])


def test_the_qr_code_is_a_picture(site):
    visitor = site.visitor()
    response = visitor.get(f"/r/{visitor.create_room()}/qr.svg")
    assert response.headers["Content-Type"] == "image/svg+xml"
    assert "<path" in response.text
