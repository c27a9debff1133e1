"""An operator's evening, on a phone."""

from random import Random

from playwright.sync_api import expect

from config.tasks import count_totals
from daily import days
from daily.dealing import PLAYER
from daily.services.boards import board_ensure
from tests.browser.devices import SMALL_PHONE, part, press
from tests.daily.daily_player import MONDAY, DailyPlayer, add_returning_players, seed_boards
from tests.support.accounts import operator, present


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_an_operator_settles_a_report_from_its_page(devices, site, clock):
    asha, ben = site.room(2)
    for socket, text in [(asha, "Your turn"), (ben, "Something rude"), (asha, "Stop that")]:
        clock.advance(seconds=1)
        socket.do("chat", text=text)
    asha.do("report", member=ben.number, at=asha.chat[1]["at"])
    room = devices.beside(asha)
    expect(part(room, "messages")).to_contain_text("Something rude")
    page = devices.open("/admin/", visitor=operator(site), viewport=SMALL_PHONE)

    follow(page, "1 Reports waiting")
    devices.inspect(page, "reports")
    follow(page, "Ben")
    expect(page.locator(".lines li")).to_contain_text(["Your turn", "Something rude", "Stop that"])
    page.get_by_text("Ban this player").click()
    devices.inspect(page, "report")
    press(page, "Ban and settle")

    expect(page.get_by_role("link", name="0 Reports waiting")).to_be_visible()
    expect(part(room, "messages")).not_to_contain_text("Something rude")
    assert present(asha) == ["Asha"]


def test_a_player_flags_a_clue_and_an_operator_replaces_tomorrows_board(
    devices, site, clock, monkeypatch
):
    monkeypatch.setattr("daily.services.boards.SystemRandom", lambda: Random(1))
    seed_boards("the daily tests' installation")
    clock.set(MONDAY.replace(hour=12))
    today = days.todays_number()
    for days_ago, players in enumerate([12, 5, 3]):
        add_returning_players(today - days_ago, players, solved=0b1011)
    asha = DailyPlayer(site.visitor("Asha"), clock)
    asha.lose()
    count_totals()

    result = devices.open("/daily/", visitor=asha.visitor, viewport=SMALL_PHONE)
    result.get_by_text("Flag a clue as unfair").click()
    clue = board_ensure(today).puzzle.board.hands[PLAYER][0].clue.upper()
    result.get_by_role("checkbox", name=clue, exact=True).check()
    devices.inspect(result, "flag")
    press(result, "Send")
    expect(result.get_by_text("You flagged 1 clue as unfair")).to_be_visible()

    page = devices.open("/admin/", visitor=operator(site), viewport=SMALL_PHONE)
    devices.inspect(page, "front-page")
    follow(page, "1 Flags on this week's Daily Boards")
    follow(page, f"Daily Board #{today}")
    follow(page, "Show the board")
    expect(page.locator(".clues li", has_text="1 player flagged it")).to_contain_text(clue)
    devices.inspect(page, "today")

    follow(page, "Cluehouse admin")
    follow(page, "Tomorrow's Daily Board")
    follow(page, "Show the board")
    before = board_ensure(today + 1).puzzle
    press(page, "Replace it with a new board")

    expect(page.get_by_text(f"Dealt again: Daily Board #{today + 1}")).to_be_visible()
    after = board_ensure(today + 1).puzzle
    assert after != before
    expect(page.locator(".board-key span")).to_have_text(list(after.board.words))
    follow(page, "History")
    expect(page.locator("tbody tr")).to_contain_text(["Seen early", "Dealt again", "Seen early"])
