"""The big screen is never a player."""

import pytest

from daily.selectors import room_today
from rooms.models import Member, Room
from tests.support.waiting import wait_until


def television(site, code):
    tv = site.visitor()
    assert tv.post("/tv/", code=code.lower()).url.path == f"/r/{code}/screen/"
    return tv.connect(code, suffix="screen/")


@pytest.mark.parametrize("page", ["screen/", "history/?page=2", ""])
def test_a_code_as_people_write_it_leads_to_the_same_page(site, page):
    [host] = site.room(1)
    for written in (Room.objects.get().spaced_code, host.code.lower()):
        assert host.visitor.get(f"/r/{written}/{page}").url == f"{site.url}/r/{host.code}/{page}"


def test_televisions_join_by_a_code_with_no_name_and_take_no_seat(site):
    [host] = site.room(1)
    television(site, host.code)
    by_link = site.visitor()
    assert 'name="nickname"' not in by_link.get(f"/r/{host.code}/screen/").text
    by_link.post(f"/r/{host.code}/screen/")

    assert [each["screen"] for each in host.sync().room["members"]] == [False, True, True]
    assert [number for position in host.room["seating"] for number in position["members"]] == [1]
    assert "only watch" in host.ask("assign", member=2, seat="crimson-guesser")["reason"]
    assert "only watch" in host.ask("hand_over", member=2)["reason"]


def test_a_television_has_no_players_socket_and_never_inherits_the_room(site):
    [host] = site.room(1)
    tv = television(site, host.code)
    assert tv.visitor.open_socket(tv.code).close_code() == 4403

    host.send("leave")
    tv.until(lambda: tv.room["host"] is None)
    assert tv.ask("take_over")["code"] == "not_allowed"
    latecomer = site.visitor().enter(tv.code)
    assert latecomer.room["host"] == latecomer.number


def test_a_host_whose_only_page_is_the_big_screen_can_be_replaced(site, clock):
    host, guest = site.room(2)
    host.visitor.connect(host.code, suffix="screen/")
    host.close()
    wait_until(lambda: guest.sync().room["takeover_at"])
    clock.advance(seconds=61)
    guest.do("take_over")


def test_the_host_can_remove_a_television_and_lock_others_out(site):
    [host] = site.room(1)
    tv = television(site, host.code)
    host.do("kick", member=2)
    assert tv.close_code() == 4403
    host.do("lock_room", locked=True)
    assert "This room is locked" in site.visitor().post("/tv/", code=host.code).text
    assert "No room has that code" in site.visitor().post("/tv/", code="nonsense").text


def test_the_host_of_a_locked_room_can_let_one_television_in(site, clock):
    host, guest = site.room(2)
    host.do("lock_room", locked=True)

    def is_turned_away():
        return (
            "Its host can let a big screen in" in site.visitor().post("/tv/", code=host.code).text
        )

    assert is_turned_away()
    assert guest.ask("invite_screen")["code"] == "host_only"
    host.do("invite_screen")
    assert "This room is locked" in site.visitor().join(host.code).text
    assert "Show the big screen" in site.visitor().get(f"/r/{host.code}/screen/").text
    tv = television(site, host.code)
    assert is_turned_away()
    assert tv.visitor.post("/tv/", code=host.code).url.path.endswith("/screen/")
    host.do("invite_screen")
    clock.advance(minutes=5)
    assert is_turned_away()


def test_a_television_has_no_row_in_the_rooms_daily_table(site):
    [host] = site.room(1)
    for visitor in (host.visitor, television(site, host.code).visitor):
        visitor.post("/daily/play/")
    assert [row.name for row in room_today(Room.objects.get(code=host.code))] == ["Asha"]


def test_a_laptop_that_was_the_television_can_join_to_play(site):
    [host] = site.room(1)
    laptop = television(site, host.code).visitor
    assert "Your nickname" in laptop.get(f"/r/{host.code}/").text
    assert laptop.enter(host.code).you["number"] == 2
    assert Member.objects.values_list("name", "is_screen", "place").get(number=2) == (
        "Zed",
        False,
        "crimson-guesser",
    )


@pytest.mark.parametrize("page", ["history", "words", "screen"])
def test_joining_on_the_way_to_another_page_takes_no_seat(site, page):
    [host] = site.room(1)
    site.visitor().post(f"/r/{host.code}/{page}/", nickname="Zed")
    assert Member.objects.values_list("place", "is_queued").get(name="Zed") == ("", False)
