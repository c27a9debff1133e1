"""Whether a game in play fits the screens that it is played on."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SIDEWAYS_PHONE, SMALL_PHONE, part

BIG_SCREEN = {"width": 1920, "height": 1080}
CLIPPED_TEXT = """() => [...document.querySelectorAll(".stage button [data-part=word]")]
  .filter((word) => {
    const [text, box] = [word, word.closest("button")].map((each) => each.getBoundingClientRect());
    return word.checkVisibility() && (text.width > box.width || text.height > box.height);
  })
  .map((word) => word.textContent)"""


def assert_on_screen(page, *names):
    """These parts are in full view without scrolling."""
    page.evaluate("scrollTo(0, 0)")
    for name in names:
        expect(part(page, name)).to_be_in_viewport(ratio=0.99)


def assert_fits_phones(devices, page, name, control, also=()):
    """Any phone shows the board and the control. One of the usual size shows `also` as well."""
    for viewport in (SMALL_PHONE, SIDEWAYS_PHONE, PHONE):
        page.set_viewport_size(viewport)
        if devices.screenshots:
            page.screenshot(path=devices.screenshots / f"{name}-{viewport['width']}.png")
        assert_on_screen(page, "board", control)
        assert page.evaluate(CLIPPED_TEXT) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_on_screen(page, *also)
