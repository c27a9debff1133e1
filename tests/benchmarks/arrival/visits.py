"""A phone's first visits, in Chromium, on a slow line and with an empty cache."""

import base64
import hashlib
from contextlib import contextmanager
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import sync_playwright

from tests.browser.devices import BROWSERS, PHONE, QUIET, part, press
from tests.stack.harness import program
from tests.support.site import Site
from tests.support.slow_line import SlowLine

ROUND_TRIP = 0.15
BITS_PER_SECOND = 1_600_000
# Playwright's own waits look again only after up to half a second.
SHOWN = "(selector) => document.querySelector(selector)?.getClientRects().length"


@contextmanager
def chromium(side):
    """It trusts the proxy's key. Merely ignoring a certificate's errors turns off its cache."""
    options = [*QUIET, "--disable-gpu"]
    if side.url.startswith("https"):
        key = x509.load_pem_x509_certificate(side.certificate.read_bytes()).public_key()
        digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
        pin = base64.b64encode(digest.digest()).decode()
        options.append(f"--ignore-certificate-errors-spki-list={pin}")
    found = next(filter(None, map(program, ["chromium-headless-shell", *BROWSERS])), None)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=found, args=options) as browser,
    ):
        yield browser


def on_a_slow_line(side, visit, runs):
    """The median of each figure. One more visit goes first, to warm the server."""
    figures = []
    with Site(side.direct_url) as site, chromium(side) as browser:
        for run in range(runs + 1):
            speed = (ROUND_TRIP, BITS_PER_SECOND) if run else (0,)
            with (
                SlowLine(side.url, *speed) as line,
                browser.new_context(base_url=line.url, viewport=PHONE) as context,
            ):
                figures.append(visit(site, line, context.new_page()))
    return {name: median(each[name] for each in figures[1:]) for name in figures[-1]}


def invitation(site, line, page):
    """To a game of Classic that four are playing. The name takes no time to type."""
    host, *_ = site.room(4)
    host.start()
    began = perf_counter()
    page.goto(f"/r/{host.code}/")
    page.locator("[name=nickname]").fill("Zed")
    page.keyboard.press("Enter")
    page.wait_for_function(SHOWN, arg=".card")
    first = _figures(line, page, began)
    if not line.requests:
        return first
    page.goto("about:blank")
    line.requests.clear()
    page.goto(f"/r/{host.code}/")
    page.wait_for_function(SHOWN, arg=".card")
    page.wait_for_load_state("networkidle")
    return first | {"second_visit_requests": len(line.requests)}


def first_daily_move(site, line, page):
    """From the home page, until the server has answered a broadcast clue."""
    began = perf_counter()
    page.goto("/")
    page.locator('main a[href="/daily/"]').click()
    with page.expect_websocket() as socket:
        press(page, "Play")
    page.wait_for_function(SHOWN, arg="[data-part=hand] button:not([data-settling])")
    part(page, "hand").get_by_role("button").first.click()
    page.wait_for_function(SHOWN, arg="[data-part=broadcast]:not([data-settling])")
    with socket.value.expect_event("framereceived", lambda frame: '"type":"ack"' in frame):
        part(page, "broadcast").click()
    return _figures(line, page, began)


def _figures(line, page, began):
    """Requests and bytes include those for pictures that come after the board."""
    seconds = perf_counter() - began
    page.wait_for_load_state("networkidle")
    counted = {"requests": len(line.requests)} if line.requests else {}
    return {"seconds": seconds, **counted, "kilobytes": line.bytes_carried["down"] / 1000}


def daily_files(side):
    """What a browser fetches for the Daily Board's first page, and what else for the board."""
    asked = {}
    with chromium(side) as browser:
        page = browser.new_page(base_url=side.url, viewport=PHONE)
        page.on("request", lambda request: asked.setdefault(urlsplit(request.url).path))
        page.goto("/daily/", wait_until="networkidle")
        for_the_first = len(asked)
        press(page, "Play")
        page.wait_for_function(SHOWN, arg=".card")
        page.wait_for_load_state("networkidle")
    paths = list(asked)
    return [
        [path for path in each if path.startswith("/static/")]
        for each in (paths[:for_the_first], paths[for_the_first:])
    ]
