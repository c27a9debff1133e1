"""M4 in open tabs: they follow a hidden or a new code at once, and without a reload."""

from playwright.sync_api import expect

from rooms.models import Room
from tests.browser.devices import part, press
from tests.browser.fitting import assert_fits_big_screen
from tests.support.classic import CLUE, ClassicMatch
from tests.support.waiting import wait_until

TV = {"width": 1280, "height": 720}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def holds(page, code):
    return code in f"{page.evaluate('location.href')} {page.content()}".replace("-", "")


def copied(page):
    page.get_by_role("button", name="Copy the link").first.click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def open_streaming(page):
    page.get_by_role("tab", name="Room").click()
    page.get_by_text("Streaming").click()


def test_every_open_page_follows_a_hidden_code_and_a_new_one(devices, site):
    asha, ben = site.room(2)
    host, tv = devices.beside(asha, **CLIPBOARD), devices.screen_for(asha, viewport=TV)
    reader = devices.open(f"/r/{ben.code}/history/", visitor=ben.visitor)
    pages = [host, tv, reader]
    for page in pages:
        page.evaluate("window.isTheSamePage = true")
    assert all(holds(page, asha.code) for page in pages)

    open_streaming(host)
    host.get_by_label("Hide the room's code").click()
    wait_until(lambda: not any(holds(page, asha.code) for page in pages))
    devices.inspect(host, "hidden")
    assert copied(host) == f"{site.url}/r/{asha.code}/"

    press(host, "Change the room's code")
    expect(part(host, "code-changed")).to_be_visible()
    host.get_by_label("Hide the room's code").click()
    room = Room.objects.get()
    for page, path in zip(pages, ["", "screen/", "history/"], strict=True):
        expect(page).to_have_url(f"/r/{room.code}/{path}")
        expect(page.get_by_text(room.spaced_code).first).to_be_visible()
        assert not any(holds(page, old) for old in (asha.code, room.private_address))
        assert page.evaluate("window.isTheSamePage")

    host.get_by_label("Lock the room").click()
    expect(tv.get_by_text(room.spaced_code)).to_be_hidden()
    expect(tv.get_by_role("img", name="QR code")).to_be_hidden()


def test_a_watcher_follows_a_match_until_the_link_is_changed(devices, site):
    match = ClassicMatch(site.room())
    host = devices.beside(match.sockets[0])
    open_streaming(host)
    press(host, "Make a link for watching")
    field = host.get_by_label("The link for watching")
    link = field.input_value()
    watcher = devices.open(link, viewport=TV)
    expect(part(watcher, "board")).to_be_visible()
    match.give_clue()
    expect(part(watcher, "clue")).to_contain_text(CLUE.upper())
    assert_fits_big_screen(watcher)
    assert not holds(watcher, match.guesser.code)
    devices.inspect(watcher, "watching")

    press(host, "Change this link")
    expect(part(watcher, "link-ended")).to_be_visible()
    expect(field).not_to_have_value(link)
