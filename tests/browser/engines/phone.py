"""One Selenium window at a phone's size. Like a person, it waits for what it needs."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.devices import FIELDS_UNDER_16_PX, PHONE
from tests.support.waiting import PATIENCE

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
FIND = """const [selector, text] = arguments;
  const labels = (each) => [...(each.labels ?? [])].map((label) => label.textContent);
  const says = (each) => [each.innerText, each.ariaLabel, ...labels(each)].join(" ");
  const has = (each) => says(each).replace(/\\s+/g, " ").toLowerCase().includes(text.toLowerCase());
  return [...document.querySelectorAll(selector)]
    .find((each) => each.getClientRects().length && has(each));"""
CAN_TAP = """const [target] = arguments;
  const { top, bottom } = target.getBoundingClientRect();
  const isInSight = top >= 0 && bottom <= innerHeight;
  if (!isInSight) target.scrollIntoView({ block: "center", behavior: "instant" });
  return !target.closest(':disabled, [aria-disabled="true"], [data-settling]');"""
# WebKit's driver has no console log, so each page keeps its own.
KEEP_ERRORS = """if (window.errors) return;
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""


def part(name):
    return f'[data-part="{name}"]'


def card(place):
    return f'.card[data-key="{place}"]'


class Phone:
    def __init__(self, driver, site, screenshots):
        self.driver, self.site, self.screenshots = driver, site, screenshots
        self.errors = []
        driver.set_window_size(**PHONE)

    def open(self, path):
        self._collect_errors()
        self.driver.get(self.site.url + path)

    def become(self, socket):
        """Open a room as the player behind a test's socket."""
        self.open("/")
        self.driver.delete_all_cookies()
        for cookie in socket.visitor.http.cookies.jar:
            self.driver.add_cookie({"name": cookie.name, "value": cookie.value, "path": "/"})
        self.open(f"/r/{socket.code}/")

    def socket(self):
        """A socket for the player whose room is open."""
        visitor = self.site.visitor()
        for cookie in self.driver.get_cookies():
            visitor.http.cookies.set(cookie["name"], cookie["value"])
        return visitor.connect(self.driver.current_url.split("/")[4])

    def close(self):
        self.open("/")
        self.driver.delete_all_cookies()
        self.driver.get("about:blank")

    def see(self, selector, text=""):
        """The first such element that is shown with this text, or is labelled with it."""
        return self._until(lambda: self._find(selector, text), f"No {selector} says {text!r}.")

    def tap(self, selector, text=""):
        def attempt():
            target = self._find(selector, text)
            if can_tap := target and self.driver.execute_script(CAN_TAP, target):
                self._collect_errors()
                target.click()
            return can_tap

        self._until(attempt, f"No {selector} that says {text!r} can be tapped.")

    def press(self, text):
        self.tap("button", text)

    def fill(self, label, text):
        field = self.see("input, textarea", label)
        field.clear()
        field.send_keys(text)

    def guess(self, place):
        self.tap(card(place))
        self.see(f'{card(place)}[aria-pressed="true"]')
        self.tap(part("lock"))
        self.see(f'{card(place)}:not([aria-pressed="true"])')

    def inspect(self, name):
        """With SCREENSHOTS=folder, this also keeps a picture."""
        run = self.driver.execute_script
        if self.screenshots:
            self.screenshots.mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(self.screenshots / f"{name}.png")
        assert run("return document.documentElement.scrollWidth - innerWidth") <= 0
        assert run(f"return ({FIELDS_UNDER_16_PX})()") == []
        assert not self._find(".too-old", "")

    def _find(self, selector, text):
        self.driver.execute_script(KEEP_ERRORS)
        return self.driver.execute_script(FIND, selector, text)

    def _until(self, attempt, complaint):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, NOT_YET)
        try:
            return wait.until(lambda _: attempt(), complaint)
        except TimeoutException as error:
            error.add_note(self.driver.execute_script("return document.body.innerText"))
            raise

    def _collect_errors(self):
        self.errors += self.driver.execute_script("return window.errors?.splice(0) ?? []")
