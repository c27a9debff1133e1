import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Devices
from tests.browser.proofreader import Proofreader
from tests.support.waiting import PATIENCE

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]


@pytest.fixture(scope="package")
def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        candidates = [*map(shutil.which, BROWSERS), playwright.chromium.executable_path]
        found = next((each for each in candidates if each and Path(each).exists()), None)
        if found is None:
            pytest.skip(
                "No browser: install Chromium, or run `.venv/bin/playwright install chromium`."
            )
        browser = playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def devices(chromium, live_site, request):
    """Opens pages that share nothing. A console error on any of them fails the test."""
    folder = os.environ.get("SCREENSHOTS")
    with ExitStack() as closing:
        devices = Devices(chromium, live_site, closing, folder and Path(folder, request.node.name))
        yield devices
    assert devices.errors == []


@pytest.fixture
def proofreader(devices, pseudo_language):
    """Opens pages in a pseudo-language. Any unmarked text on any of them fails the test."""
    proofreader = Proofreader(devices)
    yield proofreader
    unmarked = [f"{text!r} at {url}" for text, url in proofreader.unmarked().items()]
    assert not unmarked, "\n".join(["Not marked for translation:", *unmarked])
