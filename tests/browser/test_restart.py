"""`cluehouse serve` with nothing set, killed under four open pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.classic import give_clue, open_cards, team_on_turn
from tests.browser.devices import guess, part, press
from tests.stack.harness import Embedded
from tests.support.site import Site


@pytest.fixture
def server():
    with Embedded() as server:
        yield server


@pytest.fixture
def live_site(server):
    with Site(server.url) as site:
        yield site


def test_a_game_goes_on_after_a_restart_with_no_reload(devices, server):
    pages = devices.gather(4)
    press(pages[0], "Start")
    team = team_on_turn(pages[0])
    spymaster, guesser = pages[:2] if team == "crimson" else pages[2:]
    give_clue(spymaster, "∞")
    first, *rest = open_cards(spymaster, team)
    expect(part(guesser, "clue")).to_be_visible()
    guess(guesser, first)

    server.daphnes[0].kill()
    for page in pages:
        expect(part(page, "offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(part(page, "offline")).to_be_hidden()
    devices.errors[:] = [each for each in devices.errors if "WebSocket connection" not in each]

    for index in rest:
        guess(guesser, index)
    for page in pages:
        expect(part(page, "status")).to_contain_text(f"{team.title()} wins")
    press(guesser, "Rematch")
    expect(part(guesser, "own-seat")).to_contain_text("Spymaster")
