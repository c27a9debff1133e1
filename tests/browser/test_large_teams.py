"""G8 on the page, and a big screen that holds a full room."""

from playwright.sync_api import expect

from rooms.bots.timing import TEAMMATE_GRACE
from rooms.models import Member, Room
from rooms.services.locking import room_locked
from rooms.services.members import MAX_MEMBERS, member_add, member_place
from tests.browser.devices import card, part, press
from tests.browser.fitting import assert_fits_phones, assert_on_screen
from tests.support.classic import ClassicMatch

TV = {"width": 1280, "height": 720}


def fill_up(room):
    """With people who have no browser, and so are away."""
    with room_locked(room.pk) as locked:
        for number in range(len(locked.members), MAX_MEMBERS):
            name = f"Wilhelmina Moore {number}" if number % 9 == 0 else f"Pupil {number}"
            member = member_add(locked, Member(), name)
            locked.update_member(member, seen_at=locked.now - TEAMMATE_GRACE)
            member_place(locked, member)


def test_a_full_room_fits_the_big_screen_and_its_host_has_the_teams_agree(devices, site):
    sockets = site.room(8)
    tv, host = devices.screen_for(sockets[0], viewport=TV), devices.beside(sockets[0])
    expect(part(tv, "arrivals").get_by_role("listitem")).to_have_count(8)
    expect(part(host, "majority-offer")).to_be_hidden()
    fill_up(Room.objects.get())
    expect(part(tv, "arrivals").get_by_role("listitem")).to_have_count(MAX_MEMBERS)
    assert_on_screen(tv, "arrivals", "invitation")
    press(host, "Yes, most must agree")
    expect(part(host, "majority-offer")).to_be_hidden()

    match = ClassicMatch(sockets)
    match.give_clue()
    me, friend, other = (each for each in sockets if each.seat == f"{match.team}-guesser")
    page, own = devices.beside(me), match.cards(match.team)
    expect(part(tv, "status")).to_contain_text("and 57 others to guess")
    card(page, own[0]).click()
    expect(part(page, "status")).to_have_text("Your turn: 2 of you must pick the same card.")
    expect(part(page, "lock")).to_be_disabled()
    friend.move("pick", card=own[0])
    other.move("pick", card=own[1])
    expect(part(card(tv, own[0]), "pick-count")).to_have_text("2")
    assert_on_screen(tv, "board", "teams", "invitation")
    part(page, "lock").click()
    expect(card(page, own[0])).to_have_attribute("data-state", "revealed")

    part(page, "end-turn").click()
    expect(part(page, "stops")).to_have_text("1")
    other.move("pick", card=own[1])
    assert_fits_phones(devices, page, "voting", "end-turn")
    part(page, "end-turn").click()
    expect(part(page, "stops")).to_be_hidden()
