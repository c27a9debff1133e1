"""A page whose socket misbehaves."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import card, guess, part
from tests.support.classic import CLUE, ClassicMatch


class Line:
    """Stands between a page and the server, with the page's timers in the test's hands."""

    def __init__(self, devices, socket):
        self.is_down = False
        self.drops = lambda frame: False
        self.dropped = []
        self.page = devices.beside(socket, before=self._tap)
        expect(part(self.page, "stage")).to_be_visible()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def wait(self, seconds):
        self.page.clock.run_for(seconds * 1000)

    def cut(self):
        self.is_down = True
        self._to_page.close()

    def until_dropped(self):
        while not self.dropped:
            self.page.evaluate("0")  # Playwright runs our handlers only during its own calls.

    def _tap(self, page):
        page.clock.install()
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, to_page):
        self._to_page = to_page
        if self.is_down:
            to_page.on_message(lambda text: None)
        else:
            to_page.connect_to_server().on_message(lambda text: self._pass_on(to_page, text))

    def _pass_on(self, to_page, text):
        if self.drops(json.loads(text)):
            self.dropped.append(text)
        else:
            to_page.send(text)


@pytest.fixture
def match(site):
    return ClassicMatch(site.room())


def test_a_dropped_update_is_made_good_within_five_seconds(devices, match):
    line = Line(devices, match.guesser)
    line.drops = lambda frame: "match" in frame and not line.dropped
    match.give_clue()
    line.until_dropped()
    expect(part(line.page, "clue")).to_be_hidden()
    line.wait(5)
    expect(part(line.page, "clue")).to_contain_text(CLUE.upper())


def test_a_lost_connection_shows_and_a_tap_made_meanwhile_arrives(devices, match):
    match.give_clue()
    line = Line(devices, match.guesser)
    line.cut()
    expect(part(line.page, "offline")).to_contain_text("Reconnecting")
    card(line.page, 3).click()

    line.is_down = False
    line.wait(1)
    expect(part(line.page, "offline")).to_be_hidden()
    expect(card(line.page, 3)).to_have_attribute("aria-pressed", "true")


def test_a_message_whose_answer_was_lost_is_not_said_twice(devices, match):
    line = Line(devices, match.guesser)
    line.drops = lambda frame: frame["type"] == "ack" and not line.dropped
    line.page.get_by_role("tab", name="Chat").click()
    for text in ("Once", "Later"):
        line.page.get_by_label("Message", exact=True).fill(text)
        line.page.keyboard.press("Enter")
        line.until_dropped()
        line.cut()
        expect(part(line.page, "offline")).to_be_visible()
        line.is_down = False
        line.wait(1)
        expect(part(line.page, "messages")).to_contain_text(text)
        expect(part(line.page, "offline")).to_be_hidden()
    assert [each["text"] for each in match.spymaster.sync().chat] == ["Once", "Later"]


def test_a_game_that_cannot_be_fetched_says_so_and_a_reload_brings_it(devices, match):
    def fail(page):
        page.route("**/classic.*.js", lambda request: request.abort())

    page = devices.beside(match.guesser, before=fail)
    expect(part(page, "unloaded")).to_be_visible()
    page.unroute("**/classic.*.js")
    page.get_by_role("link", name="Reload the page").click()
    expect(part(page, "board")).to_be_visible()
    devices.errors.clear()


def test_no_picture_waits_on_the_line_once_the_board_is_drawn(devices, match):
    page = devices.beside(match.guesser)
    expect(part(page, "board")).to_be_visible()
    drawn = page.evaluate("() => new Promise(requestAnimationFrame).then(() => performance.now())")
    match.give_clue()
    for kind in (match.team, "black"):
        index = match.cards(kind)[0]
        guess(page, index)
        expect(card(page, index)).to_have_attribute("data-kind", kind)
    expect(page.locator(".card[data-kind]")).to_have_count(25)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    late = [each["name"] for each in fetched if each["startTime"] > drawn]
    assert [url for url in late if "/art/" in url] == []


def test_a_phone_that_slept_catches_up_on_waking(devices, match, clock):
    line = Line(devices, match.at(f"{match.other_team}-guesser"))
    line.drops = lambda frame: True
    match.win(match.team)
    clock.advance(minutes=5)
    line.page.clock.fast_forward("05:00")
    line.wait(5)
    expect(part(line.page, "offline")).to_be_visible()

    line.drops = lambda frame: False
    line.wait(10)
    expect(part(line.page, "status")).to_contain_text("wins")
