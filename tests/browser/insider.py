"""Playing Insider in a browser."""

from playwright.sync_api import expect

from games.rules.insider.typed import MAX_WORD_LENGTH
from tests.browser.devices import part

LONGEST_WORD = "W" * MAX_WORD_LENGTH


def expect_phase(pages, phase):
    for page in pages:
        expect(part(page, "round")).to_have_attribute("data-phase", phase)
