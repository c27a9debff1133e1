"""Starting each engine. Every program is named, so that Selenium downloads none."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.stack.harness import ROOT

# Debian has no geckodriver, so .ci/run installs one here.
GECKODRIVER_FOLDER = ROOT / ".venv/geckodriver/bin"


def program(*names):
    debian = Path("/usr/lib").glob("*/webkit2gtk-4.*")
    path = os.pathsep.join(map(str, [os.environ["PATH"], GECKODRIVER_FOLDER, *debian]))
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed. See docs/browsers.md.")


@contextmanager
def display():
    """A screen that nobody sees, since WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser")
    options.add_argument("--automation")
    executable = program("WebKitWebDriver")
    with display() as screen:
        # There is no graphics card, and imitating one is slow.
        environment = _at(home) | {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(executable, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=_at(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def _at(home):
    """Browsers write caches and settings to the home folder."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
