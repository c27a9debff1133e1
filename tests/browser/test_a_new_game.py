"""A game that the site has never heard of, with one line in the registry and no other change."""

import re
from io import BytesIO

import pytest
from django.template.autoreload import reset_loaders
from PIL import Image, ImageColor
from playwright.sync_api import expect

from games.rules.registry import GAMES
from rooms.images.drawing import OTHER_FILL
from rooms.models import Member
from tests.browser.devices import card, part, press
from tests.lanterns.game import Lanterns
from tests.support.bots import game, let_bots_play

LANTERN_FILL = "rgb(242, 182, 50)"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "lanterns", Lanterns)
    reset_loaders()  # Templates keep the markup that lists the games.
    yield
    reset_loaders()


def cards_in_each_row(page):
    expect(card(page, 0)).to_be_visible()
    tops = page.locator(".card").evaluate_all("(cards) => cards.map((each) => each.offsetTop)")
    return [tops.count(top) for top in sorted(set(tops))]


def test_it_is_played_through_to_its_recap(devices, site):
    asha, ben = devices.gather(2, "Lanterns")
    part(asha, "start").click()
    assert cards_in_each_row(asha) == [3, 3]
    expect(part(asha, "board")).to_have_accessible_name(re.compile("2 rows of 3"))
    card(asha, 1).focus()
    asha.keyboard.press("ArrowDown")
    expect(card(asha, 4)).to_be_focused()

    shadow, lantern = map(game().key.index, ("shadow", "lantern"))
    card(asha, shadow).click()
    expect(card(ben, shadow)).to_have_accessible_name(re.compile("a shadow, revealed"))
    expect(part(ben, "announcer")).to_contain_text("a shadow")
    devices.inspect(ben, "playing")
    card(ben, lantern).click()
    expect(part(asha, "status")).to_have_text("Both win: the lantern is found.")

    address = part(asha, "recap").get_attribute("href")
    recap = devices.open(address)
    expect(part(recap, "status")).to_have_text("Both win: the lantern is found.")
    expect(card(recap, lantern)).to_have_css("background-color", LANTERN_FILL)
    assert cards_in_each_row(recap) == [3, 3]
    devices.inspect(recap, "recap")

    picture = Image.open(BytesIO(site.visitor().get(f"{address}picture.png").content))
    colours = {colour: count for count, colour in picture.getcolors(2**24)}
    assert colours[ImageColor.getrgb(OTHER_FILL)] > 0.05 * picture.width * picture.height


def test_its_rules_lead_to_a_game_with_a_bot_for_a_partner(devices, clock):
    page = devices.open("/rules/lanterns/")
    page.get_by_role("link", name="Play Lanterns").click()
    press(page, "Play now with bots")
    expect(part(page, "status")).to_have_text("Your turn: flip a card.")
    assert Member.objects.exclude(bot="").get().bot == "hard"  # A rival would be weaker.

    card(page, game().key.index("shadow")).click()
    let_bots_play(clock, lambda: game().step == 2)
    expect(page.locator('.card[data-state="revealed"]')).to_have_count(2)
