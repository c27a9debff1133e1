"""Ways of using a game's page other than by touch: the keyboard, and the reload button."""

from playwright.sync_api import expect

from tests.browser.devices import card, part

COLUMNS = 5
MOST_TAB_STOPS = 40


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(MOST_TAB_STOPS):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {target}")


def guess_by_keyboard(page, place):
    """From the first card, where the focus must be."""
    row, column = divmod(place, COLUMNS)
    for key in ["ArrowDown"] * row + ["ArrowRight"] * column + ["Space"]:
        page.keyboard.press(key)
    expect(card(page, place)).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Tab")
    expect(part(page, "lock")).to_be_focused()
    page.keyboard.press("Enter")


def assert_survives_reload(page):
    """All that a screen reader is told of the game is the same afterwards."""
    regions = [part(page, "status"), part(page, "game")]
    before = [region.aria_snapshot() for region in regions]
    page.reload()
    expect(part(page, "stage")).to_be_visible()
    assert [region.aria_snapshot() for region in regions] == before
