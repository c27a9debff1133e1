"""Playing Classic through its page."""

from playwright.sync_api import expect

from tests.browser.devices import part, press
from tests.support.classic import CLUE


def open_cards(spymaster, kind):
    cards = spymaster.locator(f'.card[data-kind="{kind}"][data-state="open"]')
    return [int(each.get_attribute("data-key")) for each in cards.all()]


def team_on_turn(page):
    expect(part(page, "stage")).to_be_visible()
    return part(page, "banner").get_attribute("data-team")


def give_clue(spymaster, number, word=CLUE):
    spymaster.get_by_label("Your clue").fill(word)
    spymaster.get_by_label("How many cards").select_option(number)
    press(spymaster, "Give clue")
