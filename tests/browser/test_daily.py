import re

import pytest
from playwright.sync_api import expect

from daily import tasks
from daily.dealing import PLAYER
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, guess, part, press
from tests.browser.fitting import assert_fits_phones
from tests.browser.thumbs import await_calm
from tests.daily.daily_player import (
    MONDAY,
    DailyPlayer,
    add_returning_players,
    game_in,
    let_the_bot_move,
    room_code,
    seed_boards,
)

REFUSE = "() => Promise.reject(new DOMException('No', 'NotAllowedError'))"


@pytest.fixture
def friend(site, clock):
    """She has lost Monday's board."""
    seed_boards("the same boards on every run")
    clock.set(MONDAY.replace(hour=12))
    player = DailyPlayer(site.visitor("Asha"), clock)
    player.lose()
    return player


def broadcast(page, clue):
    part(page, "hand").get_by_role(
        "button", name=re.compile(rf"^{clue.clue}\b", re.IGNORECASE)
    ).click()
    part(page, "broadcast").click()


def find_a_clues_cards(page, clock):
    """Play one faultless turn and let the bot answer. Returns the game."""
    code = room_code(page.content())
    expect(part(page, "status")).to_contain_text("Your turn: choose a clue.")
    game = game_in(code)
    clue = next(card for card in game.board.hands[PLAYER] if {*card.targets} & {*game.unrevealed})
    broadcast(page, clue)
    cards = [card for card in clue.targets if card in game.unrevealed]
    expect(part(page, "detail")).to_have_text("3 guesses left")
    for card in cards:
        guess(page, card)
    if len(cards) < 3 and not game_in(code).outcome:
        press(page, "End turn")
        expect(part(page, "end-turn")).to_be_hidden()
    return let_the_bot_move(code, clock)


def win(page, clock):
    while not find_a_clues_cards(page, clock).outcome:
        pass
    expect(page.get_by_text("You beat the bot!")).to_be_visible()


def share_box(page):
    return page.get_by_label("Your result, to share")


def test_from_a_shared_link_to_the_next_share_over_three_days(devices, friend, clock):
    add_returning_players(35, 10)
    page = devices.open(friend.share_link(), permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=0.99)
    devices.inspect(page, "shared")
    press(page, "Play today's board")
    expect(page.locator(".card")).to_have_count(25)
    expect(part(page, "lesson")).to_contain_text("Then press Broadcast")
    assert_fits_phones(devices, page, "playing", "broadcast", also=["hand"])
    devices.inspect(page, "playing")
    win(page, clock)
    expect(page.locator(".solutions > li")).to_have_count(12)
    expect(page.get_by_text("You did better than 10 of 10")).to_be_visible()
    expect(part(page, "time-left")).to_have_text(re.compile(r"11 h 5\d min"))
    press(page, "Copy")
    expect(part(page, "report")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == share_box(page).input_value()
    expect(part(page, "status")).to_have_text("All twelve of your cards are revealed.")
    expect(page.locator("main")).not_to_contain_text(re.compile("Crimson|Indigo"))
    devices.inspect(page, "won")

    clock.advance(days=1)
    page.goto("/")
    expect(page.get_by_text("Streak 1")).to_be_visible()
    page.get_by_role("link", name="Today's board").click()
    press(page, "Play")
    page.set_viewport_size(LAPTOP)
    find_a_clues_cards(page, clock)
    page.reload()
    expect(part(page, "crimson-count")).to_have_text("45")
    expect(page.locator("main")).not_to_contain_text(re.compile("Crimson|Indigo"))
    devices.inspect(page, "playing-laptop")
    page.set_viewport_size(PHONE)
    win(page, clock)
    link = share_box(page).input_value().splitlines()[-1]
    page.set_viewport_size(LAPTOP)
    devices.inspect(page, "won-laptop")

    clock.advance(days=1)
    page.set_viewport_size(SMALL_PHONE)
    page.goto("/daily/")
    devices.inspect(page, "start-small")
    press(page, "Play")
    expect(page.locator(".card")).to_have_count(25)
    code = room_code(page.content())
    board = game_in(code).board
    real, *_, fake = sorted(board.hands[PLAYER], key=lambda card: not card.targets)
    broadcast(page, fake)
    expect(part(page, "detail")).to_contain_text("was a fake")
    let_the_bot_move(code, clock)
    expect(part(page, "status")).to_contain_text("Your turn: choose a clue.")
    devices.inspect(page, "playing-small")
    broadcast(page, real)
    expect(part(page, "detail")).to_have_text("3 guesses left")
    guess(page, board.key.index("black"))
    expect(page.get_by_text("The bot won this one.")).to_be_visible()
    expect(part(page, "streak")).to_have_text("0")
    expect(part(page, "best")).to_have_text("2")
    expect(part(page, "played")).to_have_text("3")
    devices.inspect(page, "lost-small")

    page.goto(link)
    expect(page.get_by_text("Streak 2")).to_be_visible()
    expect(page.get_by_role("link", name="See your own result")).to_be_visible()
    devices.inspect(page, "shared-small")


@pytest.mark.parametrize(
    ("browser_has", "button"),
    [
        ("delete Navigator.prototype.clipboard", "Copy"),
        (f"navigator.clipboard.writeText = {REFUSE}", "Copy"),
        (f"navigator.share = {REFUSE}", "Share"),
    ],
    ids=["no clipboard", "clipboard refuses", "share sheet refuses"],
)
def test_when_sharing_fails_the_text_is_selected_and_nothing_is_claimed(
    devices, friend, browser_has, button
):
    page = devices.open(
        "/daily/",
        visitor=friend.visitor,
        before=lambda page: page.add_init_script(f"{browser_has}; null"),
    )
    press(page, button)
    expect(part(page, "report")).to_have_text("The text is selected, ready for you to copy.")
    selected = share_box(page).evaluate("t => t.value.slice(t.selectionStart, t.selectionEnd)")
    assert selected == friend.share_text()


def test_a_newcomer_on_the_smallest_phone_has_play_in_sight_and_a_warm_up(devices, friend):
    page = devices.open("/daily/", viewport=SMALL_PHONE)
    expect(page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=0.99)
    press(page, "SPACE")
    expect(part(page, "says")).to_contain_text("A fake!")
    for name in ("BALL", "Snow", "Eye", "Foot"):
        press(page, name)
    expect(part(page, "says")).to_contain_text("Well done!")
    devices.inspect(page, "newcomer-small")
    page.set_viewport_size(LAPTOP)
    devices.inspect(page, "newcomer-laptop")
    page.get_by_role("link", name="Daily Board rules").click()
    expect(page.get_by_role("heading", name="House rules")).to_be_visible()
    devices.inspect(page, "rules")


def test_the_calendar_leads_to_practice_on_a_past_board(devices, friend):
    page = devices.open("/daily/", visitor=friend.visitor)
    page.get_by_role("link", name="2 January: Not played").click()
    expect(page.get_by_text("This day is over.")).to_be_visible()
    devices.inspect(page, "past")
    press(page, "Practise")
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    board = game_in(room_code(page.content())).board
    broadcast(page, next(card for card in board.hands[PLAYER] if card.targets))
    expect(part(page, "detail")).to_have_text("3 guesses left")
    guess(page, board.key.index("black"))
    expect(page.get_by_text("This was practice")).to_be_visible()
    devices.inspect(page, "practised")


@pytest.mark.parametrize("tapped", ["[data-part=skip]", ".card[data-state=open]"])
def test_a_tap_skips_the_wait_for_the_bots_turn(devices, friend, tapped):
    page = devices.open("/daily/")
    press(page, "Play")
    expect(part(page, "broadcast")).to_be_visible()
    expect(part(page, "skip")).to_be_hidden()
    code = room_code(page.content())
    broadcast(page, next(card for card in game_in(code).board.hands[PLAYER] if not card.targets))
    expect(part(page, "skip")).to_be_visible()
    await_calm(page)
    page.locator(tapped).first.click(force=True)
    expect(part(page, "status")).to_contain_text("Your turn: choose a clue.")
    assert len(game_in(code).turns) == 3


def test_an_open_tab_is_told_when_its_attempt_runs_out_of_time(devices, friend, clock):
    page = devices.open("/daily/")
    press(page, "Play")
    expect(page.locator(".card")).to_have_count(25)
    clock.advance(hours=13)
    tasks.rotate()
    expect(page.get_by_text("Out of time.")).to_be_visible()
    devices.inspect(page, "late")


def test_a_rooms_table_takes_in_newcomers_and_new_results(devices, friend, site, clock):
    code = friend.visitor.create_room()
    page = devices.open(f"/r/{code}/", visitor=friend.visitor)
    table = part(page, "daily-table")
    table.scroll_into_view_if_needed()
    expect(table).to_contain_text("Lost by guessing the Black Chit")

    ben = DailyPlayer(site.visitor("<i>Ben</i>"), clock)
    ben.visitor.enter(code)
    expect(part(page, "seating").first).to_contain_text("Ben")
    table.scroll_into_view_if_needed()
    expect(table.get_by_role("row")).to_have_count(2)

    ben.win()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.get_by_role("row").nth(1)).to_have_text(re.compile(r"Ben</i>\s*Won"))
    devices.inspect(page, "lobby")
