"""Double taps on forms, far from the site. With scripts off, the server gets both copies."""

import time

import pytest
from playwright.sync_api import expect

from accounts.models import User
from rooms.models import Room
from tests.support.accounts import PASSWORD, device_link, room_codes, sign_up
from tests.support.slow_line import SlowLine

ROUND_TRIP = 0.6
# The second tap comes before the first has arrived, before its answer has, and after that.
TAPS = [(0.15, False), (0.45, False), (0.9, False), (0.45, True)]


@pytest.fixture(params=TAPS, ids=lambda each: f"{each[0]}s-{'scripts' if each[1] else 'bare'}")
def tap_twice(request, devices, site):
    """Fills in a page's form and taps its button twice. Returns the page, which has moved on."""
    gap, has_scripts = request.param

    def tap_twice(visitor, path, button, **fields):
        page = devices.open(path, visitor=visitor, java_script_enabled=has_scripts)
        start = page.goto(line.url + path).url
        for name, value in fields.items():
            page.locator(f"input[name={name}]:visible").first.fill(value)
        target = page.get_by_role("button", name=button, exact=True)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        for pause in (gap, 0):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            time.sleep(pause)
        expect(page).not_to_have_url(start)
        page.wait_for_load_state()
        return page

    with SlowLine(site.url, ROUND_TRIP) as line:
        yield tap_twice
        # Before the line goes, or what they are still fetching would fail.
        devices.closing.close()


def rooms_of(page, site):
    export = page.context.request.get(f"{site.url}/accounts/export/").json()
    return {room["code"] for room in export.get("rooms", [])}


@pytest.fixture
def guest(site):
    guest = site.visitor("Asha")
    guest.code = guest.create_room()
    return guest


def test_sign_up(site, guest, tap_twice):
    page = tap_twice(guest, "/accounts/signup/", "Sign up", email="a@b.org", password1=PASSWORD)

    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    assert (User.objects.count(), rooms_of(page, site)) == (1, {guest.code})


def test_sign_in(site, guest, tap_twice):
    sign_up(site.visitor("Own"))

    page = tap_twice(
        guest, "/accounts/login/", "Sign in", login="own@example.org", password=PASSWORD
    )

    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    assert rooms_of(page, site) == {guest.code}


def test_move_here(site, guest, tap_twice):
    page = tap_twice(None, device_link(guest), "Move here")

    assert (rooms_of(page, site), room_codes(guest)) == ({guest.code}, set())


def test_create(site, tap_twice):
    page = tap_twice(None, "/", "Create a room", nickname="Asha")

    code = Room.objects.get().code
    assert (page.url.split("/")[-2], rooms_of(page, site)) == (code, {code})
