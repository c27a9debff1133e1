"""Slow pages wait for their turn without holding a page thread."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.urls import get_resolver

from config.server import pages
from config.views import profile
from tests.support.routes import view_names
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def exports(live_site, settings, monkeypatch):
    """Asks for exports from these addresses. They run until the test is over."""
    settings.TRUSTED_PROXY_COUNT = 1
    may_go_on, running, asked = threading.Event(), [], []

    def slowly(request):
        running.append(request.headers["X-Forwarded-For"])
        may_go_on.wait(PATIENCE)

    def ask(*addresses):
        for address in addresses:
            headers = {"X-Forwarded-For": address}
            asked.append(threads.submit(http.get, "/accounts/export/", headers=headers))
        return running

    monkeypatch.setattr(profile, "player_of", slowly)
    http = live_site.visitor().http
    with ThreadPoolExecutor(30) as threads:
        yield ask
        may_go_on.set()
        assert all(each.result().is_success for each in asked)


def test_slow_pages_leave_threads_for_the_others(live_site, settings, exports):
    running = exports(*(f"192.0.2.{n}" for n in range(settings.PAGE_THREADS + 2)))
    wait_until(lambda: len(running) >= 4)
    assert live_site.visitor().get("/").is_success
    assert len(running) == 4


def test_one_address_leaves_slow_pages_for_the_others(settings, exports):
    running = exports(*["192.0.2.1"] * settings.PAGE_THREADS)
    wait_until(lambda: len(running) >= 2)
    exports("192.0.2.2")
    wait_until(lambda: "192.0.2.2" in running)
    assert running.count("192.0.2.1") == 2


@pytest.mark.parametrize(
    ("method", "path", "is_slow"),
    [
        ("post", "/accounts/login/", True),
        ("post", "/accounts/password/reset/key/1-set-password/", True),
        ("get", "/accounts/login/", False),
        ("get", "/m/slug/picture.png", True),
        ("post", "/r/CODE/words/", True),
        ("post", "/r/CODE/", False),
        ("get", "/nowhere/", False),
    ],
)
def test_which_requests_are_slow(rf, method, path, is_slow):
    assert pages.is_slow(getattr(rf, method)(path)) == is_slow


def test_any_large_form_is_slow(rf):
    assert pages.is_slow(rf.post("/new/", {"nickname": "a" * 100_000}))


def test_every_slow_page_exists():
    assert view_names(get_resolver()) >= pages.SLOW_PAGES | pages.SLOW_FORMS
