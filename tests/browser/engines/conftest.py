import os
from pathlib import Path

import pytest

from tests.browser.engines.drivers import firefox, webkit
from tests.browser.engines.phone import Phone


@pytest.fixture(scope="module", params=[webkit, firefox])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def phone(driver, live_site, request):
    """A script error on any of its pages fails the test."""
    folder = os.environ.get("SCREENSHOTS")
    phone = Phone(driver, live_site, folder and Path(folder, request.node.name))
    yield phone
    phone.close()
    assert phone.errors == []
