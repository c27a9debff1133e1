import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import BROWSERS, QUIET, Devices
from tests.browser.layout import LayoutCheck
from tests.browser.proofreader import Proofreader
from tests.support.waiting import PATIENCE


@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright


def launch(playwright, names):
    candidates = [*map(shutil.which, names), playwright.chromium.executable_path]
    found = next((each for each in candidates if each and Path(each).exists()), None)
    if found is None:
        pytest.skip("No browser: install Chromium, or run `.venv/bin/playwright install chromium`.")
    return playwright.chromium.launch(executable_path=found, args=[*QUIET, "--disable-gpu"])


@pytest.fixture(scope="package")
def full_chromium(playwright):
    with launch(playwright, BROWSERS) as browser:
        yield browser


@pytest.fixture(scope="package")
def light_chromium(playwright):
    with launch(playwright, ("chromium-headless-shell", *BROWSERS)) as browser:
        yield browser


@pytest.fixture
def chromium(request):
    """The headless shell takes less CPU, but shows no notifications."""
    is_for_alerts = "push" in request.fixturenames
    return request.getfixturevalue("full_chromium" if is_for_alerts else "light_chromium")


@pytest.fixture(scope="package")
def layout_check(light_chromium):
    return LayoutCheck(light_chromium)


@pytest.fixture
def devices(chromium, live_site, layout_check, request):
    """Opens pages that share nothing. A console error on any of them fails the test."""
    folder = os.environ.get("SCREENSHOTS")
    with ExitStack() as closing:
        screenshots = folder and Path(folder, request.node.name)
        devices = Devices(chromium, live_site, closing, screenshots, layout_check)
        yield devices
    assert devices.errors == []
    assert not devices.layout_faults, "\n".join(["Faults of layout:", *devices.layout_faults])


@pytest.fixture
def proofreader(devices, pseudo_language):
    """Opens pages in a pseudo-language. Any unmarked text on any of them fails the test."""
    proofreader = Proofreader(devices)
    yield proofreader
    unmarked = [f"{text!r} at {url}" for text, url in proofreader.unmarked().items()]
    assert not unmarked, "\n".join(["Not marked for translation:", *unmarked])
