"""Clocks and calls for someone who is not looking at the board."""

import re
import time

from playwright.sync_api import expect

from tests.browser.devices import press
from tests.support.classic import ClassicMatch

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


def test_phones_ten_minutes_fast_and_slow_show_the_same_countdown(devices, site, clock):
    match = ClassicMatch(site.room(clue_seconds=3600))
    clock.advance(minutes=29, seconds=1)

    for socket, skew in zip(match.sockets, (600, -600), strict=False):
        page = devices.beside(
            socket, before=lambda page, skew=skew: page.clock.set_system_time(time.time() + skew)
        )
        expect(page.locator(".stage").get_by_text("30:5").first).to_be_visible()


def test_a_turn_shows_in_the_title_and_sounds_unless_muted(devices, site):
    match = ClassicMatch(site.room())
    quiet, loud = pages = [
        devices.beside(match.guesser, before=lambda page: page.add_init_script(COUNT_TONES))
        for _ in range(2)
    ]
    press(quiet, "Sound and buzz")
    loud.get_by_role("tab", name="Chat").click()  # A browser allows sound only after a tap.
    assert "Your turn" not in loud.title()

    match.give_clue()

    for page in pages:
        expect(page).to_have_title(re.compile("^Your turn!"))
    loud.wait_for_function("() => tones > 0")
    assert (quiet.evaluate("tones"), loud.evaluate("tones")) == (0, 2)
