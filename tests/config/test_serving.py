"""Pages share a few threads, and markup that is the same for everyone."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.template import Context, Template
from django.utils import translation

from config.views import home
from tests.support.accounts import is_signed_in, sign_up
from tests.support.waiting import PATIENCE, wait_until


def test_health_and_static_files_are_served_while_every_page_waits(
    live_site, settings, monkeypatch
):
    may_go_on, waiting = threading.Event(), []

    def slowly(request):
        waiting.append(request)
        may_go_on.wait(PATIENCE)

    monkeypatch.setattr(home, "player_of", slowly)
    visitors = [live_site.visitor() for _ in range(settings.PAGE_THREADS + 2)]
    with ThreadPoolExecutor(len(visitors)) as threads:
        pages = [threads.submit(visitor.get, "/") for visitor in visitors]
        wait_until(lambda: len(waiting) == settings.PAGE_THREADS)

        assert live_site.visitor().get("/healthz").is_success
        stylesheet = live_site.visitor().get("/static/css/page.css")
        assert stylesheet.headers["x-content-type-options"] == "nosniff"

        may_go_on.set()
        assert all(page.result().is_success for page in pages)


def test_a_session_is_written_once_a_day_and_lasts_a_year_from_then(site, clock):
    asha = sign_up(site.visitor("Asha"))
    assert "sessionid" not in asha.get("/").cookies

    for _ in range(2):
        clock.advance(days=300)
        assert "sessionid" in asha.get("/").cookies
    assert is_signed_in(asha)

    clock.advance(days=367)
    assert not is_signed_in(asha)


def test_fixed_markup_sees_only_what_it_is_given():
    page = Template("{% fixed shown=name %}{{ shown }}{{ secret }}{% endfixed %}")
    rendered = [page.render(Context({"name": name, "secret": "key"})) for name in ("<a>", "b")]
    assert rendered == ["&lt;a&gt;", "b"]


def test_fixed_markup_is_kept_for_each_language():
    page = Template("{% load i18n %}{% fixed %}{% translate 'Monday' %}{% endfixed %}")
    with translation.override("de"):
        assert page.render(Context()) == "Montag"
    assert page.render(Context()) == "Monday"
