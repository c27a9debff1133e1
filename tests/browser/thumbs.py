"""Players on a slow line, who tap twice."""

from pathlib import Path

from playwright.sync_api import expect

SCRIPT = Path(__file__).with_suffix(".js")
SHORT_PHONE = {"width": 390, "height": 720}
QUICK_GAP, SLOW_GAP = 200, 450


def phone(devices, socket, round_trip=0):
    """The player's page, with this many milliseconds between a command and its answer."""
    page = devices.beside(
        socket, viewport=SHORT_PHONE, before=lambda page: page.add_init_script(path=SCRIPT)
    )
    slow_down(page, round_trip)
    return page


def slow_down(page, round_trip):
    page.evaluate("(delay) => { line.roundTrip = delay }", round_trip)


def double_tap(control, gap=QUICK_GAP):
    """The second tap lands on the same spot of the screen, whatever is there by then."""
    control.page.evaluate("(gap) => echoNextTap(gap)", gap)
    control.click()
    control.page.evaluate("echoed")


def await_calm(page):
    expect(page.locator("[data-settling]")).to_have_count(0)


def commands(page):
    """What the page has sent since this was last asked. A move goes by its action's name."""
    sent = page.evaluate("line.sent.splice(0)")
    names = (each.get("action", each)["type"] for each in sent)
    return [name for name in names if name not in ("ping", "sync")]
