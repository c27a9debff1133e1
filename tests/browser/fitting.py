"""Whether a game in play fits the screens that it is played on."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SIDEWAYS_PHONE, SMALL_PHONE, part

BIG_SCREEN = {"width": 1920, "height": 1080}
CLIPPED_TEXT = """() => [...document.querySelectorAll(".stage button [data-part=word]")]
  .filter((word) => {
    const button = word.closest("button");
    const [text, box] = [word, button].map((each) => each.getBoundingClientRect());
    const strips = [...button.querySelectorAll(".tags, .pickers:not([hidden])")];
    const floor = box.bottom - Math.max(0, ...strips.map((strip) => strip.offsetHeight));
    const spills = text.width > box.width || text.top < box.top || text.bottom > floor + 1;
    const letters = document.createRange();
    letters.selectNodeContents(word);
    const lines = new Set([...letters.getClientRects()].map((each) => each.top)).size;
    const isBroken = lines > 1 && !/[ \\u00ad-]/.test(word.textContent);
    return word.checkVisibility() && (spills || isBroken);
  })
  .map((word) => word.textContent)"""


def assert_on_screen(page, *names):
    """These parts are in full view without scrolling."""
    page.evaluate("scrollTo(0, 0)")
    for name in names:
        expect(part(page, name)).to_be_in_viewport(ratio=0.99)


def assert_fits_big_screen(page):
    assert_on_screen(page, "stage")
    assert page.evaluate(CLIPPED_TEXT) == []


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
