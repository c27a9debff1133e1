"""Raw input is measured before anything slow is done with it. tests.benchmarks.stalls times it."""

import unicodedata

import pytest

from config.middleware.size_limit import MAX_FIELD_LENGTH
from rooms.models import Room
from tests.support.oversized import COMMANDS, accents, spoilt_forms


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that has been normalised."""
    lengths, normalize = [], unicodedata.normalize

    def measuring(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    return lengths


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize("length", [MAX_FIELD_LENGTH, 50_000])
def test_no_field_or_frame_has_a_long_text_normalised(site, normalised, length):
    (host,) = site.room(1)

    for path, name, fields in spoilt_forms(host.code, accents(length)):
        sender = host.visitor if host.code in path else site.visitor()
        assert sender.post(path, **fields).status_code in (200, 413), (path, name)
    assert site.visitor().join(host.code, nickname=accents(length)).status_code == 200
    for command, field in COMMANDS:
        answer = host.ask(command, **{"text": "Hi", field: accents(600)})
        assert answer["type"] == "refusal"

    assert 0 < max(normalised) <= MAX_FIELD_LENGTH


def test_a_pasted_code_is_cut_before_it_is_read(site, normalised):
    assert site.visitor().get("/join/", code=accents(2500)).status_code == 200
    assert 0 < max(normalised) <= 1000


@pytest.mark.slow
def test_a_huge_nickname_is_told_the_limit_that_matters(site):
    page = site.visitor().post("/new/", nickname=accents(200_000))
    assert "at most 20 characters" in page.text
    assert not Room.objects.exists()


def test_a_huge_field_is_named(site):
    page = site.visitor().post("/accounts/login/", login="a" * 5000, password="x")
    assert (page.status_code, "“login” is far too long" in page.text) == (413, True)


@pytest.mark.parametrize("text", ["a" * 2_100_000, "é" * 600_000], ids=["long", "escaped"])
def test_a_huge_list_is_told_its_limit(site, text):
    (host,) = site.room(1)
    page = host.visitor.post(f"/r/{host.code}/words/", text=text)
    assert (page.status_code, "at most 1 MB" in page.text) == (413, True)


@pytest.mark.slow
def test_refused_large_forms_are_counted_and_small_ones_go_on(site, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"large forms": (2, 60)}
    visitor = site.visitor()

    pages = [visitor.post("/new/", nickname=accents(50_000)) for _ in range(3)]

    assert [page.status_code for page in pages] == [200, 200, 429]
    assert "too many large forms" in pages[-1].text
    assert visitor.create_room()
