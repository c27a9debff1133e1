"""What one visitor's word lists can cost."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection

from config.server.pages import SLOW_AT_ONCE_AN_ADDRESS
from games.words.lists import sources
from rooms.models import CustomPack
from tests.support.packs import read, use_words
from tests.support.waiting import PATIENCE, wait_until
from tests.support.workbooks import xlsx

WORDS = [f"card{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
WORKBOOK = {"file": ("ours.xlsx", xlsx(Sheet=[[word] for word in WORDS]))}


def test_slow_reads_leave_most_page_threads_free(live_site, monkeypatch):
    (host,) = live_site.room(1)
    reading, finish = [], Event()

    def held(file):
        reading.append(file)
        finish.wait(PATIENCE)
        return []

    monkeypatch.setattr(sources, "workbook_sheets", held)
    with ThreadPoolExecutor(12) as pool:
        pages = [pool.submit(read, host, files=WORKBOOK) for _ in range(12)]
        wait_until(lambda: len(reading) >= SLOW_AT_ONCE_AN_ADDRESS)
        assert host.visitor.get(f"/r/{host.code}/").status_code == 200
        assert len(reading) == SLOW_AT_ONCE_AN_ADDRESS
        finish.set()
    assert all("A new list" in page.result() for page in pages)


def test_an_address_has_only_so_much_time_for_slow_reads(site, settings, monkeypatch):
    (host,) = site.room(1)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"list reading": (20_000, 600)}
    monkeypatch.setattr("rooms.views.list_limits.monotonic", iter(range(0, 99, 6)).__next__)
    pages = [read(host, files=WORKBOOK) for _ in range(3)]
    assert ["We read 25 cards" in page for page in pages] == [True, True, False]
    assert "too many large lists" in pages[-1]


@pytest.mark.slow
def test_an_address_can_store_only_so_many_bytes_of_lists(site, settings):
    (host,) = site.room(1)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"list storage": (50_000, 3600)}
    for name in "AB":
        wide = [f"{name}{number:03}{'𠀀' * 20}" for number in range(400)]
        answer = use_words(host, wide)
    assert answer.status_code == 429
    assert "too many saved lists" in answer.text
    assert CustomPack.objects.get().words[0].startswith("A")
    assert use_words(host, WORDS).url.path == f"/r/{host.code}/"


def test_wide_characters_are_stored_unescaped(db):
    CustomPack.objects.create(name="Ours", words=["𠀀"])
    with connection.cursor() as cursor:
        cursor.execute("SELECT CAST(words AS TEXT) FROM rooms_custompack")
        assert cursor.fetchone() == ('["𠀀"]',)
