"""Separate browser sessions, as on separate phones."""

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.site import NAMES
from tests.support.waiting import PATIENCE

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
SIDEWAYS_PHONE = {"width": 844, "height": 390}
LAPTOP = {"width": 1280, "height": 800}
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The themes differ only in their colours.
AXE_RULES = {"dark": WCAG_AA, "light": ["color-contrast", "link-in-text-block"]}
# What a sticky bar covers depends on the scroll, and axe would call a half-covered button small.
RUN_AXE = """async (runOnly) => {
  const bars = [...document.querySelectorAll("body *")]
    .filter((each) => getComputedStyle(each).position === "sticky");
  for (const { style } of bars) Object.assign(style, { position: "relative", inset: "auto" });
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  for (const { style } of bars) Object.assign(style, { position: "", inset: "" });
  return { violations };
}"""
# Django's admin fades between themes, and axe would judge a colour on the way.
FINISH_TRANSITIONS = """() => {
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
}"""

# Safari zooms in on these when they are tapped, and stays there.
FIELDS_UNDER_16_PX = """() => [...document.querySelectorAll("input, select, textarea")]
  .filter((each) => !["checkbox", "radio", "hidden", "submit", "file"].includes(each.type))
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16)
  .map((each) => each.outerHTML)"""


class Devices:
    def __init__(self, browser, site, closing, screenshots, layout):
        self.browser = browser
        self.site = site
        self.closing = closing
        self.screenshots = screenshots
        self.layout = layout
        self.errors = []
        self.layout_faults = []

    def open(self, path="/", *, viewport=PHONE, visitor=None, before=None, **options):
        """With `visitor`, the browser has that HTTP client's cookies, and so is that player."""
        context = self.browser.new_context(
            base_url=self.site.url, viewport=viewport, reduced_motion="reduce", **options
        )
        self.closing.callback(context.close)
        context.set_default_timeout(PATIENCE * 1000)
        for cookie in visitor.http.cookies.jar if visitor else ():
            context.add_cookies(
                [{"name": cookie.name, "value": cookie.value, "url": self.site.url}]
            )
        page = self.watched(context.new_page())
        if before:
            before(page)
        page.goto(path)
        return page

    def watched(self, page):
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def beside(self, socket, **options):
        """The room's page, for the player behind a test's socket."""
        page = self.open(f"/r/{socket.code}/", visitor=socket.visitor, **options)
        expect(part(page, "loading")).to_be_hidden()
        return page

    def screen_for(self, socket, **options):
        """The room's big screen, opened by the player behind a test's socket."""
        return self.open(f"/r/{socket.code}/screen/", visitor=socket.visitor, **options)

    def gather(self, players, game="Classic", **options):
        """Make a room from the home page, and have the others join by its link."""
        host = self.open(**options)
        host.get_by_label("Your nickname").fill(NAMES[0])
        host.get_by_role("radio", name=game).check()
        press(host, "Create a room")
        pages = [host]
        expect(part(host, "lobby")).to_be_visible()
        for name in NAMES[1:players]:
            page = self.open(host.url, **options)
            page.get_by_label("Your nickname").fill(name)
            press(page, "Join")
            expect(part(page, "lobby")).to_be_visible()
            pages.append(page)
        return pages

    def inspect(self, page, name):
        """Check a page's layout, and axe in both themes. SCREENSHOTS=folder keeps pictures."""
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        for theme, rules in AXE_RULES.items():
            page.emulate_media(color_scheme=theme)
            page.evaluate(FINISH_TRANSITIONS)
            if self.screenshots:
                self._photograph(page, f"{name}-{theme}")
            results = AxeResults(page.evaluate(RUN_AXE, rules))
            assert results.violations_count == 0, f"{name}, {theme}: {results.generate_report()}"
        overhang = page.evaluate("document.documentElement.scrollWidth - innerWidth")
        assert overhang <= 0, f"{name} is wider than the screen"
        if "/admin/" not in page.url:
            assert page.evaluate(FIELDS_UNDER_16_PX) == []
            self.check_layout(page, name)

    def check_layout(self, page, name):
        """Any fault fails the test at its end, so that one run shows them all."""
        faults = self.layout.faults(page, self.site.url)
        self.layout_faults += [f"{name}: {fault}" for fault in faults]

    def _photograph(self, page, name):
        own_size = page.viewport_size
        for size in (SMALL_PHONE, PHONE, LAPTOP):
            page.set_viewport_size(size)
            page.screenshot(path=self.screenshots / f"{name}-{size['width']}.png", full_page=True)
        page.set_viewport_size(own_size)


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_settings(page):
    page.get_by_text("Game and settings").click()


def card(page, index):
    return page.locator(".card").nth(index)


def guess(page, index):
    card(page, index).click()
    expect(card(page, index)).to_have_attribute("aria-pressed", "true")
    part(page, "lock").click()
    expect(card(page, index)).not_to_have_attribute("aria-pressed", "true")
