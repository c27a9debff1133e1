"""A TV shows all of a match, with nothing cut off."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import part, press
from tests.browser.fitting import BIG_SCREEN, assert_fits_big_screen, assert_on_screen
from tests.support.classic import CLUE, ClassicMatch
from tests.support.insider import InsiderRound

SIZES = ({"width": 1280, "height": 720}, BIG_SCREEN)


@pytest.fixture
def fits(devices):
    def fits(tv, name, *parts):
        for theme, size in zip(("light", "dark"), SIZES, strict=True):
            tv.set_viewport_size(size)
            tv.emulate_media(color_scheme=theme)
            assert_fits_big_screen(tv)
            assert_on_screen(tv, *parts)
            if devices.screenshots:
                tv.screenshot(path=devices.screenshots / f"{name}-{size['height']}p.png")

    return fits


def switch_on(devices, code):
    tv = devices.open("/tv/", viewport=BIG_SCREEN)
    tv.get_by_label("Room code").fill(code.lower())
    press(tv, "Show the big screen")
    return tv


def test_it_shows_the_teams_the_earlier_clues_and_a_won_series(devices, site, fits):
    match = ClassicMatch(site.room(6, series_target=1))
    tv = switch_on(devices, match.guesser.code)
    match.give_clue()
    match.guesser.guess(match.cards("bystander")[0])
    expect(part(tv, "log")).to_contain_text(CLUE.upper())
    expect(part(tv, "teams").get_by_role("listitem")).to_have_count(6)
    fits(tv, "playing", "board", "teams")

    match.win("crimson")
    expect(part(tv, "series-won")).to_be_visible()
    fits(tv, "series-won", "board", "series-won")


def test_it_holds_the_reveal_of_eight_players_with_their_suspicions(devices, site, fits):
    game = InsiderRound(site.room(8, "insider", options={"suspicions": True}))
    insider, scapegoat = game.insider, game.commoners[0]
    tv = switch_on(devices, insider.code)
    game.everyone("ready")
    game.master.move("name_solver", seat=scapegoat.seat)
    suspects = {each: (scapegoat if each is insider else insider).seat for each in game.sockets}
    for socket, suspect in suspects.items():
        socket.move("suspect", seat=suspect, entry=None, text="Would you find one in a kitchen?")
    game.everyone("call_vote")
    for socket, suspect in suspects.items():
        socket.move("vote", seat=suspect)
    expect(part(tv, "results").get_by_role("row")).to_have_count(8)
    fits(tv, "reveal", "results", "suspicion-list")
