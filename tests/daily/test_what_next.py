"""A result leads on to something, and reads the same wherever it is shown."""

import re

import pytest
from django.contrib.staticfiles import finders

from daily.marks import MARKS
from games.words.packs import built_in_pack
from tests.daily.players import reckless


def missed(page):
    return re.findall(r'action="/daily/([\d-]+)/practice/"', page.partition("missed board")[0])[-1]


@pytest.mark.slow
def test_the_grid_has_the_symbols_of_the_shared_text(asha):
    asha.win()
    grid = re.search(r'<ol class="marks".*?</ol>', asha.page(), re.DOTALL)[0]
    pictures = (re.findall(r"openmoji/(\w+)\.svg", row) for row in grid.split("<li>")[1:])
    rows = ["".join(chr(int(code, 16)) for code in row) for row in pictures]
    assert rows == asha.share_text().splitlines()[2:-2]
    assert all(finders.find(f"openmoji/{mark.picture}.svg") for mark in MARKS.values())


def test_a_loss_to_the_black_chit_is_shared_without_a_cards_word(asha):
    asha.lose()
    headline = asha.share_text().splitlines()[1]
    assert headline == "Lost by one wrong guess ❌ (me 0, the bot 0)"
    assert built_in_pack("en").by_word.keys().isdisjoint(re.findall(r"[a-z]+", headline.lower()))


def test_the_result_offers_challenges_and_the_latest_missed_board_before_the_answers(asha):
    asha.lose()
    first_screen = asha.page().partition("The answers")[0]
    assert 'href="/challenges/new/"' in first_screen
    assert 'href="/challenges/"' in first_screen
    assert missed(first_screen) == "2027-01-03"
    asha.practise("2027-01-03").play(reckless)
    assert missed(asha.page()) == "2027-01-02"


def test_a_shared_result_has_play_before_the_warm_up(newcomer):
    asha = newcomer()
    asha.lose()
    page = newcomer().page(asha.share_link())
    assert page.index("Play today's board") < page.index("Warm up")


def test_the_calendars_links_lead_back_to_the_calendar(asha):
    calendar = asha.page("/daily/2027-01-02/").partition('id="days"')[2]
    links = re.findall(r'href="(/daily/\d[^"]*)"', calendar)
    assert len(links) == 5
    assert all(link.endswith("#days") for link in links)
    assert "Play this board as practice" in calendar
