"""The pages around the games."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE, part, press
from tests.support.classic import ClassicMatch

MOST_BYTES = 150_000
MOST_ADDRESSES = 37  # The form, the room at the same address and the socket make it 40 requests.
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""

every_size = pytest.mark.parametrize(
    "viewport", [SMALL_PHONE, LAPTOP], ids=lambda size: str(size["width"])
)


@every_size
def test_a_strangers_pages(devices, site, viewport):
    (host,) = site.room(1)
    page = devices.open(viewport=viewport)
    paths = {
        "home": "/",
        "new": "/new/",
        "rules": "/rules/classic/",
        "invited": f"/r/{host.code}/",
        "wrong-code": "/join/?code=nonsense",
        "missing": "/nowhere/",
    }
    for name, path in paths.items():
        page.goto(path)
        devices.inspect(page, name)
    devices.errors[:] = [each for each in devices.errors if "status of 404" not in each]


@every_size
def test_a_members_pages(devices, site, viewport):
    sockets = site.room(series_target=1)
    host = sockets[0]
    page = devices.open(f"/r/{host.code}/history/", visitor=host.visitor, viewport=viewport)
    devices.inspect(page, "empty-history")
    host.do("name_room", name="Friday night")
    sockets[1].do("chat", text="One more?")
    ClassicMatch(sockets).win("indigo")
    for name, path in {"history": page.url, "home": "/"}.items():
        page.goto(path)
        devices.inspect(page, name)

    page.get_by_role("link", name="Friday night").click()
    expect(part(page, "series-won")).to_contain_text("Indigo")
    for tab in ("Log", "Chat", "Players", "Room"):
        page.get_by_role("tab", name=tab).click()
        devices.inspect(page, tab.lower())


def test_chat_below_a_phones_lobby_is_counted_and_one_tap_away(devices, site):
    host, guest = site.room(2)
    page = devices.beside(host, viewport=SMALL_PHONE)
    guest.do("chat", text="Ready?")
    expect(part(page, "to-chat")).to_have_text("Chat 1")
    devices.inspect(page, "unread")
    part(page, "to-chat").click()
    expect(page.get_by_text("Ready?")).to_be_in_viewport()
    expect(part(part(page, "to-chat"), "unread")).to_be_hidden()


def test_the_host_runs_the_room_from_its_page(devices, site):
    host, guest, leaver = site.room(3)
    page, leavers_page = devices.beside(host), devices.beside(leaver)
    page.get_by_role("tab", name="Room").click()
    page.get_by_label("Lock the room").click()
    guest.until(lambda: guest.room["locked"])

    page.get_by_role("tab", name="Players").click()
    people = part(page, "people")
    people.get_by_text("Cleo").click()
    press(page, "Mute, rename or remove")
    press(page, "Remove from the room")
    expect(leavers_page.locator("main")).to_contain_text("The host removed you")
    people.get_by_text("Ben").click()
    press(page, "Make host")
    guest.until(lambda: guest.room["host"] == guest.number)
    expect(part(page, "shuffle")).to_be_hidden()
    devices.errors[:] = [each for each in devices.errors if "status of 403" not in each]


@pytest.mark.parametrize("locale", ["en", "hi", "ar"])  # The last two have the largest catalogues.
@pytest.mark.parametrize(("game", "players"), [("classic", 4), ("express", 2), ("insider", 4)])
def test_a_first_visit_to_a_room_is_light(devices, site, game, players, locale):
    host, *_ = site.room(players, game)
    host.start()
    asked = set()
    page = devices.open(
        f"/r/{host.code}/",
        locale=locale,
        before=lambda page: page.on("request", lambda sent: asked.add(sent.url)),
    )
    page.wait_for_load_state("networkidle")  # It fetches the room's files ahead.
    joining = page.evaluate(TRANSFERRED)
    page.locator("[name=nickname]").fill("Zed")
    page.keyboard.press("Enter")
    expect(part(page, "stage")).to_be_visible()
    first = page.evaluate(TRANSFERRED)
    print(f"A first visit to {game} in {locale} transferred {joining + first} bytes")
    assert joining + first < MOST_BYTES
    assert len(asked) <= MOST_ADDRESSES, sorted(asked)
    page.goto(page.url)
    expect(part(page, "stage")).to_be_visible()
    assert page.evaluate(TRANSFERRED) < (joining + first) / 3


def test_a_first_visit_to_the_home_page_is_light_and_asks_no_other_host(devices, site):
    asked = []
    page = devices.open(before=lambda page: page.on("request", lambda sent: asked.append(sent.url)))
    page.wait_for_load_state("networkidle")
    size = page.evaluate(TRANSFERRED)
    print(f"The home page transfers {size:,} bytes.")
    assert 0 < size < MOST_BYTES
    assert [url for url in asked if not url.startswith(site.url)] == []
