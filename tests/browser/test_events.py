"""An event from its form to its podium, and a room that splits into tables."""

import re

from playwright.sync_api import expect

from rooms.models import Table
from tests.browser.devices import LAPTOP, SMALL_PHONE, part, press


def test_phones_follow_an_event_from_table_to_podium(devices, site, clock):
    host = devices.open("/events/new/")
    host.get_by_label("Your nickname").fill("Ms Rao")
    host.get_by_label("Rounds", exact=True).fill("2")
    press(host, "Create the event")
    expect(part(host, "event-status")).to_have_text("Nobody is here to play yet.")
    code = host.url.split("/")[4]
    screen = devices.open(f"/r/{code}/screen/", viewport=LAPTOP)
    press(screen, "Show the big screen")
    pupil = devices.open(f"/e/{code}/", viewport=SMALL_PHONE)
    pupil.get_by_role("button", name="Join as").click()
    expect(part(pupil, "own-news")).to_contain_text("You are in!")
    for name in ("Ben", "Cleo", "Dev"):
        site.visitor().post(f"/e/{code}/", nickname=name)

    press(host, "Start round 1")
    expect(part(pupil, "gathering")).to_contain_text("Mango")
    clock.advance(seconds=10)
    expect(pupil.locator(".card")).to_have_count(25)
    expect(part(screen, "event-tables")).to_contain_text("9 left")
    host.get_by_role("tab", name="Room").click()
    host.get_by_text("Streaming").click()
    host.get_by_label("Hide the room's code").click()
    expect(pupil).not_to_have_url(re.compile(code))
    assert code not in pupil.content()
    press(host, "Pause all")
    expect(part(pupil, "status")).to_have_text("The host has paused every table.")
    devices.inspect(host, "event-hall")

    press(host, "End the round")
    expect(part(pupil, "status")).to_contain_text("time is up")
    clock.advance(seconds=12)
    expect(part(pupil, "own-place")).to_contain_text("place")
    press(host, "End the event now")
    expect(part(screen, "podium")).to_contain_text("3 points")


def test_a_room_splits_into_tables_and_comes_back_together(devices, site):
    first, *_ = site.room(4, "duet")
    host = devices.beside(first)
    press(host, "Split into tables")
    expect(part(host, "gathering")).to_be_visible()
    devices.inspect(host, "event-table")
    host.get_by_role("link", name="See all the tables").click()
    expect(part(host, "event-tables")).to_contain_text("Tiger")
    press(host, "Back to one room")
    expect(part(host, "start")).to_be_visible()
    assert host.url.endswith(f"/r/{first.code}/")


def test_an_events_pages_are_marked_for_translation(proofreader, site, clock):
    host, *_ = site.room(4, "duet")
    host.do("split")
    clock.advance(seconds=10)
    host.until(lambda: host.room["event"]["stage"] == "playing")
    key = host.you["event"]["table"]["key"]
    proofreader.allow_code(host.code)
    proofreader.allow_code(Table.objects.get(pk=key).room.code)
    page = proofreader.open(f"/e/{host.code}/table/", visitor=host.visitor)
    expect(part(page, "round-clock")).to_be_visible()
    proofreader.visit(page, f"/e/{host.code}/?from={key}")
    expect(part(page, "side-label")).to_have_count(2)
    assert "Mango" not in part(page, "table-name").all_inner_texts()
    for _ in range(2):
        host.do("end_round", round=1)
    expect(part(page, "own-place")).to_be_visible()
    proofreader.visit(page, f"/e/{host.code}/report/", "/events/new/", "/events/rules/")
